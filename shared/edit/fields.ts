/** Changing the fields of many elements at once, as the inspector does. */
import {
  NONE,
  SIDE_FIELDS,
  type Fields,
  type FieldValue,
  type Kind,
  type Side,
} from '../base/elements';
import { InputError } from '../base/errors';
import { binaryMisfit } from '../formats/binary/write';
import { textMisfit } from '../formats/udmf/spelling';
import { fieldOf, type FieldSpec, type Game } from '../games/game';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';

/** What is being edited. Sides are named by their linedefs, since linedefs may share a sidedef. */
export type Subject =
  | { readonly kind: Exclude<Kind, 'sidedef'>; readonly ids: readonly number[] }
  | { readonly kind: 'sidedef'; readonly ids: readonly number[]; readonly side: Side }
  | { readonly kind: 'map' };

/** A field's new value, given its present one or its default. Undefined unsets it. */
export type Change = (
  value: FieldValue | undefined,
  index: number,
  id: number,
) => FieldValue | undefined;

type Changes = Record<string, FieldValue | undefined>;

/** Takes a linedef's special off it, with its arguments. */
export const NO_SPECIAL: Fields = Object.fromEntries(
  ['special', 'arg0', 'arg1', 'arg2', 'arg3', 'arg4'].map((name) => [name, undefined]),
);

/** The subject's records with their ids, leaving out sides that a linedef lacks. */
export function recordsOf(map: MapStore, subject: Subject): { id: number; record: Fields }[] {
  if (subject.kind === 'map') return [{ id: NONE, record: map.globals }];
  const found: { id: number; record: Fields }[] = [];
  for (const id of subject.ids) {
    const record =
      subject.kind === 'sidedef' ? map.sidedefOf(id, subject.side) : map.get(subject.kind, id);
    if (record) found.push({ id, record });
  }
  return found;
}

/** The field that names an element's special. Only Ring Racers' sectors call it otherwise. */
export function actionFieldOf(game: Game, kind: Kind): string | undefined {
  return ['special', 'action'].find((name) => game.fields[kind].get(name)?.type === 'line-special');
}

/** What a record's special and type say its arguments are; undefined if the game cannot tell. */
export function argumentsOf(
  game: Game,
  kind: Kind,
  record: Fields,
): readonly FieldSpec[] | undefined {
  const special = Number(record[actionFieldOf(game, kind) ?? ''] ?? 0);
  const action = special === 0 ? { args: [] } : game.lineSpecials.get(special);
  const type = kind === 'thing' ? game.things.get(Number(record.type)) : { args: [] };
  const known = [...(action?.args ?? []), ...(type?.args ?? [])];
  return (action && type) || known.length > 0 ? known : undefined;
}

/** Whether `id` and `arg0` are one tag, as in the UDMF namespaces that keep Doom's specials. */
export function hasTwinTags(game: Game, kind: Kind): boolean {
  return kind === 'linedef' && game.fields.linedef.get('arg0')?.type === 'sector-tag';
}

/** A tag as `id` or `arg0` spells it: 0, -1 and no value all mean none. */
export function tagIn(value: FieldValue | undefined): number | undefined {
  return Number(value) > 0 ? Number(value) : undefined;
}

/** Whether a line's twin tags agree, so that setting either should set both. */
export function twinTagsAgree(game: Game, kind: Kind, record: Fields): boolean {
  return hasTwinTags(game, kind) && tagIn(record.id) === tagIn(record.arg0);
}

/** Flags that a binary record cannot hold apart from this one: the same bit, or a rival activation. */
function linkedFlags(game: Game, kind: Kind, name: string, value: boolean): Changes {
  if (kind === 'vertex' || kind === 'sidedef') return {};
  if (kind === 'linedef' && value && game.activations.includes(name)) {
    return Object.fromEntries(game.activations.map((rival) => [rival, undefined]));
  }
  const mask = game.flagBits[kind].find((bit) => bit.field === name)?.mask;
  const twins = game.flagBits[kind].filter((bit) => bit.mask === mask);
  return Object.fromEntries(twins.map(({ field }) => [field, value || undefined]));
}

