/** Keys that work for as long as they are down. They are listed and rebound as commands are. */
import { keysOf, shortcutOf } from './bindings';
import { keyNameOf, modifiersOf } from './chords';
import type { Bindable } from './command';

/** Each of its `keys` is a single key, which may be `Ctrl`, `Alt` or `Shift`. */
export interface HeldKey extends Bindable {
  readonly isHeld: true;
}

const declared: HeldKey[] = [];

export function heldKey(listing: Bindable): HeldKey {
  const key: HeldKey = { ...listing, isHeld: true };
  declared.push(key);
  return key;
}

export function allHeldKeys(): readonly HeldKey[] {
  return declared;
}

/** For the status bar. There is none while it has no key. */
export function hintFor(key: HeldKey, effect: string): [input: string, effect: string][] {
  const shortcut = shortcutOf(key);
  return shortcut ? [[shortcut, effect]] : [];
}

/** Which keys are down, as far as the events that it is shown can tell. */
export class Keyboard {
  private modifiers: readonly string[] = [];
  /** Names by their codes, since Shift may change a key's name between press and release. */
  private readonly others = new Map<string, string>();

  noteModifiers(event: KeyboardEvent | MouseEvent): void {
    this.modifiers = modifiersOf(event);
  }

  press(event: KeyboardEvent): void {
    const name = keyNameOf(event);
    if (!modifiersOf(event).includes(name)) this.others.set(event.code, name);
  }

  release(event: KeyboardEvent): void {
    this.others.delete(event.code);
  }

  releaseAll(): void {
    this.modifiers = [];
    this.others.clear();
  }

  isDown(name: string): boolean {
    return this.modifiers.includes(name) || [...this.others.values()].includes(name);
  }

  holds(key: HeldKey): boolean {
    return keysOf(key).some((name) => this.isDown(name));
  }
}
