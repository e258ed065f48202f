/** How each game draws what a map holds. */
import type { BaseGame, Engine, Game } from '../game';

export const TICS_PER_SECOND = 35;

interface LookRules {
  /** A linedef is drawn as two-sided only if it has the flag, whatever sides it has. */
  readonly isSidedByFlag: boolean;
  /** SRB2 skews textures along slopes, and has a flag of its own for pegging middles. */
  readonly pegging: 'doom' | 'srb2';
  /** Two sky floors hide the wall between them, as two sky ceilings do everywhere. */
  readonly skyFloorsHideWalls: boolean;
  /** A two-sided line shows its middle texture only if it has one of these flags. */
  readonly middleFlags?: readonly string[];
  /** Which fields colour a sector, and what they mean. */
  readonly colouring: 'zdoom' | 'srb2' | 'psx' | 'doom64';
  /** The light that walls along the axes gain and lose. */
  readonly contrast: number;
  /** Light falls in steps of this size. */
  readonly lightStep: number;
  /** How much taller than wide the game's pixels are on screen. */
  readonly stretch: number;
}

const VANILLA: LookRules = {
  isSidedByFlag: true,
  pegging: 'doom',
  skyFloorsHideWalls: false,
  colouring: 'zdoom',
  contrast: 16,
  lightStep: 16,
  stretch: 1.2,
};
const PORT: LookRules = {
  ...VANILLA,
  isSidedByFlag: false,
  skyFloorsHideWalls: true,
  lightStep: 1,
};
const SRB2: LookRules = {
  ...PORT,
  pegging: 'srb2',
  colouring: 'srb2',
  contrast: 8,
  lightStep: 8,
  stretch: 1,
};
const CONSOLE: LookRules = {
  ...VANILLA,
  contrast: 0,
  lightStep: 1,
  middleFlags: ['midmasked', 'midtranslucent'],
};

const BY_ENGINE: Record<Engine, LookRules> = {
  vanilla: VANILLA,
  boom: VANILLA,
  mbf21: VANILLA,
  eternity: PORT,
  zdoom: PORT,
  srb2: SRB2,
  ringracers: SRB2,
  psx: { ...CONSOLE, colouring: 'psx' },
  doom64: { ...CONSOLE, colouring: 'doom64', stretch: 1 },
};

export function lookRules(game: Game): LookRules {
  return BY_ENGINE[game.engine];
}

const SKY_FLATS: Partial<Record<BaseGame, RegExp>> = {
  hexen: /^F_SKY$/i,
  strife: /^F_SKY001$/i,
  psx: /^F_SKY/i,
  // Without the game's data a name is known only by its hash; these are those of F_SKYA to F_SKYK.
  doom64: /^F_SKY|^#64(09|1[0-5]|4[89]|5[01])$/i,
};

/** Whether a floor or ceiling with this flat shows the sky instead. */
export function isSkyFlat(game: Game, name: string | undefined): boolean {
  return name !== undefined && name.length > 4 && (SKY_FLATS[game.base] ?? /^F_SKY1$/i).test(name);
}

/** The textures that may be a map's sky when no MAPINFO names one, likeliest first. */
export function usualSkies(game: Game, mapName: string, skyFlat = ''): string[] {
  const episode = Number(/^E(\d)M/i.exec(mapName)?.[1] ?? 0);
  const number = Number(/^MAP(\d+)$/i.exec(mapName)?.[1] ?? 1);
  const choices: Partial<Record<BaseGame, string>> = {
    doom: `SKY${episode}`,
    doom2: `SKY${episode || (number < 12 ? 1 : number < 21 ? 2 : 3)}`,
    heretic: `SKY${[1, 1, 2, 3, 1, 3][episode] ?? 1}`,
    hexen: 'SKY2',
    strife: number >= 9 && number < 32 ? 'SKYMNT01' : 'SKYMNT02',
    psx: skyFlat.slice(2),
  };
  return [choices[game.base] ?? 'SKY1', 'SKY1'];
}

/** The player's body, in map units. */
export interface Body {
  readonly radius: number;
  readonly height: number;
  readonly eyeHeight: number;
  readonly stepHeight: number;
  /** In units a tic, squared. */
  readonly gravity: number;
  /** In units a tic; zero in a game without jumping. */
  readonly jumpSpeed: number;
}

const MARINE: Body = {
  radius: 16,
  height: 56,
  eyeHeight: 41,
  stepHeight: 24,
  gravity: 1,
  jumpSpeed: 0,
};
const HEDGEHOG: Body = { ...MARINE, height: 48, gravity: 0.5, jumpSpeed: 9.75 };
const BODIES: Partial<Record<BaseGame, Body>> = {
  hexen: { ...MARINE, height: 64, eyeHeight: 48, jumpSpeed: 9 },
  strife: { ...MARINE, radius: 18, stepHeight: 16, jumpSpeed: 8 },
  doom64: { ...MARINE, radius: 19, height: 64, eyeHeight: 56 },
  srb2: HEDGEHOG,
  ringracers: { ...HEDGEHOG, gravity: 0.8, jumpSpeed: 0 },
};

export function playerBody(game: Game): Body {
  return BODIES[game.base] ?? (game.engine === 'zdoom' ? { ...MARINE, jumpSpeed: 8 } : MARINE);
}

/** The opacity that each of these flags gives a line's middle texture. Only some games have each. */
export const OPACITY_FLAGS = { translucent: 0.75, transparent: 0.25, midtranslucent: 0.5 };
