/** Keeps values up to a total weight, and drops the longest unused to make room. */
export class BoundedCache<Key, Value> {
  private readonly entries = new Map<Key, Value>();
  private total = 0;

  constructor(
    private readonly budget: number,
    private readonly weigh: (value: Value) => number,
  ) {}

  get(key: Key): Value | undefined {
    const value = this.entries.get(key);
    if (value === undefined) return undefined;
    // A Map keeps the order of insertion, so this makes it the newest.
    this.entries.delete(key);
    this.entries.set(key, value);
    return value;
  }

  /** The newest value always stays, even if it is over the budget alone. */
  set(key: Key, value: Value): void {
    this.delete(key);
    this.total += this.weigh(value);
    for (const oldest of this.entries.keys()) {
      if (this.total <= this.budget) break;
      this.delete(oldest);
    }
    this.entries.set(key, value);
  }

  private delete(key: Key): void {
    const value = this.entries.get(key);
    if (value !== undefined) this.total -= this.weigh(value);
    this.entries.delete(key);
  }
}
