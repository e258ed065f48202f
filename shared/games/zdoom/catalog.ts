import { DOOM_CATALOG } from '../doom/catalog';
import { parseTaggedLines, tagFieldOf } from '../doom/lines';
import { doomSectors, generalizedSectors } from '../doom/sectors';
import { BOOM_THINGS, DOOM2_THINGS, DOOM_THINGS, EDITOR_THINGS, MBF_THINGS } from '../doom/things';
import type { SpecialSpec, Table, ThingSpec } from '../game';
import { hereticSectors } from '../heretic/specials';
import { HEXEN_CATALOG, hexenSectors, hexenStyleLines } from '../hexen/catalog';
import type { Catalog, Identity } from '../profile';
import { STRIFE_CATALOG, strifeSectors } from '../strife/catalog';
import { currentRows } from '../tables/directedRows';
import { parseSectorSpecials, specialTable } from '../tables/specialTable';
import { parseThings, soundMarkers, thingTable } from '../tables/thingTable';
import { ETERNITY_ARGUMENTS, HEXEN_STYLE_ARGUMENTS } from './arguments';
import { ETERNITY_LINES } from './lines';
import { numberedLineRows } from './numberedLines';
import {
  dynamicLightRows,
  MORE_STARTS,
  STEALTH_MONSTERS,
  ZDOOM_DOOM_THINGS,
  ZDOOM_THING_ARGUMENTS,
  ZDOOM_THINGS,
} from './things';

/** Doom's sector specials sit this far up, above Hexen's. */
const DOOM_SECTOR_OFFSET = 64;

/** ZDoom's numbers for the other games' sector specials, by theirs. */
const FROM_HERETIC = { 4: 84, 5: 82, 7: 85, 15: 79, 16: 83 };
const FROM_STRIFE = { 4: 104, 5: 105, 15: 115, 16: 116, 18: 118 };

const ZDOOM_SECTORS = `
# Lights
197 | Full brightness in lightning
# Other
87  | Outdoor fog
89  | No sky drawn
90  | Skybox sector
195 | Hidden on the automap
196 | Heals`;

const SLOPES = [
  'Front floor slopes',
  'Front ceiling slopes',
  'Front floor and ceiling slope',
  'Back floor slopes',
  'Back ceiling slopes',
  'Back floor and ceiling slope',
  'Back floor and front ceiling slope',
  'Front floor and back ceiling slope',
];

function slopeRows(first: number): string {
  return ['# Slopes: passive', ...SLOPES.map((title, n) => `${first + n} | ${title}`)].join('\n');
}

/** What a port adds to Boom's numbers. Eternity has other uses for all of ZDoom's. */
function doomStyleRows({ engine }: Identity): string {
  if (engine === 'eternity') {
    return `${slopeRows(386)}
394 | Front floor copies a slope                | sectors
395 | Front ceiling copies a slope              | sectors
396 | Front floor and ceiling copy their slopes | sectors`;
  }
  return engine === 'zdoom' ? slopeRows(340) + numberedLineRows() : '';
}

const SOUND_MARKERS = [
  soundMarkers('Sound sequence', 1400, 1409),
  soundMarkers('Ambient sound', 14001, 14064),
  soundMarkers('Music changer', 14101, 14164),
];

function catalogOfBase({ base }: Identity): Catalog {
  if (base === 'hexen') return HEXEN_CATALOG;
  return base === 'strife' ? STRIFE_CATALOG : DOOM_CATALOG;
}

function stealthMonsters(): ThingSpec[] {
  const { first, types } = STEALTH_MONSTERS;
  return parseThings(DOOM_THINGS + DOOM2_THINGS)
    .filter(({ type }) => types.includes(type))
    .map((monster) => ({
      ...monster,
      type: first + types.indexOf(monster.type),
      title: `${monster.title}, stealth`,
      category: 'Stealth monsters',
    }));
}

function addedThings({ base, engine }: Identity): ThingSpec[] {
  const isDoom = base === 'doom' || base === 'doom2';
  const tables = [ZDOOM_THINGS, dynamicLightRows(), EDITOR_THINGS, BOOM_THINGS, MBF_THINGS];
  if (isDoom || base === 'heretic') tables.unshift(MORE_STARTS);
  const shared = { ...HEXEN_STYLE_ARGUMENTS, ...ZDOOM_THING_ARGUMENTS };
  const common = parseThings(tables.join('\n'), { shared });
  if (!isDoom || engine !== 'zdoom') return common;
  return [...common, ...stealthMonsters(), ...parseThings(ZDOOM_DOOM_THINGS)];
}

function things(game: Identity): Table<ThingSpec> {
  const own = catalogOfBase(game).things(game);
  const added = addedThings(game).filter(({ type }) => !own.get(type));
  return thingTable(
    [...own.all, ...added],
    (type) => own.get(type) ?? SOUND_MARKERS.map((markerOf) => markerOf(type)).find(Boolean),
  );
}

function lineSpecials(game: Identity): Table<SpecialSpec> {
  if (game.hasArguments) {
    return specialTable(
      game.engine === 'eternity'
        ? hexenStyleLines(game.base, ETERNITY_LINES, ETERNITY_ARGUMENTS)
        : hexenStyleLines(game.base),
    );
  }
  const own = (game.base === 'strife' ? STRIFE_CATALOG : DOOM_CATALOG).lineSpecials(game);
  const added = parseTaggedLines(doomStyleRows(game), tagFieldOf(game));
  return specialTable([...own.all, ...added], own.families, own.get);
}

function renumbered(
  specs: readonly SpecialSpec[],
  numbers: Partial<Record<number, number>>,
): SpecialSpec[] {
  return specs.flatMap((spec) => {
    const special = numbers[spec.special];
    return special === undefined ? [] : [{ ...spec, special }];
  });
}

function sectorSpecials(game: Identity): Table<SpecialSpec> {
  if (!game.hasArguments) return catalogOfBase(game).sectorSpecials(game);
  const fromDoom = doomSectors()
    .filter((spec) => !spec.effect?.secret)
    .map((spec) => ({ ...spec, special: spec.special + DOOM_SECTOR_OFFSET }));
  const listed = [
    ...fromDoom,
    ...hexenSectors(),
    ...renumbered(specialTable(hereticSectors()).all, FROM_HERETIC),
    ...renumbered(strifeSectors(), FROM_STRIFE),
    ...[ZDOOM_SECTORS, currentRows(225)].flatMap(parseSectorSpecials),
  ];
  return generalizedSectors(listed, { shift: 3, isMbf21: false });
}

/** Also serves Eternity and dsda-doom, which number what they share with ZDoom alike. */
export const ZDOOM_CATALOG: Catalog = { things, lineSpecials, sectorSpecials };
