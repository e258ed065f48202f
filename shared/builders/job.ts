import type { Game } from '../games/game';
import type { NodeRules } from '../games/rules/nodes';
import type { PackedMap } from '../map/packed';
import type { Floorplan } from './floorplan';
import type { Quality } from './options';
import type { Kernel } from './wasm';

/** What the three builders share while they work on one map. */
export interface Job {
  readonly map: PackedMap;
  readonly plan: Floorplan;
  readonly game: Game;
  readonly rules: NodeRules;
  readonly quality: Quality;
  readonly kernel: Kernel;
  /** Each builder adds what the user should know. */
  readonly notices: string[];
}
