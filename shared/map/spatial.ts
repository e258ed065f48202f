import RBush from 'rbush';
import type { Box } from '../base/elements';
import { boxesTouch } from './boxes';
import { sortAscending } from './ids';
import { PackedBoxes } from './packedBoxes';

interface Entry extends Box {
  readonly id: number;
}

/** Past this share of changed elements, packing them all afresh beats mending. */
const REPACK_SHARE = 0.1;

/** So few are gone through quicker than a tree is mended, and undo or a drag soon moves them again. */
const MOST_LOOSE = 200;

/**
 * Finds elements of one kind by their boxes. It catches up with edits only when it is asked.
 * Elements are packed once, and those that change afterwards move to a short list and from there
 * to a second, smaller tree.
 */
export class SpatialIndex {
  private packed: PackedBoxes | undefined;
  private packedIds: number[] = [];
  /** With its entry, if it is in `movedTree`. */
  private readonly moved = new Map<number, Entry | undefined>();
  private readonly movedTree = new RBush<Entry>();
  private loose: Entry[] = [];
  private readonly stale = new Set<number>();

  constructor(
    private readonly allIds: () => number[],
    private readonly boxOf: (id: number) => Box | undefined,
  ) {}

  touch(id: number): void {
    if (!this.packed) return;
    this.stale.add(id);
    if (this.stale.size > this.packedIds.length * REPACK_SHARE) this.packed = undefined;
  }

  /** Ids whose boxes touch `box`, ascending so that results never depend on the edit history. */
  search(box: Box): number[] {
    this.packed ??= this.pack();
    if (this.stale.size > 0) this.mend();
    const found: number[] = [];
    for (const index of this.packed.search(box)) {
      if (!this.moved.has(this.packedIds[index])) found.push(this.packedIds[index]);
    }
    for (const entry of this.loose) if (boxesTouch(entry, box)) found.push(entry.id);
    for (const { id } of this.movedTree.search(box)) found.push(id);
    return sortAscending(found);
  }

  private pack(): PackedBoxes {
    this.stale.clear();
    this.moved.clear();
    this.movedTree.clear();
    this.loose = [];
    const ids = (this.packedIds = this.allIds().filter((id) => this.placeOf(id)));
    return new PackedBoxes({ length: ids.length, at: (index) => this.boxOf(ids[index]) });
  }

  private mend(): void {
    this.loose = this.loose.filter(({ id }) => !this.stale.has(id));
    for (const id of this.stale) {
      const old = this.moved.get(id);
      if (old) this.movedTree.remove(old);
      const box = this.placeOf(id);
      if (box)
        this.loose.push({ minX: box.minX, minY: box.minY, maxX: box.maxX, maxY: box.maxY, id });
      this.moved.set(id, undefined);
    }
    this.stale.clear();
    if (this.loose.length <= MOST_LOOSE) return;
    for (const entry of this.loose) this.moved.set(entry.id, entry);
    this.movedTree.load(this.loose);
    this.loose = [];
  }

  /** An element whose position is not a number is nowhere. */
  private placeOf(id: number): Box | undefined {
    const box = this.boxOf(id);
    return box && box.minX <= box.maxX && box.minY <= box.maxY ? box : undefined;
  }
}
