import type { SpecialSpec, Table, ThingSpec } from '../game';
import { hereticLines, hereticSectors } from '../heretic/specials';
import { HERETIC_THINGS } from '../heretic/things';
import type { Catalog, Identity } from '../profile';
import { specialTable } from '../tables/specialTable';
import { parseThings, thingTable } from '../tables/thingTable';
import { generalizedLines } from './generalized';
import { doomFamilyLines, isMbf21Line, isVanillaLine, tagFieldOf } from './lines';
import { doomSectors, generalizedSectors } from './sectors';
import { BOOM_THINGS, DOOM2_THINGS, DOOM_THINGS, EDITOR_THINGS, MBF_THINGS } from './things';

const MUSIC_CHANGERS = { first: 14100, last: 14164 };

function musicChanger(type: number): ThingSpec | undefined {
  if (type < MUSIC_CHANGERS.first || type > MUSIC_CHANGERS.last) return undefined;
  const title = `Music changer ${type - MUSIC_CHANGERS.first}`;
  return { type, title, category: 'Sounds', radius: 20, height: 16, role: 'marker' };
}

function things({ base, engine }: Identity): Table<ThingSpec> {
  const tables = base === 'heretic' ? [HERETIC_THINGS] : [DOOM_THINGS];
  if (base === 'doom2') tables.push(DOOM2_THINGS);
  tables.push(EDITOR_THINGS);
  if (engine === 'vanilla') return thingTable(parseThings(tables.join('')));
  return thingTable(parseThings([...tables, BOOM_THINGS, MBF_THINGS].join('')), musicChanger);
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
