import type { Fields, Kind, Records } from '../../base/elements';
import { DOOM64_COLORS } from '../../games/doom64/fields';
import { fieldOf } from '../../games/game';
import { familyOf, specialSetOf, widestGame } from '../../games/rules/conversion';
import { alignedSides } from '../../games/rules/slopes';
import { APPEARS_ALWAYS } from '../../games/starters';
import { fitFields } from './fit';
import { convertLineSpecial, withinByteArguments, type Route } from './lineSpecials';
import type { NoteLoss } from './losses';
import { convertSectorSpecial } from './sectorSpecials';

/** In a game that lacks one of these flags, a thing always appears. */
const APPEARS = /^(skill\d+|single|coop|dm|class\d+)$/;
/** Doom 64's colours up to here are greys; the rest are numbers of records in LIGHTS. */
const LAST_GREY = 255;
const USUAL_LIGHT = 160;

/**
 * One record as another game or format has it, for converting a map and for pasting into one.
 * References pass through as they are. `lose` is told of everything that does not carry over.
 */
export function convertRecord<K extends Kind>(
  kind: K,
  record: Records[K],
  route: Route,
  lose: NoteLoss = () => {},
): Records[K] {
  if (route.from === route.to) return record;
  // The ports that have slope lines each number them in their own way.
  const isAsOwnGame = kind === 'thing' || (kind === 'linedef' && alignedSides(route.from, record));
  const from = isAsOwnGame ? route.from : widestGame(route.from);
  const steps: Partial<Record<Kind, typeof convertThing>> = {
    linedef: convertLineSpecial,
    sector: convertSector,
    thing: convertThing,
  };
  const step = steps[kind];
  const translated = step ? step(record, { ...route, from }, lose) : record;
  return fitFields(kind, translated, route, lose) as Records[K];
}

function convertSector(given: Fields, route: Route, lose: NoteLoss): Fields {
  const { from, to } = route;
  const sector = convertSectorSpecial(given, route, lose);
  const hasColors = from.fields.sector.has(DOOM64_COLORS[0]);
  const wantsColors = to.fields.sector.has(DOOM64_COLORS[0]);
  const colors = (value: Fields[string]): Fields =>
    Object.fromEntries(DOOM64_COLORS.map((field) => [field, value]));
  if (!hasColors) {
    // Games differ in the light of a sector that names none.
    const lightlevel = fieldOf(from, 'sector', sector, 'lightlevel');
    return wantsColors
      ? { ...sector, lightlevel: undefined, ...colors(Math.min(Number(lightlevel), LAST_GREY)) }
      : { ...sector, lightlevel };
  }
  if (wantsColors) return sector;
  const values = DOOM64_COLORS.map((field) => Number(sector[field] ?? 0));
  const grey = values.find((value) => value <= LAST_GREY);
  if (values.some((value) => value !== grey)) lose('coloured light becomes one light level');
  return { ...sector, ...colors(undefined), lightlevel: grey ?? USUAL_LIGHT };
}

function convertThing(given: Fields, route: Route, lose: NoteLoss): Fields {
  const { from, to } = route;
  const thing: Record<string, Fields[string]> = { ...given };
  for (const field of to.fields.thing.keys()) {
    if (APPEARS_ALWAYS.test(field) && !from.fields.thing.has(field)) thing[field] = true;
  }
  for (const field of new Set([...from.fields.thing.keys(), ...Object.keys(given)])) {
    if (!APPEARS.test(field) || to.fields.thing.has(field)) continue;
    const isHeeded =
      APPEARS_ALWAYS.test(field) && (!field.startsWith('class') || from.base === 'hexen');
    if (isHeeded && !given[field]) lose(`the thing now appears where ${field} kept it out`);
    thing[field] = undefined;
  }
  if (familyOf(from) !== familyOf(to)) noteType(Number(given.type), route, lose);
  const [source, target] = [specialSetOf(from), specialSetOf(to)];
  const isHexenStyle = from.hasArguments && (target === 'zdoom' || target === 'hexen');
  if (given.special && source !== target && !isHexenStyle) {
    lose(`special ${given.special} is dropped`);
    thing.special = undefined;
  }
  return to.format === 'hexen' ? withinByteArguments(thing, 'thing', to, lose) : thing;
}

function noteType(type: number, { from, to }: Route, lose: NoteLoss): void {
  const [was, is] = [from.things.get(type), to.things.get(type)];
  const isSame =
    was &&
    is &&
    (was.title === is.title ||
      (was.sprite && was.sprite === is.sprite) ||
      (was.player && was.player === is.player));
  if (!was || isSame) return;
  lose(`type ${type} (${was.title}) is kept, but in ${to.title} it is ${is?.title ?? 'unknown'}`);
}
