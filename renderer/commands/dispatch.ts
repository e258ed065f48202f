import { dialogs } from '../ui/dialogs';
import { isField, isTyping } from '../ui/events';
import { keysOf } from './bindings';
import { chordOf } from './chords';
import {
  activePane,
  allCommands,
  isEnabled,
  runCommand,
  type Command,
  type Scope,
} from './command';

/** What a text field does with these comes before any command. */
const TEXT_CHORDS = /^Ctrl\+(Shift\+)?([ACVXYZ]|Arrow\w+|Home|End|Backspace|Delete)$/;
/** These work the button or list that has the focus. */
const CONTROL_CHORDS = /^(Space|Enter|(Shift\+)?Tab)$/;

/** The narrowest first. */
function activeScopes(): Scope[] {
  return activePane.value === 'lumps' ? ['lumps', 'app'] : [activePane.value, 'map', 'app'];
}

function commandFor(chord: string, scopes: readonly Scope[]): Command | undefined {
  const bound = allCommands().filter((command) => keysOf(command).includes(chord));
  return scopes
    .flatMap((scope) => bound.filter((command) => (command.scope ?? 'app') === scope))
    .find(isEnabled);
}

/** For a view's wheel or middle click. Says whether a command took it. */
export function runBound(event: KeyboardEvent | MouseEvent, scopes = activeScopes()): boolean {
  const chord = chordOf(event);
  const command = chord && commandFor(chord, scopes);
  if (!command) return false;
  event.preventDefault();
  const isRepeat = event instanceof KeyboardEvent && event.repeat;
  if (!isRepeat || command.repeats) void runCommand(command.id);
  return true;
}

/** Leaving a field commits what was typed in it, so that a command such as Save includes it. */
export function commitTyping(): void {
  const field = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
  if (!isField(field)) return;
  // The keys may have followed the pointer to a view, and must not come back with the focus.
  const pane = activePane.value;
  field.blur();
  field.focus();
  activePane.value = pane;
}

function scopesWhileTyping(chord: string): Scope[] {
  if (/\bF\d+$/.test(chord)) return activePane.value === 'lumps' ? ['app'] : ['map', 'app'];
  return chord.startsWith('Ctrl+') && !TEXT_CHORDS.test(chord) ? ['app'] : [];
}

/** The last to hear of a key: a component that wants it first calls `preventDefault`. */
export function handleKey(event: KeyboardEvent): void {
  const chord = chordOf(event);
  if (!chord || event.defaultPrevented || dialogs.length > 0) return;
  if (!isTyping(event)) {
    const isOnControl = event.target instanceof Element && event.target.matches('button, input');
    if (!(isOnControl && CONTROL_CHORDS.test(chord))) runBound(event);
    return;
  }
  const scopes = scopesWhileTyping(chord);
  if (commandFor(chord, scopes)) {
    commitTyping();
    runBound(event, scopes);
  }
}
