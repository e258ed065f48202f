import { PLAN_DEFAULTS, TERRAIN_DEFAULTS } from '@shared/exchange/defaults';
import { FORMAT_TITLES } from '@shared/formats/refusals';
import type { Game, GameKey } from '@shared/games/game';
import { gameFor, GAMES } from '@shared/games/games';

/** A number in the import dialog. Left empty, it is `usual`, or else the importer works it out. */
interface Setting {
  readonly name: string;
  readonly title: string;
  readonly tip: string;
  readonly least: number;
  readonly usual?: number;
}

const TINY = 1e-6;

export const PLAN_SETTINGS: readonly Setting[] = [
  { name: 'scale', title: 'Scale', tip: 'Map units to a drawing unit', least: TINY },
  {
    name: 'tolerance',
    title: 'Curve tolerance',
    tip: 'How far lines may stray from a curve, in map units',
    least: TINY,
    usual: PLAN_DEFAULTS.tolerance,
  },
  {
    name: 'gap',
    title: 'Close gaps up to',
    tip: 'In map units',
    least: 0,
    usual: PLAN_DEFAULTS.gap,
  },
  {
    name: 'wallThickness',
    title: 'Solid walls up to',
    tip: 'The widest strip that becomes a solid wall, in map units',
    least: 0,
  },
];

export const TERRAIN_SETTINGS: readonly Setting[] = [
  {
    name: 'scale',
    title: 'Scale',
    tip: "Map units to a pixel, or to a surface's unit",
    least: TINY,
  },
  { name: 'height', title: 'Height', tip: 'Map units from black to white', least: 0 },
  {
    name: 'error',
    title: 'Error',
    tip: 'How far the slopes may miss any sample, in map units',
    least: 0,
    usual: TERRAIN_DEFAULTS.error,
  },
  {
    name: 'linedefs',
    title: 'Linedef budget',
    tip: 'Refining stops at this many linedefs',
    least: 1,
    usual: TERRAIN_DEFAULTS.linedefs,
  },
];

/** What was typed, where that is a number in range, and otherwise what the empty field shows. */
export function typedSettings(
  settings: readonly Setting[],
  typed: Readonly<Record<string, number | ''>>,
): Record<string, number | undefined> {
  return Object.fromEntries(
    settings.map(({ name, least, usual }) => {
      const value = typed[name];
      return [name, typeof value === 'number' && value >= least ? value : usual];
    }),
  );
}

/** The games that can hold the result, with the open archive's first. */
export function gameChoices(isTerrain: boolean, current?: Game): { key: GameKey; title: string }[] {
  const keys = GAMES.flatMap(({ id, formats }) =>
    formats.map((format): GameKey => ({ id, format })),
  );
  const usual = keys.filter(({ id }) => id === (isTerrain ? 'zdoom' : 'doom2'));
  const choices = [...(current ? [current.key] : []), ...usual, ...keys]
    .filter(
      (key) => !isTerrain || (key.format === 'udmf' && gameFor(key).fields.vertex.has('zfloor')),
    )
    .map((key) => ({
      key,
      title: `${GAMES.find(({ id }) => id === key.id)?.title} (${FORMAT_TITLES[key.format]})`,
    }));
  return choices.filter(
    ({ title }, index) => choices.findIndex((other) => other.title === title) === index,
  );
}
