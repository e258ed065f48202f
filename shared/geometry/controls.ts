import { BACK, FRONT, NONE, type Fields } from '../base/elements';
import { CONTROL_LIMITS } from '../base/limits';
import { remembered } from '../base/remembered';
import { controlOf, type Control } from '../games/rules/controls';
import type { MapDiff } from '../map/diff';
import type { MapDocument } from '../map/document';
import { indexByTag, tagsOf } from '../map/tags';

export type ControlLine = Control & {
  readonly lineId: number;
};

const NO_CONTROLS: readonly ControlLine[] = [];

/** The lines that give other sectors 3D floors, heights or light, found by the tag they aim at. */
export class Controls {
  private readonly byLine = new Map<number, ControlLine>();
  private byTag: Map<number, ControlLine[]> | undefined;
  private sectorTags: Map<number, number[]> | undefined;
  private readonly takeChanges: () => MapDiff;
  private seenRevision: number;

  constructor(private readonly map: MapDocument) {
    this.takeChanges = map.follow(['linedef', 'sidedef', 'sector']);
    this.seenRevision = map.revision;
    map.each('linedef', (_, id) => this.note(id));
  }

  get isEmpty(): boolean {
    this.catchUp();
    return this.byLine.size === 0;
  }

  ofLine(lineId: number): ControlLine | undefined {
    this.catchUp();
    return this.byLine.get(lineId);
  }

  /** The controls that aim at any of a sector's or a linedef's tags. */
  aimedAt(record: Fields): readonly ControlLine[] {
    if (!record.id && !record.moreids) return NO_CONTROLS;
    this.catchUp();
    const byTag = (this.byTag ??= this.index());
    return [...new Set(tagsOf(record))].flatMap((tag) => {
      const controls = byTag.get(tag) ?? [];
      return this.isOverLimit(tag, controls) ? controls.slice(0, CONTROL_LIMITS.always) : controls;
    });
  }

  /** A tag for which `aimedAt` leaves controls out, if there is one. */
  tagOverLimit(): number | undefined {
    this.catchUp();
    const byTag = (this.byTag ??= this.index());
    return [...byTag].find(([tag, controls]) => this.isOverLimit(tag, controls))?.[0];
  }

  /** The sector on a control line's front, whose heights, flats and light it lends. */
  sectorOf(control: ControlLine): number {
    return this.map.sectorOf(control.lineId, FRONT);
  }

  /** The sector whose colours a colormap line lends, or NONE. */
  colourSourceOf(control: ControlLine): number {
    if (control.action !== 'colormap' || !control.sourceTag) return this.sectorOf(control);
    this.catchUp();
    return this.sectorsTagged(control.sourceTag)[0] ?? NONE;
  }

  /** The colormap lines that look for their colours in a sector with one of this one's tags. */
  sourcedFrom(sector: Fields): ControlLine[] {
    const tags = tagsOf(sector);
    if (tags.length === 0) return [];
    this.catchUp();
    return [...this.byLine.values()].filter(
      (control) => control.action === 'colormap' && tags.includes(control.sourceTag),
    );
  }

  private sectorsTagged(tag: number): readonly number[] {
    return (this.sectorTags ??= indexByTag(this.map, 'sector')).get(tag) ?? [];
  }

  private isOverLimit(tag: number, controls: readonly ControlLine[]): boolean {
    if (controls.length <= CONTROL_LIMITS.always) return false;
    return controls.length * this.sectorsTagged(tag).length > CONTROL_LIMITS.timesSectors;
  }

  private catchUp(): void {
    if (this.seenRevision === this.map.revision) return;
    this.seenRevision = this.map.revision;
    const diff = this.takeChanges();
    if (diff.sector.size > 0) this.sectorTags = undefined;
    for (const id of diff.linedef.keys()) this.note(id);
    for (const id of diff.sidedef.keys()) {
      for (const lineId of this.map.linesOfSidedef(id)) this.note(lineId);
    }
  }

  private note(lineId: number): void {
    const { map } = this;
    const line = map.get('linedef', lineId);
    if (this.byLine.delete(lineId)) this.byTag = undefined;
    if (!line?.special || line.sidefront === NONE) return;
    const control = controlOf(
      map.game,
      line,
      map.sidedefOf(lineId, FRONT),
      map.sidedefOf(lineId, BACK),
    );
    if (!control) return;
    this.byLine.set(lineId, { ...control, lineId });
    this.byTag = undefined;
  }

  private index(): Map<number, ControlLine[]> {
    const byTag = new Map<number, ControlLine[]>();
    for (const control of [...this.byLine.values()].sort((a, b) => a.lineId - b.lineId)) {
      remembered(byTag, control.tag, () => []).push(control);
    }
    return byTag;
  }
}

const controlsByMap = new WeakMap<MapDocument, Controls>();

export function controlsOf(map: MapDocument): Controls {
  return remembered(controlsByMap, map, () => new Controls(map));
}
