const FIRST_SLOTS = 256;

/**
 * Gives each distinct run of bytes one value, made the first time that it is seen. A TEXTMAP says
 * the same few hundred words millions of times, and this spares making a string of each.
 */
export class Words<T> {
  /** Open addressing: 1 + an index into the lists below, or 0 for a free slot. */
  private slots = new Int32Array(FIRST_SLOTS);
  private readonly hashes: number[] = [];
  private readonly starts: number[] = [];
  private readonly lengths: number[] = [];
  private readonly values: T[] = [];

  constructor(
    private readonly bytes: Uint8Array,
    private readonly make: (word: Uint8Array) => T,
  ) {}

  /** `hash` is the result of folding each of the bytes in with `mix`. */
  get(start: number, end: number, hash: number): T {
    const mask = this.slots.length - 1;
    let slot = spread(hash) & mask;
    for (let probes = 0; this.slots[slot] !== 0; slot = (slot + 1) & mask) {
      const index = this.slots[slot] - 1;
      if (this.hashes[index] === hash && this.isSame(index, start, end)) return this.values[index];
      // Words that collide without end are made afresh, which keeps reading linear.
      if (++probes > MAX_PROBES) return this.make(this.bytes.subarray(start, end));
    }
    const value = this.make(this.bytes.subarray(start, end));
    this.hashes.push(hash);
    this.starts.push(start);
    this.lengths.push(end - start);
    this.slots[slot] = this.values.push(value);
    if (this.values.length * 4 > this.slots.length) this.grow();
    return value;
  }

  private isSame(index: number, start: number, end: number): boolean {
    const { bytes } = this;
    if (this.lengths[index] !== end - start) return false;
    for (let at = start, other = this.starts[index]; at < end; at++, other++) {
      if (bytes[at] !== bytes[other]) return false;
    }
    return true;
  }

  private grow(): void {
    this.slots = new Int32Array(this.slots.length * 4);
    const mask = this.slots.length - 1;
    this.hashes.forEach((hash, index) => {
      let slot = spread(hash) & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = index + 1;
    });
  }
}

const MAX_PROBES = 32;

/** Stays within 30 bits, which JavaScript engines hold without allocating. */
export function mix(hash: number, byte: number): number {
  return (Math.imul(hash, 131) + byte) & 0x3fffffff;
}

function spread(hash: number): number {
  const product = Math.imul(hash, 0x9e3779b1);
  return product ^ (product >>> 15);
}
