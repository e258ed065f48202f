import type { Thing } from '@shared/base/elements';
import type { Game } from '@shared/games/game';

export const MODES = ['vertex', 'linedef', 'sector', 'thing'] as const;
/** The kind of element that the mouse picks. */
export type Mode = (typeof MODES)[number];

export const VIEW_MODES = ['floor', 'ceiling', 'light', 'height', 'wireframe'] as const;
export type ViewMode = (typeof VIEW_MODES)[number];

export interface ThingFilter {
  readonly hiddenCategories: readonly string[];
  /** Flags that a thing must have, such as `skill4` and `coop`. */
  readonly flags: readonly string[];
}

export const NO_FILTER: ThingFilter = { hiddenCategories: [], flags: [] };
export const UNKNOWN_CATEGORY = 'Unknown';

export function categoryOf(game: Game, thing: Thing): string {
  return game.things.get(thing.type)?.category ?? UNKNOWN_CATEGORY;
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
