/** A chord is modifiers and one key, wheel turn or middle click. `Ctrl` means Command on a Mac. */

const IS_MAC = navigator.userAgent.includes('Mac OS');
const MODIFIER_KEYS = ['Control', 'Shift', 'Alt', 'AltGraph', 'Meta'];

/** What a key gives unshifted on a US keyboard, for when modifiers or the layout change it. */
const PUNCTUATION: Readonly<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Space: 'Space',
  NumpadAdd: '=',
};

const SHOWN_AS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  WheelUp: 'Wheel up',
  WheelDown: 'Wheel down',
  MiddleClick: 'Middle click',
  ...(IS_MAC && { Ctrl: '⌘', Alt: '⌥' }),
};

/** Undefined for a modifier by itself, or a mouse button that cannot be bound. */
export function chordOf(event: KeyboardEvent | MouseEvent): string | undefined {
  const key = event instanceof KeyboardEvent ? keyOf(event) : mouseActionOf(event);
  return key && [...modifiersOf(event), key].join('+');
}

/** Those that are down, in a chord's order. */
export function modifiersOf(event: KeyboardEvent | MouseEvent): string[] {
  const ctrl = IS_MAC ? event.metaKey : event.ctrlKey;
  return [ctrl && 'Ctrl', event.altKey && 'Alt', event.shiftKey && 'Shift'].filter(
    (name) => name !== false,
  );
}

/** The one key that went down or up, even if it is a modifier. */
export function keyNameOf(event: KeyboardEvent): string {
  return keyOf(event) ?? (event.key === (IS_MAC ? 'Meta' : 'Control') ? 'Ctrl' : event.key);
}

function keyOf({ key, code }: KeyboardEvent): string | undefined {
  if (MODIFIER_KEYS.includes(key)) return undefined;
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key;
}

function mouseActionOf(event: MouseEvent): string | undefined {
  if (!(event instanceof WheelEvent)) return event.button === 1 ? 'MiddleClick' : undefined;
  // Shift turns a wheel sideways.
  return (event.deltaY || event.deltaX) < 0 ? 'WheelUp' : 'WheelDown';
}

export function chordLabel(chord: string): string {
  return chord
    .split('+')
    .map((part) => SHOWN_AS[part] ?? part)
    .join('+');
}

/** Undefined where a native menu could not show it. */
export function acceleratorOf(chord: string): string | undefined {
  const key = chord.split('+').at(-1) ?? '';
  const isKnown =
    /^([!-~]|F\d+|Arrow\w+|Page\w+|Space|Tab|Home|End|Insert|Delete|Backspace|Enter|Escape)$/;
  return isKnown.test(key) ? chord.replace('Ctrl', 'CmdOrCtrl').replace('Arrow', '') : undefined;
}
