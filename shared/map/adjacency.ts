import { NONE, type Kind, type Linedef, type Records, type Sidedef } from '../base/elements';

const NO_IDS: readonly number[] = [];

/** Where `id` is, or belongs, in an ascending list. One sector may have thousands of sidedefs. */
function placeIn(list: readonly number[], id: number): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For each id, the ids that refer to it, in ascending order. A dangling id is listed like any. */
class Referrers {
  /** Most sidedefs have one referrer, which needs no list. */
  private readonly lists: (number | number[] | undefined)[];

  constructor(expectedIds: number) {
    this.lists = new Array(expectedIds);
  }

  of(id: number): readonly number[] {
    const list = this.lists[id];
    return typeof list === 'number' ? [list] : (list ?? NO_IDS);
  }

  /** Saves making a list where there is none. */
  gather(id: number, into: number[]): void {
    const list = this.lists[id];
    if (typeof list === 'number') into.push(list);
    else if (list) for (const referrer of list) into.push(referrer);
  }

  /** Lists are replaced, never changed, so a caller may edit the map while it walks one. */
  add(id: number, referrer: number): void {
    if (id === NONE) return;
    const list = this.of(id);
    const at = placeIn(list, referrer);
    if (list.length === 0) this.lists[id] = referrer;
    else if (at === list.length || list[at] !== referrer)
      this.lists[id] = list.toSpliced(at, 0, referrer);
  }

  remove(id: number, referrer: number): void {
    if (id === NONE) return;
    const list = this.of(id);
    const at = placeIn(list, referrer);
    if (list[at] === referrer) this.lists[id] = list.toSpliced(at, 1);
  }

  /** A linedef that referred to `a` and `b` now refers to `newA` and `newB`. */
  move(referrer: number, a = NONE, b = NONE, newA = NONE, newB = NONE): void {
    if (a !== newA && a !== newB) this.remove(a, referrer);
    if (b !== newA && b !== newB) this.remove(b, referrer);
    if (newA !== a && newA !== b) this.add(newA, referrer);
    if (newB !== a && newB !== b) this.add(newB, referrer);
  }

  /** For the first fill only, where referrers arrive in order and nobody holds a list yet. */
  append(id: number, referrer: number): void {
    if (id === NONE) return;
    const list = this.lists[id];
    if (list === undefined || list === referrer) this.lists[id] = referrer;
    else if (typeof list === 'number') this.lists[id] = [list, referrer];
    else if (list[list.length - 1] === referrer) return;
    // Pushing would make room for sixteen more, which a triangle's three sides never use.
    else if (list.length === 2) this.lists[id] = [list[0], list[1], referrer];
    else list.push(referrer);
  }
}

/** The reverse of a map's references. */
export class Adjacency {
  readonly linesAtVertex: Referrers;
  readonly linesOfSidedef: Referrers;
  readonly sidedefsOfSector: Referrers;

  constructor(tables: { readonly [K in Kind]: readonly (Records[K] | undefined)[] }) {
    this.linesAtVertex = new Referrers(tables.vertex.length);
    this.linesOfSidedef = new Referrers(tables.sidedef.length);
    this.sidedefsOfSector = new Referrers(tables.sector.length);
    tables.linedef.forEach((line, id) => {
      if (!line) return;
      this.linesAtVertex.append(line.v1, id);
      this.linesAtVertex.append(line.v2, id);
      this.linesOfSidedef.append(line.sidefront, id);
      this.linesOfSidedef.append(line.sideback, id);
    });
    tables.sidedef.forEach((sidedef, id) => {
      if (sidedef) this.sidedefsOfSector.append(sidedef.sector, id);
    });
  }

  linedefChanged(id: number, before: Linedef | undefined, after: Linedef | undefined): void {
    this.linesAtVertex.move(id, before?.v1, before?.v2, after?.v1, after?.v2);
    this.linesOfSidedef.move(
      id,
      before?.sidefront,
      before?.sideback,
      after?.sidefront,
      after?.sideback,
    );
  }

  sidedefChanged(id: number, before: Sidedef | undefined, after: Sidedef | undefined): void {
    if (before?.sector === after?.sector) return;
    if (before) this.sidedefsOfSector.remove(before.sector, id);
    if (after) this.sidedefsOfSector.add(after.sector, id);
  }
}
