import type { SpecialSpec, Table, ThingSpec } from '../game';
import { hereticLines, hereticSectors } from '../heretic/specials';
import { HERETIC_THINGS } from '../heretic/things';
import type { Catalog, Identity } from '../profile';
import { specialTable } from '../tables/specialTable';
import { parseThings, soundMarkers, thingTable } from '../tables/thingTable';
import { generalizedLines } from './generalized';
import { doomFamilyLines, isMbf21Line, isVanillaLine, tagFieldOf } from './lines';
import { doomSectors, generalizedSectors } from './sectors';
import { BOOM_THINGS, DOOM2_THINGS, DOOM_THINGS, EDITOR_THINGS, MBF_THINGS } from './things';

function things({ base, engine }: Identity): Table<ThingSpec> {
  const tables = base === 'heretic' ? [HERETIC_THINGS] : [DOOM_THINGS];
  if (base === 'doom2') tables.push(DOOM2_THINGS);
  tables.push(EDITOR_THINGS);
  if (engine === 'vanilla') return thingTable(parseThings(tables.join('')));
  const listed = parseThings([...tables, BOOM_THINGS, MBF_THINGS].join(''));
  return thingTable(listed, soundMarkers('Music changer', 14100, 14164));
}

function lineSpecials(game: Identity): Table<SpecialSpec> {
  const { base, engine } = game;
  const tagField = tagFieldOf(game);
  const family = doomFamilyLines(tagField);
  const own = base === 'heretic' ? hereticLines(tagField) : family.filter(isVanillaLine);
  if (engine === 'vanilla') return specialTable(own);
  const added = engine === 'boom' ? family.filter((spec) => !isMbf21Line(spec)) : family;
  const { families, decode } = generalizedLines(tagField);
  return specialTable([...added, ...own], families, decode);
}

function sectorSpecials({ base, engine }: Identity): Table<SpecialSpec> {
  if (base === 'heretic') return specialTable(hereticSectors());
  if (engine === 'vanilla') return specialTable(doomSectors());
  return generalizedSectors(doomSectors(), { shift: 0, isMbf21: engine !== 'boom' });
}

/** For Doom-style specials: Doom and Heretic, and the ports that run them. */
export const DOOM_CATALOG: Catalog = { things, lineSpecials, sectorSpecials };
