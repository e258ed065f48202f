import { KINDS, perKind, type ElementRef, type Kind, type Side } from '../base/elements';
import { Listeners } from '../base/listeners';
import type { MapDiff } from './diff';

export type WallPart = 'top' | 'middle' | 'bottom';

/** Something that can be pointed at in 3D. */
export type Surface =
  | { readonly kind: 'sector'; readonly id: number; readonly part: 'floor' | 'ceiling' }
  | { readonly kind: 'linedef'; readonly id: number; readonly side: Side; readonly part: WallPart };

/** What is selected, in the order in which it was chosen. Both views and the inspector share it. */
export class Selection {
  readonly changes = new Listeners();
  private chosen = perKind(() => new Set<number>());
  private parts: readonly Surface[] = [];

  /** The particular floors, ceilings and walls of the selected elements, where 3D chose them. */
  get surfaces(): readonly Surface[] {
    return this.parts;
  }

  get isEmpty(): boolean {
    return KINDS.every((kind) => this.chosen[kind].size === 0);
  }

  count(kind: Kind): number {
    return this.chosen[kind].size;
  }

  ids(kind: Kind): number[] {
    return [...this.chosen[kind]];
  }

  elements(): ElementRef[] {
    return KINDS.flatMap((kind) => this.ids(kind).map((id) => ({ kind, id })));
  }

  /** What `setElements` takes to bring this selection back. */
  snapshot(): (ElementRef | Surface)[] {
    return [...this.elements(), ...this.parts];
  }

  has(kind: Kind, id: number): boolean {
    return this.chosen[kind].has(id);
  }

  clear(): void {
    this.setElements([]);
  }

  /** Selects these and nothing else. */
  set(kind: Kind, ids: Iterable<number>): void {
    this.setElements([...ids].map((id) => ({ kind, id })));
  }

  /** Selects these and nothing else. A surface selects its element too. */
  setElements(elements: readonly (ElementRef | Surface)[]): void {
    this.chosen = perKind(() => new Set<number>());
    for (const { kind, id } of elements) this.chosen[kind].add(id);
    this.parts = elements.filter((element) => 'part' in element);
    this.changes.tell();
  }

  add(kind: Kind, ids: Iterable<number>): void {
    for (const id of ids) this.chosen[kind].add(id);
    this.changes.tell();
  }

  remove(kind: Kind, ids: Iterable<number>): void {
    for (const id of ids) this.chosen[kind].delete(id);
    this.parts = this.parts.filter((surface) => this.has(surface.kind, surface.id));
    this.changes.tell();
  }

  toggle(kind: Kind, id: number): void {
    if (this.has(kind, id)) this.remove(kind, [id]);
    else this.add(kind, [id]);
  }

  /** Lets go of the elements that an edit removed. */
  follow(diff: MapDiff): void {
    for (const kind of KINDS) {
      const gone: number[] = [];
      for (const [id, { after }] of diff[kind]) if (!after && this.has(kind, id)) gone.push(id);
      if (gone.length > 0) this.remove(kind, gone);
    }
  }
}
