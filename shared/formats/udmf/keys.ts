import { KINDS, type Kind } from '../../base/elements';

/** A word that begins a block or a field. */
export interface Key {
  /** In lower case. */
  readonly name: string;
  /** The element that a block of this name is. */
  readonly kind: Kind | undefined;
  /** What the rest of the program relies on such a field of an element to be. */
  readonly type: 'number' | 'string' | undefined;
}

export const NUMBER_FIELDS: ReadonlySet<string> = new Set(
  `x y zfloor zceiling v1 v2 sidefront sideback special id sector offsetx offsety heightfloor
  heightceiling lightlevel type angle height`.split(/\s+/),
);
const STRINGS = /^texture(top|middle|bottom|floor|ceiling)$/;

export function keyFor(spelling: string): Key {
  // A string that has served as a property's name is faster to use as one again.
  const [name] = Object.keys({ [spelling]: true });
  return { name, kind: KINDS.find((kind) => kind === name), type: typeOfField(name) };
}

export function typeOfField(name: string): Key['type'] {
  if (NUMBER_FIELDS.has(name)) return 'number';
  return STRINGS.test(name) ? 'string' : undefined;
}
