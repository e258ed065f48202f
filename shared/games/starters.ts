import type { Fields } from '../base/elements';
import { DOOM64_COLORS } from './doom64/fields';
import type { BaseGame, Game } from './game';

/** A wall, a floor and a ceiling that the game's own data has. */
const STOCK_TEXTURES: Record<BaseGame, readonly [string, string, string]> = {
  doom: ['STARTAN2', 'FLOOR0_1', 'CEIL1_1'],
  doom2: ['STARTAN2', 'FLOOR0_1', 'CEIL1_1'],
  heretic: ['GRSTNPB', 'FLOOR03', 'FLOOR01'],
  hexen: ['CASTLE01', 'F_010', 'F_011'],
  strife: ['BRKGRY01', 'F_BRKTOP', 'F_CONCRP'],
  srb2: ['GFZROCK', 'GFZFLR01', 'F_SKY1'],
  ringracers: ['GFZROCK', 'GFZFLR01', 'F_SKY1'],
  psx: ['BRONZE01', 'GRAY01', 'GRAY01'],
  doom64: ['SPACEB', 'SFLATAE', 'SFLATAE'],
};

/** A new thing appears on every skill, in every mode and for every class. */
export const APPEARS_ALWAYS = /^(skill[1-5]|single|coop|dm|class[1-3])$/;

export function startersFor(base: BaseGame, fields: Game['fields']): Game['starters'] {
  const [texturemiddle, texturefloor, textureceiling] = STOCK_TEXTURES[base];
  const isOutdoors = textureceiling === 'F_SKY1';
  const ticked = [...fields.thing.keys()].filter((name) => APPEARS_ALWAYS.test(name));
  const sector: Record<string, Fields[string]> = {
    heightfloor: 0,
    heightceiling: isOutdoors ? 512 : 128,
    texturefloor,
    textureceiling,
  };
  if (fields.sector.has('lightlevel')) sector.lightlevel = isOutdoors ? 255 : 192;
  // Doom 64 has no light level, and is black where these are 0.
  for (const name of DOOM64_COLORS) if (fields.sector.has(name)) sector[name] = 192;
  return {
    sidedef: { texturemiddle },
    sector,
    thing: { type: 1, ...Object.fromEntries(ticked.map((name) => [name, true])) },
  };
}
