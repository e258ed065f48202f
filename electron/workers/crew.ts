/**
 * Builds a batch of maps for a process that ends with it. A worker takes longer to start than most
 * maps take to build, so this thread builds too, and workers join only if there is enough to share.
 */
import { availableParallelism } from 'node:os';
import { setImmediate as letMessagesIn } from 'node:timers/promises';
import { buildMap, type BuiltMap } from '@shared/builders/build';
import { lumpOf } from '@shared/builders/lumps';
import type { BuildOptions } from '@shared/builders/options';
import { forSending, type PackedMap } from '@shared/map/packed';
import { WorkerPool } from './pool';

/**
 * Work is counted in bytes of LINEDEFS. This much is built, without REJECT, while a worker starts.
 */
const WORK_PER_WORKER = 1_500_000;
const TEXT_BYTES_PER_WORK = 10;
const FULL_REJECT_FACTOR = 8;
const BEST_QUALITY_FACTOR = 15;

interface Order {
  readonly map: PackedMap;
  readonly work: number;
  resolve(built: BuiltMap): void;
  reject(error: unknown): void;
}

function workOf(map: PackedMap, { nodes, reject, quality }: BuildOptions): number {
  if (nodes === 'keep') return 0;
  const size = lumpOf(map, 'LINEDEFS').length + lumpOf(map, 'TEXTMAP').length / TEXT_BYTES_PER_WORK;
  const isFull = reject === 'full' || (!reject && map.game.format !== 'udmf');
  return (
    size * (1 + (isFull ? FULL_REJECT_FACTOR : 0) + (quality === 'best' ? BEST_QUALITY_FACTOR : 0))
  );
}

export class BuildCrew {
  /** Smallest first. */
  private readonly orders: Order[] = [];
  private pool: WorkerPool | undefined;

  /**
   * `threads` counts this one. If it is given, that many are used however little there is to do.
   */
  constructor(
    private readonly options: BuildOptions,
    private readonly threads?: number,
  ) {}

  /** The maps that are asked for in one turn of the event loop make one batch. */
  build(map: PackedMap): Promise<BuiltMap> {
    return new Promise((resolve, reject) => {
      const count = this.orders.push({ map, work: workOf(map, this.options), resolve, reject });
      if (count === 1) queueMicrotask(() => this.start());
    });
  }

  close(): void {
    this.orders.length = 0;
    this.pool?.close();
  }

  private start(): void {
    this.orders.sort((a, b) => a.work - b.work);
    const work = this.orders.reduce((total, order) => total + order.work, 0);
    const wanted =
      this.threads ?? Math.min(availableParallelism(), 1 + Math.floor(work / WORK_PER_WORKER));
    const workers = Math.min(wanted, this.orders.length) - 1;
    const pool = (this.pool = new WorkerPool(workers));
    for (let i = 0; i < workers; i++) void this.feedWorker(pool);
    void this.workHere();
  }

  /**
   * Workers take the large maps, so that they seldom wait for this thread to hand them the next.
   */
  private async feedWorker(pool: WorkerPool): Promise<void> {
    for (let order = this.orders.pop(); order; order = this.orders.pop()) {
      const input = { map: forSending(order.map), options: this.options };
      await pool.run('build', input).then(order.resolve, order.reject);
    }
  }

  private async workHere(): Promise<void> {
    for (let order = this.orders.shift(); order; order = this.orders.shift()) {
      try {
        order.resolve(buildMap(order.map, this.options));
      } catch (error) {
        order.reject(error);
      }
      await letMessagesIn();
    }
  }
}
