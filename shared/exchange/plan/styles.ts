import type { Fields } from '../../base/elements';
import { InputError } from '../../base/errors';

/**
 * What a layer's lines are for. Thin strips between `walls` become solid, and `outlines` only mark
 * off sectors. `doors` and `windows` fill the openings in walls.
 */
export const ROLES = ['walls', 'outlines', 'doors', 'windows', 'ignore'] as const;
export type Role = (typeof ROLES)[number];

export interface Style {
  readonly role?: Role;
  /** For the sectors that the layer encloses. */
  readonly sectorFields?: Fields;
  readonly wallTexture?: string;
  /** The layer's points, blocks and shapes are things of this type. */
  readonly thing?: number;
  /** The layer is the whole boundary of one sector, which lies to the right of its lines. */
  readonly sector?: number;
  /** The layer's points give the heights of the vertices that they stand on. */
  readonly vertexField?: string;
}

/** The words that set a sector's fields. */
export const NUMBER_WORDS = new Map([
  ['floor', 'heightfloor'],
  ['ceiling', 'heightceiling'],
  ['light', 'lightlevel'],
  ['effect', 'special'],
  ['tag', 'id'],
]);
export const FLAT_WORDS = new Map([
  ['floortexture', 'texturefloor'],
  ['ceilingtexture', 'textureceiling'],
]);
const VALUED = [...NUMBER_WORDS.keys(), ...FLAT_WORDS.keys(), 'walltexture', 'thing', 'sector'];

/** A texture's name as one word, which no DXF reader takes for markup. */
export function escapeWord(name: string): string {
  return name.replace(/[^\w-]/g, (c) => `%${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function textureName(word: string): string {
  const name = word.replace(/%([0-9a-f]{4})/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return name.length > 8 ? name : name.toUpperCase();
}

export function merged(base: Style, over: Style): Style {
  const sectorFields = over.sectorFields && { ...base.sectorFields, ...over.sectorFields };
  return { ...base, ...over, ...(sectorFields && { sectorFields }) };
}

function valuedStyle(word: string, value: string | undefined): Style {
  if (value === undefined) throw new InputError(`"${word}" needs a value after it`);
  const flat = FLAT_WORDS.get(word);
  if (flat) return { sectorFields: { [flat]: textureName(value) } };
  if (word === 'walltexture') return { wallTexture: textureName(value) };
  const number = Number(value);
  if (!Number.isInteger(number))
    throw new InputError(`"${word}" needs a whole number, not "${value}"`);
  const field = NUMBER_WORDS.get(word);
  return field ? { sectorFields: { [field]: number } } : { [word]: number };
}

/** Reads words such as `outlines floor 24 floortexture FLAT1`. */
export function parseStyle(text: string): Style {
  const words = text.split(/[\s\p{Cc},;="'“”]+/u).filter(Boolean);
  let style: Style = {};
  for (let at = 0; at < words.length; at++) {
    const word = words[at].toLowerCase();
    const role = ROLES.find((name) => name === word);
    if (role) style = { ...style, role };
    else if (VALUED.includes(word)) style = merged(style, valuedStyle(word, words[++at]));
    else throw new InputError(`"${words[at]}" is none of ${[...ROLES, ...VALUED].join(', ')}`);
  }
  return style;
}

/** The first that matches wins, so `A-WALL-DIMS` is dimensions and `garage door` is doors. */
const ROLE_NAMES: readonly (readonly [Role, RegExp])[] = [
  [
    'ignore',
    /\b(dim(s|ensions?)?|cotas?|notes?|anno\w*|\w*text\w?|labels?|names|tags|defpoints|hatch\w*|patt)\b/,
  ],
  [
    'ignore',
    /\b(grids?|ax[ie]s|guides?|title\w*|border|view ?ports?|temp|hidden|plants?|trees?)\b/,
  ],
  ['ignore', /\b(projection|roof|beams?|foot(er|ing)s?|foundations?|stem|elec\w*|hvac)\b/],
  ['doors', /door|\b(openings?|headers?|puertas?|portes?|t(ü|ue)ren)\b/],
  ['windows', /\b(windows?|glaz\w*|ventanas?|fen(ê|e)tres?|fenster)\b/],
  ['walls', /wall|\b(columns?|cols|mur(s|os?|i)?|pared(es)?|w(a|ä|ae)nde?)\b/],
  ['outlines', /\b(furn\w*|fixt\w*|equip\w*|case\w*|stairs?|strs|steps?)\b/],
];

/** Below these, a number in a layer's name is surely a storey or a circuit. */
const LEAST_IN_NAMES = new Map([
  ['ceiling', 32],
  ['light', 32],
]);
const TEXTURE_IN_NAME =
  /((?:floor|ceiling|wall)texture)[ _=](\S+?)(?=\s|$|_(?:floor|ceiling|wall|light|thing))/gi;
const NUMBER_IN_NAME =
  /(?<![a-z])(floor|ceiling|light|thing)(?:[ _=](-\d+)|[ _=-]?(\d+))(?![a-z\d])/gi;

/** A layer that came from another drawing has that file's name in front of its own. */
export function shortLayerName(name: string): string {
  return name.replace(/^.*[$|](?=.)/, '');
}

/** What a layer's name says, as in `A-WALL`, `dais_floor_24` or `THING_3001`. */
export function styleFromName(name: string): Style {
  if (/^z(floor|ceiling)$/i.test(name)) return { vertexField: name.toLowerCase() };
  const words: string[] = [];
  const rest = shortLayerName(name)
    .replace(TEXTURE_IN_NAME, (_, word: string, texture: string) => {
      words.push(word, escapeWord(texture));
      return ' ';
    })
    .replace(NUMBER_IN_NAME, (_, word: string, negative?: string, positive?: string) => {
      const value = Number(negative ?? positive);
      if (value >= (LEAST_IN_NAMES.get(word.toLowerCase()) ?? -Infinity))
        words.push(word, String(value));
      return ' ';
    });
  const plain = rest.toLowerCase().replace(/[_\d]/g, ' ');
  const role = ROLE_NAMES.find(([, pattern]) => pattern.test(plain))?.[0];
  return { ...parseStyle(words.join(' ')), ...(role && { role }) };
}
