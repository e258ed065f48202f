import { NONE, type Linedef, type Point, type Sector, type Thing } from '../base/elements';
import { remembered } from '../base/remembered';
import {
  slopeRules,
  type PlanePart,
  type SlopeLine,
  type SlopeRules,
  type SlopeStep,
  type SlopeThing,
} from '../games/rules/slopes';
import { diffSize, type MapDiff } from '../map/diff';
import type { MapDocument } from '../map/document';
import { argOf, numberIn } from '../map/fields';
import { indexByTag, tagsOf } from '../map/tags';
import { touchedBy } from '../map/touched';
import { sectorAt } from './locate';
import { heightAt } from './plane';
import { anchorOf, slopeByAnchors, type AnchorContext } from './slopes/anchors';
import { applySlopeLine } from './slopes/lines';
import type { SectorPlane, SectorPlanes } from './slopes/own';
import { SlopePass } from './slopes/pass';
import { applySlopeThing, cornerOf } from './slopes/things';

const STEP_OF_ACTION: Record<'line' | 'thing', Record<string, SlopeStep | undefined>> = {
  line: { align: 'slope-lines', 'three-things': 'slope-lines', copy: 'copy-lines' },
  thing: {
    'point-line': 'slope-things',
    tilt: 'slope-things',
    vavoom: 'slope-things',
    vertex: 'slope-things',
    copy: 'copy-things',
  },
};

/**
 * Every floor and ceiling of a map, as its game slopes them. Answers are current even in the middle
 * of a transaction. An edit costs only the sectors that it touches, unless one of those is
 * involved with a slope line or thing; then those lines and things are gone through again.
 */
export class Planes {
  readonly rules: SlopeRules;
  private readonly takeChanges: () => MapDiff;
  private seenRevision: number;
  private readonly slopeLines = new Map<number, SlopeLine>();
  private readonly slopeThings = new Map<number, SlopeThing>();
  private readonly anchoredSectors = new Set<number>();
  private pass: SlopePass | undefined;
  private readonly own: (SectorPlanes | undefined)[] = [];
  private readonly vertices = new Map<number, Point[]>();
  private sectorTags: Map<number, number[]> | undefined;
  private lineTags: Map<number, number[]> | undefined;

  constructor(private readonly map: MapDocument) {
    this.rules = slopeRules(map.game);
    this.takeChanges = map.follow();
    this.seenRevision = map.revision;
    if (this.rules.steps.length === 0) return;
    map.each('linedef', (line, id) => this.noteLine(id, line));
    map.each('thing', (thing, id) => this.noteThing(id, thing));
    map.each('sector', (sector, id) => this.noteSector(id, sector));
  }

  /** The sectors whose planes may depend on other sectors. Replaced whenever any of them change. */
  get linked(): ReadonlyMap<number, Readonly<SectorPlanes>> {
    return this.current().involved;
  }

  /** Slope lines that name a thing which is not there. */
  get unmadeLines(): ReadonlySet<number> {
    return this.current().unmadeLines;
  }

  of(sectorId: number): Readonly<SectorPlanes> {
    const pass = this.current();
    return pass.involved.get(sectorId) ?? (this.own[sectorId] ??= pass.ownPlanes(sectorId));
  }

  floor(sectorId: number): SectorPlane {
    return this.of(sectorId).floor;
  }

  ceiling(sectorId: number): SectorPlane {
    return this.of(sectorId).ceiling;
  }

  /** The height that a field or a vertex-height thing gives a vertex, if the game reads one. */
  vertexHeight(vertexId: number, part: PlanePart): number | undefined {
    return this.current().vertexHeight(vertexId, part);
  }

  /** The height of a thing's feet. Pass the sector that it stands in if that is known. */
  thingZ(thingId: number, knownSectorId?: number): number {
    const thing = this.map.need('thing', thingId);
    const height = numberIn(thing, 'height');
    const sectorId = knownSectorId ?? sectorAt(this.map, thing);
    const action = this.slopeThings.get(thingId)?.action;
    const isAbsolute = thing.absolutez || action === 'vertex' || action === 'vavoom';
    if (isAbsolute || sectorId === NONE) return height;
    const spec = this.map.game.things.get(thing.type);
    const { floor, ceiling } = this.of(sectorId);
    if (Boolean(spec?.hangs) === Boolean(thing.flip)) return heightAt(floor, thing) + height;
    return (
      heightAt(ceiling, thing) - height - (spec?.height ?? 0) * numberIn(thing, 'mobjscale', 1)
    );
  }

  private current(): SlopePass {
    if (this.seenRevision !== this.map.revision) {
      this.seenRevision = this.map.revision;
      const diff = this.takeChanges();
      if (diffSize(diff) > 0) this.catchUp(diff);
    }
    return (this.pass ??= this.runPass());
  }

