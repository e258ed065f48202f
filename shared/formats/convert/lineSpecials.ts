/** A linedef's special, tag and activation, from one game's table to another's. */
import type { Fields } from '../../base/elements';
import type { Game } from '../../games/game';
import {
  doomTable,
  sharesNumbers,
  specialSetOf,
  type SpecialSet,
} from '../../games/rules/conversion';
import { alignedSides, aligningFields, slopeRules } from '../../games/rules/slopes';
import { hasLineBit } from '../../map/fields';
import { binaryMisfit } from '../binary/write';
import { withLentId, withOwnId } from './lineIds';
import type { NoteLoss } from './losses';
import { asDoom64, asZDoom, counterpartIn, fromDoom64, fromZDoom, tagOfLine } from './tagged';
import { ARGUMENTS, DOOM64_KEYS, type Tagged } from './tagged';
import { TRIGGER_FIELDS, withOneActivation } from './triggers';

export interface Route {
  readonly from: Game;
  readonly to: Game;
  /** Where `to` was widened, the port that it was. Each numbers its slope lines in its own way. */
  readonly port?: Game;
  /** The tags by which one Doom-style line aims at other lines, where the whole map is known. */
  readonly lineTags?: ReadonlySet<number>;
}

const SPECIAL_FIELDS = ['special', ...ARGUMENTS, ...TRIGGER_FIELDS, ...DOOM64_KEYS];
const NO_SPECIAL: Fields = Object.fromEntries(SPECIAL_FIELDS.map((field) => [field, undefined]));
const HEXEN_STYLE: readonly SpecialSet[] = ['hexen', 'zdoom'];
const DOOM_STYLE: readonly SpecialSet[] = ['doom', 'heretic', 'strife'];

export function convertLineSpecial(given: Fields, route: Route, lose: NoteLoss): Fields {
  const { from, to } = route;
  const leavesHexen = from.format === 'hexen' && to.format !== 'hexen';
  const line = translated(
    leavesHexen ? withOwnId(given, specialSetOf(from) === 'zdoom') : given,
    route,
    lose,
  );
  if (to.format !== 'hexen' || from.format === 'hexen') return line;
  const isZDoom = specialSetOf(to) === 'zdoom';
  const lent = withLentId(isZDoom ? withOneActivation(line) : line, isZDoom, lose);
  return withinByteArguments(lent, 'linedef', to, lose);
}

/** A special whose argument is cut would do something else, so it goes altogether. */
export function withinByteArguments(
  record: Fields,
  kind: 'linedef' | 'thing',
  to: Game,
  lose: NoteLoss,
): Fields {
  const fits = (field: string): boolean => !binaryMisfit(to, kind, field, record[field] ?? 0);
  if (!record.special || ['special', ...ARGUMENTS].every(fits)) return record;
  lose(`special ${record.special} is dropped: it or an argument is outside 0..255`);
  return { ...record, ...NO_SPECIAL };
}

function translated(line: Fields, route: Route, lose: NoteLoss): Fields {
  const { from, to } = route;
  const [source, target] = [specialSetOf(from), specialSetOf(to)];
  const special = Number(line.special ?? 0);
  const aligning = sameAligning(line, route);
  if (source === target && !from.hasArguments) return retagged({ ...line, ...aligning }, to, lose);
  if (source === target || (HEXEN_STYLE.includes(source) && HEXEN_STYLE.includes(target))) {
    if (special && source !== target && !to.lineSpecials.get(special)) {
      lose(`special ${special} is kept, but ${to.title} does not know it`);
    }
    return line;
  }
  if (aligning)
    return { ...line, ...NO_SPECIAL, ...aligning, ...tagFields(line, undefined, route, lose) };
  if (sharesNumbers(from, to)) {
    if (special)
      lose(
        `special ${special} is kept, but must be set up again: the two formats hold its settings differently`,
      );
    return line;
  }
  const tagged = special ? asTagged(line, route) : undefined;
  const fields = tagged && inTarget(tagged, to);
  if (special && !fields) lose(`special ${special} is dropped: it has no counterpart`);
  if (fields && tagged.spec.action?.lock && target === 'hexen') {
    lose(`special ${special} needs its key chosen again: ${to.title} has other keys`);
  }
  return { ...line, ...NO_SPECIAL, ...fields, ...tagFields(line, tagged, route, lose) };
}

/** Every game with slopes has a line that slopes a sector to meet the next. SRB2's may do more. */
function sameAligning(line: Fields, { from, to, port = to }: Route): Fields | undefined {
  const { alignCopyBit, binaryFlags } = slopeRules(from);
  const doesMore = binaryFlags
    ? hasLineBit(from, line, binaryFlags.alignCopy)
    : alignCopyBit && line.arg2;
  const sides = doesMore ? undefined : alignedSides(from, line);
  return sides && aligningFields(port, sides);
}

/** Between Doom-style games of one table, where only the tag's fields may differ. */
function retagged(line: Fields, to: Game, lose: NoteLoss): Fields {
  const tag = tagOfLine(line) || undefined;
  if (to.format === 'udmf') return line.arg0 === undefined ? { ...line, arg0: tag } : line;
  if (Number(line.id) > 0 && line.id !== tag) lose('id is dropped: the line aims at another tag');
  return { ...line, id: tag, arg0: undefined };
}

function asTagged(line: Fields, { from, to }: Route): Tagged | undefined {
  const source = specialSetOf(from);
  const table = DOOM_STYLE.includes(specialSetOf(to)) ? to : doomTable();
  if (HEXEN_STYLE.includes(source)) return fromZDoom(line, table);
  if (source === 'doom64') return fromDoom64(line);
  const spec = DOOM_STYLE.includes(source)
    ? from.lineSpecials.get(Number(line.special))
    : undefined;
  return spec && { spec, tag: tagOfLine(line) };
}

function inTarget(tagged: Tagged, to: Game): Fields | undefined {
  const target = specialSetOf(to);
  if (target === 'doom64') return asDoom64(tagged.spec);
  if (HEXEN_STYLE.includes(target)) {
    const line = asZDoom(tagged);
    return target === 'zdoom' || to.lineSpecials.get(Number(line?.special)) ? line : undefined;
  }
  const spec = DOOM_STYLE.includes(target) ? counterpartIn(to, tagged.spec) : undefined;
  return spec && { special: spec.special };
}

function tagFields(line: Fields, tagged: Tagged | undefined, route: Route, lose: NoteLoss): Fields {
  const id = Math.max(0, route.from.hasArguments ? Number(line.id ?? 0) : tagOfLine(line));
  if (route.to.hasArguments) {
    // The tag has gone into the arguments. It names the line too only if another line aims at it.
    const isNamed = !line.special || route.from.hasArguments || route.lineTags?.has(id);
    return { id: (isNamed && id) || undefined };
  }
  const tag = tagged?.tag || id || undefined;
  if (id > 0 && id !== tag) lose('id is dropped: the line aims at another tag');
  return route.to.format === 'udmf' ? { id: tag, arg0: tag } : { id: tag };
}

/** The tags of the Doom-style lines whose specials act on other lines. */
export function tagsAimedAtLines(lines: readonly Fields[], game: Game): Set<number> {
  const aimsAtLines = (line: Fields): boolean | undefined =>
    game.lineSpecials.get(Number(line.special))?.args?.some(({ type }) => type === 'line-tag');
  return new Set(lines.filter((line) => line.special && aimsAtLines(line)).map(tagOfLine));
}
