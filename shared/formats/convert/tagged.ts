/** Doom's kind of special, a number and a tag, to and from every other kind. */
import { NONE, type Fields } from '../../base/elements';
import { once, remembered } from '../../base/remembered';
import type { LineAction } from '../../games/actions';
import { GENERALIZED } from '../../games/doom/generalized';
import type { Game, SpecialSpec } from '../../games/game';
import { doomTable } from '../../games/rules/conversion';
import type { Draft } from '../binary/columns';
import { callFor, TAG } from './calls';
import { triggerFields, triggerKey } from './triggers';

export const ARGUMENTS = ['arg0', 'arg1', 'arg2', 'arg3', 'arg4'];

export interface Tagged {
  readonly spec: SpecialSpec;
  readonly tag: number;
}

/** UDMF gives a Doom-style line both an `id` of its own and the tag that it aims at. */
export function tagOfLine(line: Fields): number {
  const id = line.id === NONE ? 0 : Number(line.id ?? 0);
  const aim = Number(line.arg0 ?? 0);
  return line.special ? aim || id : id || aim;
}

/** The special, arguments and activation with which ZDoom does the same. */
export function asZDoom({ spec, tag }: Tagged): Draft | undefined {
  const call = callFor(spec.special, spec.action);
  if (!call) return undefined;
  const [special, ...args] = call;
  const line: Draft = { special, ...(spec.action && triggerFields(spec.action)) };
  args.forEach((argument, index) => {
    const value = argument === TAG ? tag : argument;
    if (value !== 0) line[ARGUMENTS[index]] = value;
  });
  return line;
}

const byZDoomSpecial = new WeakMap<Game, Map<unknown, SpecialSpec[]>>();

/** Listed specials come first, so that they are preferred to generalized ones. */
function everySpecial(game: Game): SpecialSpec[] {
  const specs = [...game.lineSpecials.all];
  for (let special = GENERALIZED.first; special <= GENERALIZED.last; special++) {
    const spec = game.lineSpecials.get(special);
    if (spec) specs.push(spec);
  }
  return specs;
}

function kindOfCall(line: Fields): string {
  return `${line.special} ${triggerKey(line)}`;
}

/** The special of a Doom-style game that ZDoom would turn into this very line, if there is one. */
export function fromZDoom(line: Fields, game: Game): Tagged | undefined {
  const index = remembered(byZDoomSpecial, game, () => {
    const lists = new Map<unknown, SpecialSpec[]>();
    for (const spec of everySpecial(game)) {
      const call = asZDoom({ spec, tag: 0 });
      if (call) remembered(lists, kindOfCall(call), () => []).push(spec);
    }
    return lists;
  });
  // A line that works by itself may carry an activation that means nothing.
  const passive = index.get(kindOfCall({ special: line.special })) ?? [];
  const given = ARGUMENTS.map((field) => Number(line[field] ?? 0));
  for (const spec of [...(index.get(kindOfCall(line)) ?? []), ...passive]) {
    const [, ...args] = callFor(spec.special, spec.action) ?? [];
    const tag = given[args.indexOf(TAG)] ?? 0;
    const isSame = given.every((value, i) => value === (args[i] === TAG ? tag : (args[i] ?? 0)));
    if (isSame) return { spec, tag };
  }
  return undefined;
}

/** The numbers that mean in Doom 64 what they do in Doom, apart from what sets them off. */
const SHARED_WITH_DOOM64 = [
  1, 2, 3, 4, 5, 6, 8, 10, 16, 17, 19, 22, 25, 30, 31, 36, 37, 38, 39, 43, 44, 52, 53, 54, 56, 57,
  58, 59, 66, 67, 100, 108, 109, 110, 117, 118, 119, 121,
];
export const DOOM64_KEYS = ['redkey', 'bluekey', 'yellowkey'];

/** Doom 64's spelling of an action. It lets monsters use a fixed few specials, whatever we ask. */
function doom64Flags(action: LineAction): Draft | undefined {
  const key = DOOM64_KEYS.find((field) => action.lock?.title.replace(' ', '') === field);
  if (action.by === 'monsters' || (action.lock && !key)) return undefined;
  return { ...triggerFields({ ...action, by: 'players' }), ...(key && { [key]: true }) };
}

/** Equal for specials that do the same to the same sectors, whatever sets them off or locks them. */
function effectKey({ special, action }: SpecialSpec): string {
  return String(callFor(special, action && { ...action, lock: undefined }));
}

const doom64Numbers = once(() => {
  const specs = SHARED_WITH_DOOM64.flatMap((number) => doomTable().lineSpecials.get(number) ?? []);
  return new Map(specs.map((spec) => [effectKey(spec), spec.special]));
});

export function asDoom64(spec: SpecialSpec): Draft | undefined {
  const flags = spec.action && doom64Flags(spec.action);
  const special = doom64Numbers().get(effectKey(spec));
  return flags && special ? { special, ...flags } : undefined;
}

function doom64Key(line: Fields): string {
  return `${kindOfCall(line)} ${DOOM64_KEYS.filter((key) => line[key])}`;
}

/** Where two of Doom's specials come to the same, the first is taken. */
const byDoom64Line = once(() => {
  const specs = doomTable().lineSpecials.all.toReversed();
  return new Map(specs.map((spec) => [doom64Key(asDoom64(spec) ?? {}), spec]));
});

export function fromDoom64(line: Fields): Tagged | undefined {
  const spec = byDoom64Line().get(doom64Key(line));
  return spec && { spec, tag: tagOfLine(line) };
}

const byMeaning = new WeakMap<Game, Map<string, SpecialSpec>>();

/** The special of another Doom-style game that does the same, by the same number if it can. */
export function counterpartIn(game: Game, spec: SpecialSpec): SpecialSpec | undefined {
  // Each game has its own keys, which correspond by colour.
  const meaningOf = ({ action, title }: SpecialSpec): string =>
    JSON.stringify(action ? { ...action, lock: action.lock?.title } : title);
  const namesake = game.lineSpecials.get(spec.special);
  if (namesake && meaningOf(namesake) === meaningOf(spec)) return namesake;
  const index = remembered(byMeaning, game, () => {
    return new Map(game.lineSpecials.all.map((other) => [meaningOf(other), other]));
  });
  return index.get(meaningOf(spec));
}
