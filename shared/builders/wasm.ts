/** The host's side of the kernel's builders. */
import { linedefCount, type Floorplan } from './floorplan';
import { extentOf, newInstance, type Address, type Instance, type Progress } from './instance';
import { guardedLines } from './polyobjects';
import type { ClosedTree, Tree } from './tree';
import { SIGHT_TUNING, TUNING_FIELDS, type Tuning } from './tuning';

type IntegerList =
  | 'lineEnds'
  | 'lineSectors'
  | 'lineGuards'
  | 'segStarts'
  | 'segEnds'
  | 'segLinedefs'
  | 'segSides'
  | 'segPartners'
  | 'segAngles'
  | 'segOffsets'
  | 'segCounts'
  | 'firstSegs'
  | 'children'
  | 'boxes'
  | 'blockmapWords';
type FloatList = 'mapPoints' | 'points' | 'partitions';

interface Exports
  extends Instance, Record<IntegerList | FloatList | 'rejectBytes' | 'tuning', Address> {
  makeRoom(vertexCount: number, linedefCount: number): void;
  takeMap(): void;
  grow(): void;
  finishPlain(stepsPerUnit: number): void;
  finishClosed(): void;
  measureSegs(): void;
  layOutBlockmap(marginX: number, marginY: number): number;
  prepareSight(sectorCount: number): void;
  makeReject(patience: number): number;
}

export type Bearings = Readonly<Record<'angles' | 'offsets', Int32Array>>;

/** An instance that a huge map made grow past this is let go, since its memory cannot shrink. */
const MOST_BYTES_KEPT = 64 * 2 ** 20;

export class Kernel {
  private onProgress: Progress | undefined;
  private readonly exports = newInstance<Exports>((fraction) => this.onProgress?.(fraction));

  get isWorthKeeping(): boolean {
    return this.exports.memory.buffer.byteLength <= MOST_BYTES_KEPT;
  }

  load(plan: Floorplan): void {
    this.exports.makeRoom(plan.vertices.length / 2, linedefCount(plan));
    this.floats('mapPoints').set(plan.vertices);
    this.integers('lineEnds').set(plan.lineEnds);
    this.integers('lineSectors').set(plan.lineSectors);
    this.integers('lineGuards').set(guardedLines(plan));
    this.exports.takeMap();
  }

  growTree(tuning: Tuning, onProgress?: Progress): void {
    this.tune(tuning);
    this.onProgress = onProgress;
    this.exports.grow();
  }

  /** The grown tree, with its new vertices rounded to 1 / `stepsPerUnit`. */
  plainTree(stepsPerUnit: number): Tree {
    this.exports.finishPlain(stepsPerUnit);
    return this.finishedTree();
  }

  /** The grown tree, with minisegs that close each subsector. */
  closedTree(): ClosedTree {
    this.exports.finishClosed();
    return { ...this.finishedTree(), segPartners: this.integers('segPartners').slice() };
  }

  /** For the segs of the last tree, minisegs left out. Valid only until the next call. */
  bearings(): Bearings {
    this.exports.measureSegs();
    return { angles: this.integers('segAngles'), offsets: this.integers('segOffsets') };
  }

  /** `words` is valid only until the next call. */
  layOutBlockmap(marginX: number, marginY: number): { words: Int32Array; largestOffset: number } {
    const largestOffset = this.exports.layOutBlockmap(marginX, marginY);
    return { words: this.integers('blockmapWords'), largestOffset };
  }

  /** Needs a grown tree, and uses it up. Undefined if it would take more than `mostBeams`. */
  reject(sectorCount: number, mostBeams: number, onProgress?: Progress): Uint8Array | undefined {
    this.tune(SIGHT_TUNING);
    this.onProgress = undefined;
    this.exports.prepareSight(sectorCount);
    this.onProgress = onProgress;
    if (!this.exports.makeReject(Math.min(mostBeams, 2 ** 31 - 1))) return undefined;
    return new Uint8Array(...extentOf(this.exports, this.exports.rejectBytes)).slice();
  }

  private tune(tuning: Tuning): void {
    const fields = new Float64Array(this.exports.memory.buffer, this.exports.tuning.value);
    fields.set(TUNING_FIELDS.map((name) => tuning[name]));
  }

  private finishedTree(): Tree {
    return {
      vertices: this.floats('points').slice(),
      segStarts: this.integers('segStarts').slice(),
      segEnds: this.integers('segEnds').slice(),
      segLinedefs: this.integers('segLinedefs').slice(),
      segSides: this.integers('segSides').slice(),
      firstSegs: this.integers('firstSegs').slice(0, -1),
      segCounts: this.integers('segCounts').slice(),
      partitions: this.floats('partitions').slice(),
      children: this.integers('children').slice(),
      boxes: this.integers('boxes').slice(),
    };
  }

  private integers(list: IntegerList): Int32Array {
    return new Int32Array(...extentOf(this.exports, this.exports[list]));
  }

  private floats(list: FloatList): Float64Array {
    return new Float64Array(...extentOf(this.exports, this.exports[list]));
  }
}

let warm: Kernel | undefined;

/**
 * Lends a kernel that holds the map. One that threw is in no known state, and is not used again.
 */
export function withKernel<T>(plan: Floorplan, work: (kernel: Kernel) => T): T {
  const kernel = warm ?? new Kernel();
  warm = undefined;
  kernel.load(plan);
  const result = work(kernel);
  if (kernel.isWorthKeeping) warm = kernel;
  return result;
}
