import { SIDES, type Fields, type FieldValue, type Kind, type Side } from '../base/elements';
import { InputError } from '../base/errors';
import { fieldOf, type Game } from '../games/game';
import { TEXTURE_FIELDS, textureOn, WALL_PARTS } from '../geometry/walls';
import type { MapDocument } from '../map/document';
import type { Edit } from '../map/edit';
import { tagsOf } from '../map/tags';
import { parseEntry } from './fieldEntry';
import { changeField, STRUCTURE, twinTagsAgree, type Subject } from './fields';
import { targetOfField } from './fieldTags';
import { sideKey } from './sides';
import { exposedParts } from './walls';

export interface Query {
  readonly kind: Kind;
  /** A field's name, or `index`, `tag`, `texture` or `flat`. Linedefs answer for their sidedefs. */
  readonly field: string;
  /**
   * For numbers `64`, `>64`, `<=64` or `0..64`; for flags `true` or `false`; for text any case,
   * with `*` and `?` as wildcards.
   */
  readonly value: string;
}

const FIELD_GROUPS: Readonly<Record<string, readonly string[] | undefined>> = {
  texture: ['texturetop', 'texturemiddle', 'texturebottom'],
  flat: ['texturefloor', 'textureceiling'],
  tag: ['id'],
};

const NUMBER = String.raw`(-?\d+(?:\.\d+)?)`;
const RANGE = new RegExp(String.raw`^${NUMBER}\s*\.\.\s*${NUMBER}$`);
const COMPARISON = new RegExp(String.raw`^(<=|>=|<|>|!=|=?)\s*${NUMBER}$`);

function numberTest(text: string): (value: number) => boolean {
  const range = RANGE.exec(text);
  if (range) return (value) => value >= Number(range[1]) && value <= Number(range[2]);
  const [, operator, limit] = COMPARISON.exec(text) ?? [];
  if (limit === undefined) return () => false;
  const signs = { '<': [-1], '<=': [-1, 0], '>': [1], '>=': [0, 1], '!=': [-1, 1] }[operator] ?? [
    0,
  ];
  return (value) => signs.includes(Math.sign(value - Number(limit)));
}

/** Matched by hand: as a regular expression, a pattern with many stars could take minutes. */
function matchesWildcards(pattern: string, text: string): boolean {
  let [at, textAt, starAt, starTextAt] = [0, 0, -1, 0];
  while (textAt < text.length) {
    if (pattern[at] === '*') [starAt, starTextAt] = [at++, textAt];
    else if (pattern[at] === '?' || pattern[at] === text[textAt])
      [at, textAt] = [at + 1, textAt + 1];
    else if (starAt >= 0) [at, textAt] = [starAt + 1, ++starTextAt];
    else return false;
  }
  return [...pattern.slice(at)].every((character) => character === '*');
}

type ValueTest = (value: FieldValue | undefined) => boolean;

function valueTest(wanted: string): ValueTest {
  const text = wanted.trim().toUpperCase();
  const isNumberWanted = numberTest(text);
  return (value) =>
    value !== undefined &&
    (typeof value === 'number'
      ? text === '*' || isNumberWanted(value)
      : matchesWildcards(text, String(value).toUpperCase()));
}

/** Asking for tag 0 is asking for what has none, which no range or star does. */
function tagsSought(record: Fields, wanted: string): number[] {
  const tags = tagsOf(record);
  return tags.length === 0 && wanted.trim() === '0' ? [0] : tags;
}

/** The arguments and fields that point at a wanted tag. A polyobject's number is not one. */
function aimsAt(game: Game, kind: Kind, record: Fields, isWanted: ValueTest): string[] {
  return Object.keys(record).filter((name) => {
    if (name === 'id' || !record[name] || !isWanted(record[name])) return false;
    const target = targetOfField(game, kind, record, name);
    return target !== undefined && target !== 'polyobject';
  });
}

/** Whether a side has a texture in this field, or a hole for want of one. */
function isPartInUse(map: MapDocument, lineId: number, side: Side, name: string): boolean {
  return WALL_PARTS.some(
    (part) =>
      TEXTURE_FIELDS[part] === name &&
      (textureOn(map.sidedefOf(lineId, side), part) ||
        exposedParts(map, sideKey(lineId, side)).includes(part)),
  );
}

/** A field that matched, and where it is kept. */
interface Match {
  readonly id: number;
  readonly side?: Side;
  readonly name: string;
}

