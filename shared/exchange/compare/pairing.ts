import type { Point } from '../../base/elements';
import { groupBy } from '../../base/groups';
import { distance } from '../../geometry/measure';

/** Past this many candidate pairs, order stands in for nearness, so that the work stays bounded. */
const MOST_CANDIDATES = 250_000;

/** Pairs earlier items with later ones in passes, each of which sees only what is still single. */
export class Pairing<T> {
  readonly pairs = new Map<T, T>();
  /** Earlier items with no partner. */
  readonly removed: Set<T>;
  /** Later items with no partner. */
  readonly added: Set<T>;

  constructor(before: Iterable<T>, after: Iterable<T>) {
    this.removed = new Set(before);
    this.added = new Set(after);
  }

  /** Does nothing if either already has a partner. */
  pair(before: T, after: T): boolean {
    if (!this.removed.has(before) || !this.added.has(after)) return false;
    this.removed.delete(before);
    this.added.delete(after);
    this.pairs.set(before, after);
    return true;
  }

  /** Pairs items with equal keys, in order. */
  byKey(keyBefore: (item: T) => string, keyAfter = keyBefore): this {
    this.eachGroup(keyBefore, keyAfter, (before, after) => this.inOrder(before, after));
    return this;
  }

  /** Pairs items with equal keys that lie within `reach` of each other, the closest first. */
  byNearness(keyOf: (item: T) => string, placeOf: (item: T) => Point, reach = Infinity): this {
    this.eachGroup(keyOf, keyOf, (before, after) => {
      if (before.length * after.length > MOST_CANDIDATES) {
        const order = (a: T, b: T): number =>
          placeOf(a).x - placeOf(b).x || placeOf(a).y - placeOf(b).y;
        return this.inOrder(before.sort(order), after.sort(order));
      }
      before
        .flatMap((a) => after.map((b) => ({ a, b, gap: distance(placeOf(a), placeOf(b)) })))
        .filter(({ gap }) => gap <= reach)
        .sort((one, other) => one.gap - other.gap)
        .forEach(({ a, b }) => this.pair(a, b));
    });
    return this;
  }

  private inOrder(before: readonly T[], after: readonly T[]): void {
    before.slice(0, after.length).forEach((item, i) => this.pair(item, after[i]));
  }

  private eachGroup(
    keyBefore: (item: T) => string,
    keyAfter: (item: T) => string,
    visit: (before: T[], after: T[]) => void,
  ): void {
    const later = groupBy(this.added, keyAfter);
    for (const [key, earlier] of groupBy(this.removed, keyBefore)) {
      visit(earlier, later.get(key) ?? []);
    }
  }
}
