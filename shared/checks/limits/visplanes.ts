import { NONE } from '../../base/elements';
import { WIDTH } from './screen';

/**
 * A visplane holds one run of rows in each column, for one height, flat and light. So a surface
 * that shows twice in a column needs another.
 */
export class Visplanes {
  count = 0;
  /** WIDTH for each plane: 1 where it has a run. */
  readonly used: Uint8Array;
  private readonly kinds: Int32Array;
  private readonly firstOfKind: Int32Array;

  constructor(kindCount: number, mostSplits: number) {
    this.kinds = new Int32Array(kindCount + mostSplits);
    this.used = new Uint8Array(this.kinds.length * WIDTH);
    this.firstOfKind = new Int32Array(kindCount).fill(NONE);
  }

  clear(): void {
    for (let plane = 0; plane < this.count; plane++) this.firstOfKind[this.kinds[plane]] = NONE;
    this.used.fill(0, 0, this.count * WIDTH);
    this.count = 0;
  }

  /** The engine only ever goes back to the first plane of a kind, however full it is. */
  first(kind: number): number {
    if (this.firstOfKind[kind] === NONE) this.firstOfKind[kind] = this.add(kind);
    return this.firstOfKind[kind];
  }

  /** `plane` if these columns of it are free, or else a new one like it. */
  withRoom(plane: number, from: number, end: number): number {
    const { used } = this;
    for (let at = plane * WIDTH + from, last = plane * WIDTH + end; at < last; at++) {
      if (used[at]) return this.add(this.kinds[plane]);
    }
    return plane;
  }

  private add(kind: number): number {
    this.kinds[this.count] = kind;
    return this.count++;
  }
}