/** A new special or type starts with its usual speeds and waits, where nothing is set yet. */
function usualArguments(game: Game, kind: Kind, record: Fields): Changes {
  const unset = argumentsOf(game, kind, record)?.filter(
    (argument) =>
      argument.default && !record[argument.name] && game.fields[kind].has(argument.name),
  );
  return Object.fromEntries((unset ?? []).map((argument) => [argument.name, argument.default]));
}

/** The value as this format would store it. Throws if it has no way to. */
function storable(game: Game, kind: Kind | undefined, name: string, value: FieldValue): FieldValue {
  const misfitOf = (candidate: FieldValue): ReturnType<typeof textMisfit> =>
    game.format === 'udmf' || !kind
      ? textMisfit(game, kind, name, candidate)
      : binaryMisfit(game, kind, name, candidate);
  const misfit = misfitOf(value);
  if (!misfit) return value;
  if (typeof value === 'number' && !misfitOf(Math.round(value))) return Math.round(value) + 0;
  throw new InputError(`${name} = ${value} ${misfit.cause}; ${misfit.wayOut}`);
}

function changesFor(
  game: Game,
  kind: Kind,
  record: Fields,
  name: string,
  wanted?: FieldValue,
): Changes {
  const spec = game.fields[kind].get(name);
  // A binary record has every field, so there "unset" can only mean "as the default".
  const asked = wanted ?? (game.format === 'udmf' ? undefined : spec?.default);
  const isFlag = spec?.type === 'boolean';
  const isAsGood = record[name] === undefined && game.format !== 'udmf' && asked === spec?.default;
  const value =
    asked === undefined || isAsGood || (isFlag && !asked)
      ? undefined
      : storable(game, kind, name, asked);
  const changes: Changes = {
    ...(isFlag && linkedFlags(game, kind, name, Boolean(value))),
    [name]: value,
  };
  if (hasTwinTags(game, kind) && name === 'arg0') changes.id = value;
  const isNewAction =
    value !== record[name] && (name === 'type' || name === actionFieldOf(game, kind));
  return isNewAction
    ? { ...usualArguments(game, kind, { ...record, ...changes }), ...changes }
    : changes;
}

export function changeField(edit: Edit, subject: Subject, name: string, change: Change): void {
  const { map } = edit;
  if (subject.kind === 'map') {
    const value = change(map.globals[name], 0, NONE);
    return edit.setGlobals({
      [name]: value === undefined ? value : storable(map.game, undefined, name, value),
    });
  }
  const { kind } = subject;
  recordsOf(map, subject).forEach(({ id, record }, index) => {
    const value = change(fieldOf(map.game, kind, record, name), index, id);
    if (value === undefined && isMandatory(map.game, kind, name)) {
      throw new InputError(`every ${kind} needs its ${name}`);
    }
    if (kind === 'sidedef' && name === 'sector') map.need('sector', Number(value));
    const changes = changesFor(map.game, kind, record, name, value);
    if (subject.kind === 'sidedef') edit.setSide(id, subject.side, changes);
    else edit.set(kind, id, changes);
  });
}

/** References between elements, which only the drawing tools may change. */
export const STRUCTURE: readonly string[] = ['v1', 'v2', ...SIDE_FIELDS];

export function isMandatory(game: Game, kind: Kind, name: string): boolean {
  const spec = game.fields[kind].get(name);
  return (
    spec !== undefined && spec.default === undefined && name !== 'zfloor' && name !== 'zceiling'
  );
}

/** Why a custom field cannot have this name, if it cannot. */
export function faultOfNewField(map: MapStore, subject: Subject, name: string): string | undefined {
  if (!/^[a-z_][a-z0-9_]*$/.test(name) || name in Object.prototype) {
    return 'A name is letters, digits and underscores, and starts with no digit.';
  }
  const isDefined =
    subject.kind === 'map' ? name === 'namespace' : map.game.fields[subject.kind].has(name);
  if (isDefined) return 'The game already defines that field.';
  const isTaken = recordsOf(map, subject).every(({ record }) => record[name] !== undefined);
  return isTaken ? 'There is already a field of that name.' : undefined;
}
