import type { BaseGame, Game } from '../game';
import { wordsOf } from '../tables/notation';

/** Everything that stands from `first` to `last` in the list of flats or of textures. */
export interface AnimatedRange {
  readonly kind: 'texture' | 'flat';
  readonly first: string;
  readonly last: string;
  readonly tics: number;
}

/** Each range is written as its first name, its last, and its tics a frame if those are not 8. */
function ranges(kind: AnimatedRange['kind'], list: string): AnimatedRange[] {
  return list.split(',').map((range) => {
    const [first, last, tics = '8'] = range.trim().split(' ');
    return { kind, first, last, tics: Number(tics) };
  });
}

const DOOM = {
  flat: `NUKAGE1 NUKAGE3, FWATER1 FWATER4, SWATER1 SWATER4, LAVA1 LAVA4, BLOOD1 BLOOD3,
    RROCK05 RROCK08, SLIME01 SLIME04, SLIME05 SLIME08, SLIME09 SLIME12`,
  texture: `BLODGR1 BLODGR4, SLADRIP1 SLADRIP3, BLODRIP1 BLODRIP4, FIREWALA FIREWALL,
    GSTFONT1 GSTFONT3, FIRELAV3 FIRELAVA, FIREMAG1 FIREMAG3, FIREBLU1 FIREBLU2, ROCKRED1 ROCKRED3,
    BFALL1 BFALL4, SFALL1 SFALL4, WFALL1 WFALL4, DBRAIN1 DBRAIN4`,
};

const BY_BASE: Partial<Record<BaseGame, typeof DOOM>> = {
  doom: DOOM,
  doom2: DOOM,
  heretic: {
    flat: `FLTWAWA1 FLTWAWA3, FLTSLUD1 FLTSLUD3, FLTTELE1 FLTTELE4 6, FLTFLWW1 FLTFLWW3 9,
      FLTLAVA1 FLTLAVA4, FLATHUH1 FLATHUH4`,
    texture: 'LAVAFL1 LAVAFL3 6, WATRWAL1 WATRWAL3 4',
  },
  // F_VWATR1 stands still in the game, whose table misspells it.
  strife: {
    flat: `F_CONVY1 F_CONVY2 4, F_FAN1 F_FAN2 4, F_HWATR1 F_HWATR3 4, F_PWATR1 F_PWATR3 11,
      F_RDALN1 F_RDALN4 4, F_SCANR1 F_SCANR4 4, F_SCANR5 F_SCANR8 4, F_TELE1 F_TELE2 4,
      F_WATR01 F_WATR03`,
    texture: `BRKGRY13 BRKGRY16 10, BRNSCN01 BRNSCN04 10, COMP01 COMP04 4, COMP05 COMP08 6,
      COMP09 COMP12 11, COMP13 COMP16 12, COMP17 COMP20 12, COMP21 COMP24 12, COMP25 COMP28 12,
      COMP29 COMP32 12, COMP33 COMP37 12, COMP38 COMP41 12, COMP42 COMP49 10, CONCRT09 CONCRT12 11,
      CONCRT22 CONCRT25 11, FAN01 FAN02 4, FORCE01 FORCE04 4, FORCE05 FORCE08 4, SCAN01 SCAN04 4,
      SCAN05 SCAN08 4, SWTRMG01 SWTRMG03 4, WALPMP01 WALPMP02 16, WALTEK16 WALTEK17`,
  },
};

/** The animations that are compiled into a game. An ANIMATED lump replaces them all. */
export function builtInAnimations(game?: Game): AnimatedRange[] {
  const table = BY_BASE[game?.base ?? 'doom2'];
  return table ? [...ranges('flat', table.flat), ...ranges('texture', table.texture)] : [];
}

/** The other half of a switch, by the games' way of naming them; any other name is its own. */
export function switchPartner(name: string): string {
  if (/^SW[12](ON|OFF)$/.test(name)) return name.slice(0, 3) + (name.endsWith('ON') ? 'OFF' : 'ON');
  return name.replace(/^SW([12])/, (_, half) => (half === '1' ? 'SW2' : 'SW1'));
}

/** Doom's, Heretic's, Hexen's and Strife's. */
const BACKDROPS = wordsOf(`
  FLOOR4_8 FLOOR7_2 SFLR6_1 MFLR8_3 MFLR8_4 GRNROCK SLIME16 RROCK07 RROCK13 RROCK14 RROCK17 RROCK19
  FLAT513 FLOOR04 FLOOR08 FLOOR16 FLOOR25 FLOOR28 FLATHUH1 FLTWAWA2
  F_022
  F_PAVE01`);

/** Skies, and the flats behind story text and round a small view, need no map to name them. */
export function isNamedByEngine(name: string): boolean {
  return /^(F_SKY.*|R?SKY\w*)$/i.test(name) || BACKDROPS.includes(name.toUpperCase());
}
