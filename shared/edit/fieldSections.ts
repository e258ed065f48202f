/** The fields of a selection, as the inspector lays them out. */
import type { Fields, FieldValue, Kind } from '../base/elements';
import { remembered } from '../base/remembered';
import { UNKNOWN_FLAGS } from '../formats/binary/flags';
import type { FieldSpec, FieldType, Game } from '../games/game';
import type { MapStore } from '../map/store';
import { typeOfValue } from './fieldEntry';
import {
  actionFieldOf,
  argumentsOf,
  hasTwinTags,
  isMandatory,
  recordsOf,
  STRUCTURE,
  type Subject,
} from './fields';

export interface FieldState {
  readonly spec: FieldSpec;
  /** What every element has, set or by default. Undefined if they differ, or have no value. */
  readonly value: FieldValue | undefined;
  readonly isMixed: boolean;
  /** Some element sets it. In a binary map, which stores every field: to other than its default. */
  readonly isSet: boolean;
  readonly canUnset: boolean;
}

export interface Section {
  readonly title: string;
  readonly fields: readonly FieldState[];
}

export const CUSTOM_GROUP = 'Custom';

const ARGUMENT = /^((thing)?(string)?arg|param)\d(str)?$/;

/** More than any game numbers, so that a special and a type make one key. */
const THING_TYPES = 2 ** 20;

interface Tally {
  count: number;
  first: FieldValue;
  isMixed: boolean;
}

/** Visits only the fields that are set, so a large selection costs little more than its size. */
function tallyFields(records: readonly Fields[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const record of records) {
    for (const name in record) {
      const value = record[name];
      if (value === undefined) continue;
      const tally = tallies.get(name);
      if (!tally) tallies.set(name, { count: 1, first: value, isMixed: false });
      else {
        tally.count++;
        if (value !== tally.first) tally.isMixed = true;
      }
    }
  }
  return tallies;
}

/** The arguments that all the records agree on, or undefined where that cannot be told. */
function commonArguments(
  game: Game,
  kind: Kind,
  records: readonly Fields[],
): readonly FieldSpec[] | undefined {
  const actionField = actionFieldOf(game, kind) ?? '';
  const examples = new Map<number, Fields>();
  for (const record of records) {
    examples.set(Number(record[actionField] ?? 0) * THING_TYPES + Number(record.type ?? 0), record);
  }
  const lists = [...examples.values()].map((record) => argumentsOf(game, kind, record));
  const spelled = new Set(lists.map((list) => JSON.stringify(list)));
  return spelled.size === 1 ? lists[0] : undefined;
}

/** The game's fields, with arguments titled by the special, and those that it has no use for left out. */
function definedSpecs(
  game: Game,
  kind: Kind,
  records: readonly Fields[],
  tallies: Map<string, Tally>,
): FieldSpec[] {
  const named = commonArguments(game, kind, records);
  const hasSpecial = actionFieldOf(game, kind) !== undefined;
  return [...game.fields[kind].values()].flatMap((spec) => {
    if (STRUCTURE.includes(spec.name) || (spec.name === 'id' && hasTwinTags(game, kind))) return [];
    const argument = named?.findLast(({ name }) => name === spec.name);
    const isArgument = ARGUMENT.test(spec.name) && spec.type !== 'sector-tag';
    const isSetting = isArgument && (!hasSpecial || spec.name.startsWith('thing'));
    const group = isSetting ? 'Settings' : spec.group;
    if (argument) return [{ ...argument, default: spec.default, group }];
    return isArgument && named && !tallies.has(spec.name) ? [] : [{ ...spec, group }];
  });
}

/** `customTypes` are the types that the user gave to fields that the game does not define. */
export function sectionsOf(
  map: MapStore,
  subject: Subject,
  customTypes: Readonly<Record<string, FieldType>> = {},
): Section[] {
  const { game } = map;
  const kind = subject.kind === 'map' ? undefined : subject.kind;
  const records = recordsOf(map, subject).map(({ record }) => record);
  if (records.length === 0) return [];
  const tallies = tallyFields(records);
  const custom = [...tallies]
    .filter(([name]) => (kind ? !game.fields[kind].has(name) : name !== 'namespace'))
    .map(([name, { first }]): FieldSpec => {
      if (name === UNKNOWN_FLAGS)
        return { name, title: 'Unnamed bits', type: 'integer', group: 'Flags' };
      const type = Object.hasOwn(customTypes, name) ? customTypes[name] : typeOfValue(first);
      return { name, title: name, type, group: CUSTOM_GROUP };
    });
  const groups = new Map<string, FieldState[]>();
  for (const spec of [...(kind ? definedSpecs(game, kind, records, tallies) : []), ...custom]) {
    const tally = tallies.get(spec.name);
    const differs = tally !== undefined && (tally.isMixed || tally.first !== spec.default);
    const isMixed = differs && (tally.isMixed || tally.count < records.length);
    const isSet = game.format === 'udmf' ? tally !== undefined : differs;
    remembered(groups, spec.group ?? CUSTOM_GROUP, () => []).push({
      spec,
      value: isMixed ? undefined : (tally?.first ?? spec.default),
      isMixed,
      isSet,
      canUnset: isSet && !(kind && isMandatory(game, kind, spec.name)),
    });
  }
  return [...groups].map(([title, fields]) => ({ title, fields }));
}
