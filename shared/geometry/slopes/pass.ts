import { NONE, type Point } from '../../base/elements';
import type { PlanePart, SlopeRules } from '../../games/rules/slopes';
import { numberIn } from '../../map/fields';
import type { MapDocument } from '../../map/document';
import { sectorAt } from '../locate';
import type { Plane } from '../plane';
import {
  cornerPlane,
  plainHeight,
  slopeCorners,
  VERTEX_HEIGHT_FIELDS,
  writtenPlane,
  type SectorPlane,
  type SectorPlanes,
  type SlopeSource,
} from './own';

/**
 * The state of an engine's walk over a map's slope lines and things. It holds only the sectors
 * that those involve; any other sector is worked out from its own fields when it is asked for.
 */
export class SlopePass {
  readonly involved = new Map<number, SectorPlanes>();
  /** Heights that things give to vertices, by vertex id. */
  readonly thingHeights = { floor: new Map<number, number>(), ceiling: new Map<number, number>() };
  /** A slope thing stands in the void or looks for a vertex, so any new geometry may matter. */
  hasStrayThing = false;
  /** Slope lines that name a thing which is not there. */
  readonly unmadeLines = new Set<number>();
  private areVerticesApplied = false;

  constructor(
    readonly map: MapDocument,
    readonly rules: SlopeRules,
  ) {}

  /** The planes that a sector has at this point of the pass, if no line or thing has set them. */
  ownPlanes(sectorId: number): SectorPlanes {
    const sector = this.map.get('sector', sectorId);
    const planes = {
      floor: writtenPlane(sector, 'floor', this.rules),
      ceiling: writtenPlane(sector, 'ceiling', this.rules),
    };
    if (this.areVerticesApplied) this.bendByVertices(sectorId, planes);
    return planes;
  }

  planesOf(sectorId: number): SectorPlanes {
    const planes = this.involved.get(sectorId) ?? this.ownPlanes(sectorId);
    this.involved.set(sectorId, planes);
    return planes;
  }

  plainHeight(sectorId: number, part: PlanePart): number {
    this.planesOf(sectorId);
    return plainHeight(this.map.get('sector', sectorId), part);
  }

  sectorUnder(point: Point): number {
    const sectorId = sectorAt(this.map, point);
    if (sectorId === NONE) this.hasStrayThing = true;
    else this.planesOf(sectorId);
    return sectorId;
  }

  set(sectorId: number, part: PlanePart, plane: Plane | undefined, source: SlopeSource): void {
    if (sectorId === NONE) return;
    const planes = this.planesOf(sectorId);
    if (plane) planes[part] = { ...plane, source };
  }

  /** Copies the plane of the first of `sources` that the engine accepts. */
  copy(sources: readonly number[], targetId: number, part: PlanePart, by: SlopeSource): void {
    if (targetId === NONE) return;
    const isFilling = this.rules.copiesOnlyFill;
    const candidates = (isFilling ? sources : sources.slice(0, 1)).filter((id) => id !== NONE);
    const plane: SectorPlane | undefined = candidates
      .map((id) => this.planesOf(id)[part])
      .find((candidate) => !isFilling || candidate.source);
    const isTaken = isFilling && this.planesOf(targetId)[part].source;
    this.set(targetId, part, isTaken ? undefined : plane, by);
  }

  applyVertexHeights(): void {
    this.areVerticesApplied = true;
    for (const [sectorId, planes] of this.involved) this.bendByVertices(sectorId, planes);
  }

  vertexHeight(vertexId: number, part: PlanePart): number | undefined {
    const vertex = this.rules.vertexFields ? this.map.get('vertex', vertexId) : undefined;
    const height = vertex ? numberIn(vertex, VERTEX_HEIGHT_FIELDS[part], NaN) : NaN;
    return Number.isNaN(height) ? this.thingHeights[part].get(vertexId) : height;
  }

  private bendByVertices(sectorId: number, planes: SectorPlanes): void {
    const corners = slopeCorners(this.map, sectorId);
    if (!corners) return;
    planes.floor = this.planeOver(sectorId, corners, 'floor') ?? planes.floor;
    planes.ceiling = this.planeOver(sectorId, corners, 'ceiling') ?? planes.ceiling;
  }

  /** A corner without a height takes the sector's plain height. */
  private planeOver(
    sectorId: number,
    corners: readonly number[],
    part: PlanePart,
  ): SectorPlane | undefined {
    const a = this.vertexHeight(corners[0], part);
    const b = this.vertexHeight(corners[1], part);
    const c = this.vertexHeight(corners[2], part);
    if ((a ?? b ?? c) === undefined) return undefined;
    const plain = plainHeight(this.map.get('sector', sectorId), part);
    return cornerPlane(this.map, corners, [a ?? plain, b ?? plain, c ?? plain]);
  }
}
