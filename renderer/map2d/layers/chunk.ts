import { remembered } from '@shared/base/remembered';
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Sphere,
} from 'three';

export interface Layout {
  /** Floats in each attribute, in the order written. `position` comes first, with x and y. */
  readonly attributes: Readonly<Record<string, number>>;
  /** Four corners make a quad. Otherwise they are drawn as they come. */
  readonly quads?: boolean;
}

/** Counted in floats. */
interface Slot {
  start: number;
  readonly length: number;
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
  private readonly slots = new Map<number, Slot>();
  private floats = new Float32Array(0);
  private used = 0;
  /** Freed slots by their length. What replaces an element is mostly of its size. */
  private readonly holes = new Map<number, Slot[]>();
  private changed: Slot[] = [];
  private buffer: InterleavedBuffer | undefined;
  private current = new BufferGeometry();

  constructor(private readonly layout: Layout) {
    this.stride = strideOf(layout);
  }

  get hasChanges(): boolean {
    return this.changed.length > 0;
  }

  write(id: number, values: readonly number[]): void {
    let slot = this.slots.get(id);
    if (!slot || slot.length < values.length) {
      if (slot) this.erase(id);
      slot = this.allocate(values.length);
      this.slots.set(id, slot);
    }
    const { floats, box } = this;
    for (let i = 0; i < slot.length; i++)
      floats[slot.start + i] = i < values.length ? values[i] : 0;
    for (let at = 0; at < values.length; at += this.stride) {
      box.minX = Math.min(box.minX, values[at]);
      box.maxX = Math.max(box.maxX, values[at]);
      box.minY = Math.min(box.minY, values[at + 1]);
      box.maxY = Math.max(box.maxY, values[at + 1]);
    }
    this.noteChange(slot);
  }

  erase(id: number): void {
    const slot = this.slots.get(id);
    if (!slot) return;
    this.floats.fill(0, slot.start, slot.start + slot.length);
    this.slots.delete(id);
    remembered(this.holes, slot.length, () => []).push(slot);
    this.noteChange(slot);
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

  private noteChange(slot: Slot): void {
    if (this.changed.length <= MOST_RANGES) this.changed.push(slot);
  }

  private queueChanges(buffer: InterleavedBuffer): void {
    const ranges =
      this.changed.length > MOST_RANGES ? [{ start: 0, length: this.used }] : this.changed;
    for (const { start, length } of ranges) buffer.addUpdateRange(start, length);
    buffer.needsUpdate = true;
  }

  private allocate(length: number): Slot {
    const hole = this.holes.get(length)?.pop();
    if (hole) return hole;
    if (this.used + length > this.floats.length) this.makeRoom(length);
    this.used += length;
    return { start: this.used - length, length };
  }

  /** Moves the live slots into a buffer with as much room again. */
  private makeRoom(extra: number): void {
    if (this.holes.size > 0) this.closeHoles();
    const floats = new Float32Array(Math.max((this.used + extra) * 2, LEAST_CORNERS * this.stride));
    floats.set(this.floats.subarray(0, this.used));
    this.floats = floats;
  }

  private closeHoles(): void {
    this.used = 0;
    for (const slot of [...this.slots.values()].sort((a, b) => a.start - b.start)) {
      this.floats.copyWithin(this.used, slot.start, slot.start + slot.length);
      slot.start = this.used;
      this.used += slot.length;
    }
    this.holes.clear();
  }

  /** Most chunks of a large map are never edited, so the first upload has little to spare. */
  private trim(): void {
    this.floats = this.floats.slice(0, this.used + LEAST_CORNERS * this.stride);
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
