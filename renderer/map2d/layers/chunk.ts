import { remembered } from '@shared/base/remembered';
import type { Span } from '@shared/scene/patchwork';
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from 'three';
import { markChanged } from '../../gl/uploads';

export interface Layout {
  /** Floats in each attribute, in the order written. `position` comes first, with x and y. */
  readonly attributes: Readonly<Record<string, number>>;
  /** Four corners make a quad. Otherwise they are drawn as they come. */
  readonly quads?: boolean;
}

const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];
const LEAST_CORNERS = 256;
/** Past this many separate changes, one upload of the whole buffer is quicker. */
const MOST_RANGES = 64;

function strideOf({ attributes }: Layout): number {
  return Object.values(attributes).reduce((sum, size) => sum + size);
}

/**
 * One vertex buffer in which each element has a slot, so that an edit uploads only what it changed.
 * A freed slot is zeroed, which every shader here draws as nothing.
 */
export class Chunk {
  /** Grows to hold all that was ever written, and never shrinks. */
  readonly box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  private readonly stride: number;
  /** By slot, counted in floats. */
  private readonly starts: number[] = [];
  private readonly lengths: number[] = [];
  private floats = new Float32Array(0);
  private used = 0;
  /** Freed slots by their length. What replaces an element is mostly of its size. */
  private readonly holes = new Map<number, number[]>();
  private changed: Span[] = [];
  private buffer: InterleavedBuffer | undefined;
  private current = new BufferGeometry();

  constructor(private readonly layout: Layout) {
    this.stride = strideOf(layout);
  }

  get hasChanges(): boolean {
    return this.changed.length > 0;
  }

  /** Writes over `slot` if the values fit there. Returns the slot that they are in. */
  write(values: readonly number[], slot?: number): number {
    if (slot === undefined || this.lengths[slot] < values.length) {
      if (slot !== undefined) this.erase(slot);
      slot = this.allocate(values.length);
    }
    const { floats, box } = this;
    const start = this.starts[slot];
    for (let i = 0; i < values.length; i++) floats[start + i] = values[i];
    for (let i = values.length; i < this.lengths[slot]; i++) floats[start + i] = 0;
    for (let at = 0; at < values.length; at += this.stride) {
      box.minX = Math.min(box.minX, values[at]);
      box.maxX = Math.max(box.maxX, values[at]);
      box.minY = Math.min(box.minY, values[at + 1]);
      box.maxY = Math.max(box.maxY, values[at + 1]);
    }
    this.noteChange(slot);
    return slot;
  }

  erase(slot: number): void {
    this.floats.fill(0, this.starts[slot], this.starts[slot] + this.lengths[slot]);
    this.noteChange(slot);
    remembered(this.holes, this.lengths[slot], () => []).push(slot);
  }

  /** The geometry to draw, with all writes queued for upload. It is a new one after growing. */
  flush(): BufferGeometry {
    if (this.buffer?.array !== this.floats) this.makeGeometry();
    else if (this.changed.length > 0) this.queueChanges(this.buffer);
    this.changed = [];
    const corners = this.used / this.stride;
    this.current.setDrawRange(0, this.layout.quads ? corners * 1.5 : corners);
    return this.current;
  }

  dispose(): void {
    this.current.dispose();
  }

  private noteChange(slot: number): void {
    if (this.changed.length > MOST_RANGES) return;
    this.changed.push({ start: this.starts[slot], count: this.lengths[slot] });
  }

  private queueChanges(buffer: InterleavedBuffer): void {
    const ranges =
      this.changed.length > MOST_RANGES ? [{ start: 0, count: this.used }] : this.changed;
    markChanged(buffer, ranges);
  }

  private allocate(length: number): number {
    const hole = this.holes.get(length)?.pop();
    if (hole !== undefined) return hole;
    if (this.used + length > this.floats.length) this.makeRoom(length);
    this.starts.push(this.used);
    this.used += length;
    return this.lengths.push(length) - 1;
  }

  /** Room that is never written or uploaded costs nothing, so the first fill is given plenty. */
  private makeRoom(extra: number): void {
    if (this.holes.size > 0) this.closeHoles();
    const room = (this.used + extra) * (this.buffer ? 2 : 8);
    const floats = new Float32Array(Math.max(room, LEAST_CORNERS * this.stride));
    floats.set(this.floats.subarray(0, this.used));
    this.floats = floats;
  }

  private closeHoles(): void {
    for (const slot of [...this.holes.values()].flat()) this.lengths[slot] = 0;
    this.used = 0;
    this.starts.forEach((start, slot) => {
      this.floats.copyWithin(this.used, start, start + this.lengths[slot]);
      this.starts[slot] = this.used;
      this.used += this.lengths[slot];
    });
    this.holes.clear();
  }

  /** Most chunks of a large map are never edited, so the first upload has little to spare. */
  private trim(): void {
    this.floats = this.floats.subarray(0, this.used + LEAST_CORNERS * this.stride);
  }

  private makeGeometry(): void {
    if (!this.buffer) this.trim();
    this.current.dispose();
    this.current = new BufferGeometry();
    // Chunks are culled by `box`; this only stops Three from measuring them itself.
    this.current.boundingSphere = new Sphere();
    this.buffer = new InterleavedBuffer(this.floats, this.stride).setUsage(DynamicDrawUsage);
    let offset = 0;
    for (const [name, size] of Object.entries(this.layout.attributes)) {
      this.current.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    if (this.layout.quads) this.current.setIndex(quadIndices(this.buffer.count / 4));
  }
}

function quadIndices(quads: number): BufferAttribute {
  const indices = new (quads * 4 < 0xffff ? Uint16Array : Uint32Array)(quads * 6);
  for (let quad = 0; quad < quads; quad++) {
    for (let i = 0; i < 6; i++) indices[quad * 6 + i] = quad * 4 + QUAD_CORNERS[i];
  }
  return new BufferAttribute(indices, 1);
}
