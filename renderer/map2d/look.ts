import type { Thing } from '@shared/base/elements';
import type { Game } from '@shared/games/game';
import type { Mode } from '../workspace/openMap';

export const MODES: readonly Mode[] = ['vertex', 'linedef', 'sector', 'thing'];

export const VIEW_MODES = ['floor', 'ceiling', 'light', 'height', 'wireframe'] as const;
export type ViewMode = (typeof VIEW_MODES)[number];

/** Whether the view writes each sector's numbers on it. */
export function isNumbered(view: ViewMode): boolean {
  return view === 'height' || view === 'light';
}

/** Low, middling and high. They brighten all the way, so they also read without hue. */
export const HEIGHT_COLOURS = [
  [41, 51, 128],
  [36, 148, 143],
  [242, 209, 115],
];

export interface ThingFilter {
  readonly hiddenCategories: readonly string[];
  /** Flags that a thing must have, such as `skill4` and `coop`. */
  readonly flags: readonly string[];
}

export const NO_FILTER: ThingFilter = { hiddenCategories: [], flags: [] };

export function categoryOf(game: Game, thing: Thing): string {
  return game.things.get(thing.type)?.category ?? 'Unknown';
}

export function passesFilter(game: Game, thing: Thing, filter: ThingFilter): boolean {
  // Players start on every skill, whatever their flags say.
  const isStart = game.things.get(thing.type)?.role === 'player-start';
  return (
    !filter.hiddenCategories.includes(categoryOf(game, thing)) &&
    (isStart || filter.flags.every((flag) => thing[flag]))
  );
}

/** How the map is shown. */
export interface Look {
  readonly mode: Mode;
  readonly view: ViewMode;
  readonly gridSize: number;
  readonly showsGrid: boolean;
  readonly shadesSlopes: boolean;
  readonly thingFilter: ThingFilter;
}
