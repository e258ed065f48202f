/** The easiest way to each place that an Explorer has not got to. */
import { SIDES } from '../../base/elements';
import { once, remembered } from '../../base/remembered';
import type { Trigger } from '../triggers';
import type { Cell, Passage } from './cell';
import type { Explorer } from './explorer';

const MOVING: readonly string[] = [
  'door',
  'floor',
  'ceiling',
  'lift',
  'stairs',
  'elevator',
  'donut',
];
/** An obstacle that some line may clear counts for far less than one that nothing does. */
const TOLLS = { movable: 1, fixed: 50 };

interface Approach {
  /** The passage by which it leaves the reached cells. */
  readonly first: Passage;
  /** Lower for a cell that is easier to get to. */
  readonly rank: number;
}

/** True only until the explorer goes further. */
export class Approaches {
  private readonly movers = once(() => this.findMovers());
  private readonly byCell = once(() => this.findApproaches());

  constructor(readonly explorer: Explorer) {}

  /** The way out of the reached cells that has the fewest obstacles, a door counting least. */
  firstObstacleBefore(targets: Iterable<Cell>): Passage | undefined {
    let easiest: Approach | undefined;
    for (const cell of targets) {
      const approach = this.byCell().get(cell);
      if (approach && approach.rank < (easiest?.rank ?? Infinity)) easiest = approach;
    }
    return easiest?.first;
  }

  /** A line that has not been set off and that might clear a passage; a locked one if there is one. */
  moverOf(passage: Passage): Trigger | undefined {
    if (this.movers().size === 0) return undefined;
    const { level, ground } = this.explorer;
    // A gap is narrow because of what stands at its ends, as with bars.
    const beside =
      ground.obstacleIn(passage) === 'narrow'
        ? [passage.v1, passage.v2]
            .flatMap((vertex) => level.map.linesAtVertex(vertex))
            .flatMap((line) => SIDES.map((side) => level.map.sectorOf(line, side)))
        : [passage.to.sector, passage.from.sector];
    const movers = beside.flatMap((sector) => this.movers().get(sector) ?? []);
    return movers.find((trigger) => trigger.action.lock) ?? movers[0];
  }

  private findMovers(): Map<number, Trigger[]> {
    const { level, waiting } = this.explorer;
    const movers = new Map<number, Trigger[]>();
    for (const trigger of waiting) {
      if (!trigger.action.effects.some((effect) => MOVING.includes(effect.kind))) continue;
      for (const sector of level.sectorsOf(trigger)) {
        remembered(movers, sector, () => []).push(trigger);
      }
    }
    return movers;
  }

  private findApproaches(): Map<Cell, Approach> {
    const { reached } = this.explorer;
    const approaches = new Map<Cell, Approach>();
    const byCost: { cell: Cell; first: Passage }[][] = [];
    const leave = (cell: Cell, cost: number, first?: Passage): void => {
      for (const passage of cell.passages) {
        if (reached.has(passage.to) || approaches.has(passage.to)) continue;
        const next = { cell: passage.to, first: first ?? passage };
        (byCost[cost + this.tollOf(passage)] ??= []).push(next);
      }
    };
    for (const cell of reached.list) leave(cell, 0);
    for (let cost = 0; cost < byCost.length; cost++) {
      for (const { cell, first } of byCost[cost] ?? []) {
        if (approaches.has(cell)) continue;
        approaches.set(cell, { first, rank: approaches.size });
        leave(cell, cost, first);
      }
    }
    return approaches;
  }

  private tollOf(passage: Passage): number {
    if (!this.explorer.ground.obstacleIn(passage)) return 0;
    return this.moverOf(passage) ? TOLLS.movable : TOLLS.fixed;
  }
}