  private catchUp(diff: MapDiff): void {
    const touched = touchedBy(this.map, diff);
    let isPassStale = Boolean(this.pass?.hasStrayThing) && touched.linedefs.size > 0;
    for (const id of touched.sectors) {
      this.own[id] = undefined;
      this.vertices.delete(id);
      if (this.pass?.involved.has(id)) isPassStale = true;
    }
    for (const [id, { before, after }] of diff.linedef) {
      const isRetagged = this.lineTags && this.idsOf(before).join() !== this.idsOf(after).join();
      if (isRetagged) this.lineTags = undefined;
      if (this.noteLine(id, after) || isRetagged) isPassStale = true;
    }
    for (const [id, { after }] of diff.thing) if (this.noteThing(id, after)) isPassStale = true;
    for (const [id, { after }] of diff.sector) if (this.noteSector(id, after)) isPassStale = true;
    for (const { before = {}, after = {} } of diff.sector.values()) {
      if (!this.sectorTags || tagsOf(before).join() === tagsOf(after).join()) continue;
      this.sectorTags = undefined;
      isPassStale = true;
    }
    if (isPassStale) this.pass = undefined;
  }

  /** Whether the line is, or was, one that makes slopes. */
  private noteLine(id: number, line: Linedef | undefined): boolean {
    const rule = line?.special ? this.rules.lines[line.special] : undefined;
    if (!rule) return this.slopeLines.delete(id);
    this.slopeLines.set(id, rule);
    return true;
  }

  private noteThing(id: number, thing: Thing | undefined): boolean {
    const rule = thing && this.rules.things[thing.type];
    if (!rule) return this.slopeThings.delete(id);
    this.slopeThings.set(id, rule);
    return true;
  }

  /** A Ring Racers sector can carry the anchoring special itself, as its action. */
  private noteSector(id: number, sector: Sector | undefined): boolean {
    const rule = sector && this.rules.lines[numberIn(sector, 'action')];
    if (rule?.action !== 'anchors') return this.anchoredSectors.delete(id);
    this.anchoredSectors.add(id);
    return true;
  }

  private applyAnchors(
    context: AnchorContext,
    lines: [number, SlopeLine][],
    things: [number, SlopeThing][],
  ): void {
    const anchors = things.flatMap(([id, { action, part }]) =>
      action === 'anchor' ? anchorOf(context, id, part) : [],
    );
    for (const [id, { action }] of lines) {
      if (action === 'anchors') slopeByAnchors(context, anchors, { kind: 'linedef', id });
    }
    for (const id of this.anchoredSectors) slopeByAnchors(context, anchors, { kind: 'sector', id });
  }

  private runPass(): SlopePass {
    const pass = new SlopePass(this.map, this.rules);
    const lines = [...this.slopeLines].sort(([a], [b]) => a - b);
    const things = [...this.slopeThings].sort(([a], [b]) => a - b);
    const context = {
      pass,
      corners: things
        .filter(([, rule]) => rule.action === 'corner')
        .map(([id]) => cornerOf(pass, this.map.need('thing', id))),
      sectorsTagged: (tag: number) =>
        (this.sectorTags ??= indexByTag(this.map, 'sector')).get(tag) ?? [],
      linesTagged: (tag: number) => (this.lineTags ??= this.indexLines()).get(tag) ?? [],
      verticesOf: (sectorId: number) => this.verticesOf(sectorId),
    };
    for (const step of this.rules.steps) {
      if (step === 'vertex-heights') pass.applyVertexHeights();
      if (step === 'anchors') this.applyAnchors(context, lines, things);
      for (const [id, rule] of lines) {
        if (STEP_OF_ACTION.line[rule.action] === step) applySlopeLine(context, id, rule);
      }
      for (const [id, rule] of things) {
        if (STEP_OF_ACTION.thing[rule.action] === step) applySlopeThing(context, id, rule);
      }
    }
    // A sector that leaves the pass later must not fall back on what it had before it joined.
    for (const id of pass.involved.keys()) if (id !== NONE) this.own[id] = undefined;
    return pass;
  }

  private verticesOf(sectorId: number): Point[] {
    const vertices =
      this.vertices.get(sectorId) ??
      this.map.linesOfSector(sectorId).flatMap((id) => this.map.endsOf(id) ?? []);
    this.vertices.set(sectorId, vertices);
    return vertices;
  }

  /** Hexen's format has no field for a line's id; some specials carry it in an argument. */
  private idsOf(line: Linedef | undefined): number[] {
    if (!line || this.map.format !== 'hexen') return tagsOf(line ?? {});
    const arg = this.rules.lineIdArgs?.[line.special ?? 0];
    return arg === undefined ? [] : [argOf(line, arg)].filter(Boolean);
  }

  private indexLines(): Map<number, number[]> {
    const index = new Map<number, number[]>();
    this.map.each('linedef', (line, id) => {
      for (const tag of this.idsOf(line)) remembered(index, tag, () => []).push(id);
    });
    return index;
  }
}

const planesByMap = new WeakMap<MapDocument, Planes>();

export function planesOf(map: MapDocument): Planes {
  return remembered(planesByMap, map, () => new Planes(map));
}
