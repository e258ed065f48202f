import type { BaseGame, Game } from '../game';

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
};

/** The animations that are compiled into a game. An ANIMATED lump replaces them all. */
export function builtInAnimations(game?: Game): AnimatedRange[] {
  const table = BY_BASE[game?.base ?? 'doom2'];
  return table ? [...ranges('flat', table.flat), ...ranges('texture', table.texture)] : [];
}

/** The other half of a switch, by the games' way of naming them; any other name is its own. */
export function switchPartner(name: string): string {
  return name.replace(/^SW([12])/, (_, half) => (half === '1' ? 'SW2' : 'SW1'));
}

/** Skies, and the flats behind story text and round a small view, need no map to name them. */
export function isNamedByEngine(name: string): boolean {
  return /^(F_SKY.*|R?SKY\w*|FLOOR(4_8|7_2)|SFLR6_1|MFLR8_[34]|GRNROCK|SLIME16|RROCK(07|13|14|17|19))$/i.test(
    name,
  );
}
