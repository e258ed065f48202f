import { DOOM_CATALOG } from '../doom/catalog';
import { parseTaggedLines, tagFieldOf } from '../doom/lines';
import { doomSectors, generalizedSectors } from '../doom/sectors';
import type { SpecialSpec, Table, ThingSpec } from '../game';
import { directedRows } from '../heretic/specials';
import { HEXEN_CATALOG, hexenSectors, hexenStyleLines } from '../hexen/catalog';
import type { Catalog, Identity } from '../profile';
import { STRIFE_CATALOG } from '../strife/catalog';
import { parseSectorSpecials, specialTable } from '../tables/specialTable';
import { parseThings, thingTable } from '../tables/thingTable';
import { HEXEN_STYLE_ARGUMENTS } from './arguments';
import { ETERNITY_LINES } from './lines';
import { ZDOOM_THING_ARGUMENTS, ZDOOM_THINGS } from './things';

/** Doom's sector specials sit this far up, above Hexen's. */
const DOOM_SECTOR_OFFSET = 64;

const ZDOOM_SECTORS = `
# Damage
82  | Lava, hurts by 5
83  | Lava, hurts by 8
84  | Lava flowing east, light flashing
85  | Sludge, hurts by 4
104 | Hurts by 5, light flashes fast
105 | Poison that builds up slowly
116 | Poison that builds up quickly
115 | Kills at once
# Lights
197 | Full brightness in lightning
# Other
79  | Ice
87  | Outdoor fog
89  | No sky drawn
90  | Skybox sector
118 | Water current, set by the tag
195 | Hidden on the automap
196 | Heals`;

/** ZDoom's additions to Boom's numbers. */
const DOOM_STYLE_LINES = `
# Slopes: passive
340 | Front floor slopes
341 | Front ceiling slopes
342 | Front floor and ceiling slope
343 | Back floor slopes
344 | Back ceiling slopes
345 | Back floor and ceiling slope
346 | Back floor and front ceiling slope
347 | Front floor and back ceiling slope
# Set-up: passive
336 | Mirror
337 | Horizon`;

function catalogOfBase({ base }: Identity): Catalog {
  if (base === 'hexen') return HEXEN_CATALOG;
  return base === 'strife' ? STRIFE_CATALOG : DOOM_CATALOG;
}

function hasDoomSpecials({ format, namespace }: Identity): boolean {
  return format === 'doom' || namespace === 'zdoomtranslated';
}

function numberedMarker(type: number): ThingSpec | undefined {
  const marker = { type, category: 'Sounds', radius: 20, height: 16, role: 'marker' } as const;
  if (type > 14000 && type <= 14064) return { ...marker, title: `Ambient sound ${type - 14000}` };
  if (type >= 1400 && type <= 1409) return { ...marker, title: `Sound sequence ${type - 1400}` };
  return undefined;
}

function things(game: Identity): Table<ThingSpec> {
  const own = catalogOfBase(game).things(game);
  const shared = { ...HEXEN_STYLE_ARGUMENTS, ...ZDOOM_THING_ARGUMENTS };
  const added = parseThings(ZDOOM_THINGS, { shared }).filter(({ type }) => !own.get(type));
  return thingTable([...own.all, ...added], (type) => own.get(type) ?? numberedMarker(type));
}

function lineSpecials(game: Identity): Table<SpecialSpec> {
  if (!hasDoomSpecials(game)) {
    return specialTable(
      hexenStyleLines(game.base, game.engine === 'eternity' ? ETERNITY_LINES : ''),
    );
  }
  const own = (game.base === 'strife' ? STRIFE_CATALOG : DOOM_CATALOG).lineSpecials(game);
  const added = parseTaggedLines(DOOM_STYLE_LINES, tagFieldOf(game));
  return specialTable([...own.all, ...added], own.families, own.get);
}

function sectorSpecials(game: Identity): Table<SpecialSpec> {
  if (hasDoomSpecials(game)) return catalogOfBase(game).sectorSpecials(game);
  const fromDoom = doomSectors()
    .filter((spec) => !spec.effect?.secret)
    .map((spec) => ({ ...spec, special: spec.special + DOOM_SECTOR_OFFSET }));
  const currents = directedRows(225, 'Current', ['east', 'north', 'south', 'west'], 5);
  const own = [ZDOOM_SECTORS, currents].flatMap(parseSectorSpecials);
  return generalizedSectors([...fromDoom, ...hexenSectors(), ...own], { shift: 3, isMbf21: false });
}

/** Also serves Eternity and dsda-doom, which number what they share with ZDoom alike. */
export const ZDOOM_CATALOG: Catalog = { things, lineSpecials, sectorSpecials };