function matches(
  map: MapDocument,
  { kind, field, value }: Query,
  within?: readonly number[],
): Match[] {
  const isWanted = valueTest(value);
  const names = FIELD_GROUPS[field] ?? [field];
  const { fields } = map.game;
  // A field of the mapper's own may be on either.
  const mayBeOnSides = kind === 'linedef' && !fields.linedef.has(names[0]);
  const mayBeOwn = !mayBeOnSides || !fields.sidedef.has(names[0]);
  const matching = (of: Kind, record: Fields | undefined): string[] =>
    names.filter((name) => record && isWanted(fieldOf(map.game, of, record, name)));
  return (within ?? map.ids(kind)).flatMap((id): Match[] => {
    const record = map.get(kind, id);
    if (!record) return [];
    if (field === 'index') return isWanted(id) ? [{ id, name: field }] : [];
    if (field === 'tag') {
      const hasTag =
        tagsSought(record, value).some(isWanted) ||
        aimsAt(map.game, kind, record, isWanted).length > 0;
      return hasTag ? [{ id, name: field }] : [];
    }
    const own = mayBeOwn ? matching(kind, record).map((name) => ({ id, name })) : [];
    const onSides = (mayBeOnSides ? SIDES : []).flatMap((side) =>
      matching('sidedef', map.sidedefOf(id, side))
        .filter((name) => field !== 'texture' || isPartInUse(map, id, side, name))
        .map((name) => ({ id, side, name })),
    );
    return [...own, ...onSides];
  });
}

/** The elements that match, in the whole map or among `within`. */
export function findElements(map: MapDocument, query: Query, within?: readonly number[]): number[] {
  return [...new Set(matches(map, query, within).map(({ id }) => id))];
}

const FIXED = ['index', ...STRUCTURE, 'sector', 'x', 'y'];

/** Replaces each value that matches, and returns the elements that had one. */
export function replaceValues(
  edit: Edit,
  query: Query,
  replacement: string,
  within?: readonly number[],
): number[] {
  const { map } = edit;
  if (FIXED.includes(query.field)) throw new InputError(`${query.field} cannot be replaced`);
  const found = matches(map, query, within);
  const text = replacement.trim();
  for (const [index, { id, side, name }] of found.entries()) {
    const record = side === undefined ? map.need(query.kind, id) : (map.sidedefOf(id, side) ?? {});
    const kind = side === undefined ? query.kind : 'sidedef';
    const like = name === 'tag' ? 0 : fieldOf(map.game, kind, record, name);
    const type = map.game.fields[kind].get(name)?.type ?? 'float';
    const isEntry = name !== 'tag' && typeof like === 'number' && text !== '';
    const value = isEntry ? parseEntry(text, type)(like, index, id) : parseLike(like, text);
    const subject = (
      side === undefined ? { kind, ids: [id] } : { kind, ids: [id], side }
    ) as Subject;
    const isTwin = name === 'id' && twinTagsAgree(map.game, kind, record);
    const fields =
      name === 'tag'
        ? retagged(map.game, kind, record, query.value, Number(value))
        : { [isTwin ? 'arg0' : name]: value };
    for (const [field, to] of Object.entries(fields)) {
      if (kind === 'sidedef' && side === undefined) edit.set(kind, id, { [field]: to });
      else changeField(edit, subject, field, () => to);
    }
  }
  return [...new Set(found.map(({ id }) => id))];
}

function retagged(game: Game, kind: Kind, record: Fields, wanted: string, to: number): Fields {
  if (!Number.isInteger(to)) throw new InputError(`a tag is a whole number, which ${to} is not`);
  const isWanted = valueTest(wanted);
  const aims = aimsAt(game, kind, record, isWanted).map((name) => [name, to]);
  const [id, ...more] = tagsSought(record, wanted).map((tag) => (isWanted(tag) ? to : tag));
  // `id` comes after `arg0`, which sets it too where they are twins.
  return { ...Object.fromEntries(aims), id, moreids: more.join(' ') || undefined };
}

const FLAG_WORDS = new Map([
  ['true', true],
  ['false', false],
]);

function parseLike(like: FieldValue | undefined, text: string): FieldValue {
  if (typeof like === 'string') return text;
  const value = typeof like === 'number' ? Number(text || NaN) : FLAG_WORDS.get(text.toLowerCase());
  if (value !== undefined && Number.isFinite(Number(value))) return value;
  throw new InputError(
    `"${text}" is not ${typeof like === 'number' ? 'a number' : 'true or false'}`,
  );
}
