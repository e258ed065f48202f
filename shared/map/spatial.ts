import RBush from 'rbush';
import type { Box } from '../base/elements';

interface Entry extends Box {
  readonly id: number;
}

/** Past this share of changed elements, loading the tree afresh beats mending it. */
const RELOAD_SHARE = 0.2;

/** Finds elements of one kind by their boxes. It catches up with edits only when it is asked. */
export class SpatialIndex {
  private tree: RBush<Entry> | undefined;
  private entries: (Entry | undefined)[] = [];
  private readonly stale = new Set<number>();

  constructor(
    private readonly allIds: () => number[],
    private readonly boxOf: (id: number) => Box | undefined,
  ) {}

  touch(id: number): void {
    if (this.tree) this.stale.add(id);
  }

  /** Ids whose boxes touch `box`, ascending so that results never depend on the edit history. */
  search(box: Box): number[] {
    return this.current()
      .search(box)
      .map((entry) => entry.id)
      .sort((a, b) => a - b);
  }

  private current(): RBush<Entry> {
    if (!this.tree || this.stale.size > this.entries.length * RELOAD_SHARE) {
      this.entries = [];
      const entries = this.allIds().map((id) => this.refresh(id));
      this.tree = new RBush<Entry>().load(entries.filter((entry) => entry !== undefined));
    } else {
      for (const id of this.stale) {
        const old = this.entries[id];
        if (old) this.tree.remove(old);
        const entry = this.refresh(id);
        if (entry) this.tree.insert(entry);
      }
    }
    this.stale.clear();
    return this.tree;
  }

  private refresh(id: number): Entry | undefined {
    const box = this.boxOf(id);
    this.entries[id] = box && {
      minX: box.minX,
      minY: box.minY,
      maxX: box.maxX,
      maxY: box.maxY,
      id,
    };
    return this.entries[id];
  }
}
