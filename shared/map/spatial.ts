import RBush from 'rbush';
import type { Box } from '../base/elements';
import { sortAscending } from './ids';
import { PackedBoxes } from './packedBoxes';

interface Entry extends Box {
  readonly id: number;
}

/** Past this share of changed elements, packing them all afresh beats mending. */
const REPACK_SHARE = 0.1;

/**
 * Finds elements of one kind by their boxes. It catches up with edits only when it is asked.
 * Elements are packed once, and those that change afterwards move to a second, smaller tree.
 */
export class SpatialIndex {
  private packed: PackedBoxes | undefined;
  private packedIds: number[] = [];
  private readonly moved = new Map<number, Entry | undefined>();
  private readonly movedTree = new RBush<Entry>();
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
    const ids = this.packed.search(box);
    for (let i = 0; i < ids.length; i++) ids[i] = this.packedIds[ids[i]];
    if (this.moved.size === 0) return sortAscending(ids);
    const found = ids.filter((id) => !this.moved.has(id));
    for (const { id } of this.movedTree.search(box)) found.push(id);
    return sortAscending(found);
  }

  private pack(): PackedBoxes {
    this.stale.clear();
    this.moved.clear();
    this.movedTree.clear();
    const ids = (this.packedIds = this.allIds().filter((id) => this.placeOf(id)));
    return new PackedBoxes({ length: ids.length, at: (index) => this.boxOf(ids[index]) });
  }

  private mend(): void {
    for (const id of this.stale) {
      const old = this.moved.get(id);
      if (old) this.movedTree.remove(old);
      const box = this.placeOf(id);
      const entry = box && { minX: box.minX, minY: box.minY, maxX: box.maxX, maxY: box.maxY, id };
      if (entry) this.movedTree.insert(entry);
      this.moved.set(id, entry);
    }
    this.stale.clear();
  }

  /** An element whose position is not a number is nowhere. */
  private placeOf(id: number): Box | undefined {
    const box = this.boxOf(id);
    return box && box.minX <= box.maxX && box.minY <= box.maxY ? box : undefined;
  }
}
