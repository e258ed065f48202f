/**
 * The kernel's only containers. They live as long as the instance and never shrink, so a warm
 * build allocates nothing. Indices are not checked.
 */

export const NONE = -1;
const SMALLEST_CAPACITY = 64;

/**
 * A copy of `used` bytes in a new block. The old block stays readable, as nothing is ever freed.
 */
function enlarged(data: usize, used: usize, size: usize): usize {
  const block = heap.alloc(size);
  memory.copy(block, data, used);
  return block;
}

/** Numbers. The host reads `data` and `length`, so they stay the first two fields. */
export class List<T> {
  data: usize = 0;
  length: i32 = 0;
  private capacity: i32 = 0;

  @inline @operator('[]') get(index: i32): T {
    return load<T>(this.addressOf(index));
  }

  @inline @operator('[]=') set(index: i32, value: T): void {
    store<T>(this.addressOf(index), value);
  }

  @inline addressOf(index: i32): usize {
    return this.data + (usize(index) << alignof<T>());
  }

  @inline push(value: T): void {
    if (this.length === this.capacity) this.grow(this.length + 1);
    this.set(this.length++, value);
  }

  /** New entries hold whatever was there before. */
  @inline resize(length: i32): void {
    if (length > this.capacity) this.grow(length);
    this.length = length;
  }

  /** Room that is never written costs nothing, while growing by steps writes everything twice. */
  reserve(capacity: i32): void {
    if (capacity > this.capacity) this.grow(capacity);
  }

  /** Makes it `length` entries, each 0 or each NONE. */
  reset(length: i32, value: i32): void {
    this.length = 0;
    this.resize(length);
    memory.fill(this.data, u8(value), usize(length) << alignof<T>());
  }

  private grow(needed: i32): void {
    this.capacity = max(max(needed, this.capacity * 2), SMALLEST_CAPACITY);
    const used = usize(this.length) << alignof<T>();
    this.data = enlarged(this.data, used, usize(this.capacity) << alignof<T>());
  }
}

/** Unmanaged records, side by side. A record must not be written to after the list has grown. */
export class Records<T> {
  private data: usize = 0;
  length: i32 = 0;
  private capacity: i32 = 0;

  @inline @operator('[]') get(index: i32): T {
    return changetype<T>(this.data + usize(index) * offsetof<T>());
  }

  /** Appends a record whose every field the caller must set. */
  @inline add(): T {
    if (this.length === this.capacity) this.grow(this.length + 1);
    return this.get(this.length++);
  }

  @inline resize(length: i32): void {
    if (length > this.capacity) this.grow(length);
    this.length = length;
  }

  reserve(capacity: i32): void {
    if (capacity > this.capacity) this.grow(capacity);
  }

  /** Empties both. Memory that has been written before is far quicker to write than fresh memory. */
  swapRoomWith<Other>(other: Records<Other>): void {
    const data = this.data;
    const bytes = this.capacity * i32(offsetof<T>());
    this.data = other.data;
    this.capacity = (other.capacity * i32(offsetof<Other>())) / i32(offsetof<T>());
    other.data = data;
    other.capacity = bytes / i32(offsetof<Other>());
    this.length = other.length = 0;
  }

  /**
   * Copies upwards from the first record, so ranges may overlap only when moving down. Records must
   * be whole multiples of 8 bytes. Most moves are tiny, and `memory.copy` is a call into the host.
   */
  @inline move(to: i32, from: i32, count: i32): void {
    const target = changetype<usize>(this.get(to));
    const source = changetype<usize>(this.get(from));
    const step: usize = offsetof<T>() % 16 === 0 ? 16 : 8;
    for (let at: usize = 0; at < usize(count) * offsetof<T>(); at += step) {
      if (step === 16) v128.store(target + at, v128.load(source + at));
      else store<u64>(target + at, load<u64>(source + at));
    }
  }

  private grow(needed: i32): void {
    this.capacity = max(max(needed, this.capacity * 2), SMALLEST_CAPACITY);
    const used = usize(this.length) * offsetof<T>();
    this.data = enlarged(this.data, used, usize(this.capacity) * offsetof<T>());
  }
}

/** Values sorted by keys. */
export class Ranking {
  readonly keys: List<f64> = new List<f64>();
  readonly values: List<i32> = new List<i32>();

  @inline clear(): void {
    this.keys.length = 0;
    this.values.length = 0;
  }

  @inline add(key: f64, value: i32): void {
    this.keys.push(key);
    this.values.push(value);
  }

  /** Shell sort: nearly all rankings are a handful long, and the rest must not be quadratic. */
  sort(): void {
    const keys = this.keys;
    const values = this.values;
    let gap = 1;
    while (gap * 6 < keys.length) gap = gap * 3 + 1;
    for (; gap > 0; gap /= 3) {
      for (let i = gap; i < keys.length; i++) {
        const key = keys[i];
        const value = values[i];
        let at = i;
        for (; at >= gap && keys[at - gap] > key; at -= gap) {
          keys[at] = keys[at - gap];
          values[at] = values[at - gap];
        }
        keys[at] = key;
        values[at] = value;
      }
    }
  }
}

/** Values grouped by small keys, in the order that they were added. */
export class Buckets {
  private readonly addedKeys: List<i32> = new List<i32>();
  private readonly addedValues: List<i32> = new List<i32>();
  private readonly starts: List<i32> = new List<i32>();
  /** After `group`, a key's values are those from `start(key)` up to `end(key)`. */
  readonly values: List<i32> = new List<i32>();

  clear(room: i32): void {
    this.addedKeys.length = 0;
    this.addedValues.length = 0;
    this.addedKeys.reserve(room);
    this.addedValues.reserve(room);
  }

  @inline add(key: i32, value: i32): void {
    this.addedKeys.push(key);
    this.addedValues.push(value);
  }

  group(keyCount: i32): void {
    const keys = this.addedKeys;
    const starts = this.starts;
    starts.reset(keyCount + 2, 0);
    for (let i = 0; i < keys.length; i++) starts[keys[i] + 2]++;
    for (let key = 2; key < starts.length; key++) starts[key] += starts[key - 1];
    this.values.resize(keys.length);
    for (let i = 0; i < keys.length; i++) {
      const at = starts[keys[i] + 1];
      starts[keys[i] + 1] = at + 1;
      this.values[at] = this.addedValues[i];
    }
  }

  @inline start(key: i32): i32 {
    return this.starts[key];
  }

  @inline end(key: i32): i32 {
    return this.starts[key + 1];
  }
}

/** The size of a hash table that `count` entries fill to a half at most. */
export function tableSizeFor(count: i32): i32 {
  return 1 << (33 - clz(count | 15));
}

const HASH_MULTIPLIER: u32 = 0x9e3779b1;

export function mixed(hash: u32, value: u32): u32 {
  const product = (hash ^ value) * HASH_MULTIPLIER;
  return product ^ (product >>> 15);
}
