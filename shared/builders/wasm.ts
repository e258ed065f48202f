/** The host's side of the kernel's builders. */
import { linedefCount, type Floorplan } from './floorplan';
import { extentOf, newInstance, type Address, type Instance, type Progress } from './instance';
import { guardedLines } from './polyobjects';
import { FIXED_ONE, type ClosedTree, type Tree } from './tree';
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

/** Trees and words are views of the kernel's memory, and are valid only until the next call. */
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

  /** The grown tree, with its new vertices rounded to 16.16. */
  plainTree(): Tree {
    this.exports.finishPlain(FIXED_ONE);
    return this.finishedTree();
  }

  /** The grown tree, with minisegs that close each subsector. */
  closedTree(): ClosedTree {
    this.exports.finishClosed();
    return { ...this.finishedTree(), segPartners: this.integers('segPartners') };
  }

  /** The grown tree as classic lumps need it, with the bearings of each seg that is no miniseg. */
  classicTree(isClosed: boolean): Tree & Bearings {
    if (isClosed) this.exports.finishClosed();
    else this.exports.finishPlain(1);
    this.exports.measureSegs();
    const bearings = { angles: this.integers('segAngles'), offsets: this.integers('segOffsets') };
    return { ...this.finishedTree(), ...bearings };
  }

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
      vertices: this.floats('points'),
      segStarts: this.integers('segStarts'),
      segEnds: this.integers('segEnds'),
      segLinedefs: this.integers('segLinedefs'),
      segSides: this.integers('segSides'),
      firstSegs: this.integers('firstSegs').subarray(0, -1),
      segCounts: this.integers('segCounts'),
      partitions: this.floats('partitions'),
      children: this.integers('children'),
      boxes: this.integers('boxes'),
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
