import { NONE, type Fields, type Point } from '../../base/elements';
import { unlessFaulty } from '../../base/errors';
import { PLANE_PARTS, type PlanePart } from '../../games/rules/slopes';
import { traceSector } from '../../geometry/outlines';
import { heightAt, samePlane } from '../../geometry/plane';
import { planesOf, type Planes } from '../../geometry/planes';
import { sectorsAtVertex } from '../../geometry/slopes/explain';
import {
  HEIGHT_FIELDS,
  slopeCorners,
  type SectorPlane,
  type SectorPlanes,
} from '../../geometry/slopes/own';
import { centreOf } from '../../map/boxes';
import type { Edit } from '../../map/edit';
import { sectorsBeside, verticesOf } from '../elements';
import { cutUp } from './cutUp';
import { equationFields, holdsEquation } from './equations';
import { splitInTheMiddle, splittableLines } from './fourthSide';
import { stopAligning } from './lineSlope';
import { readsVertexHeights, writeVertexHeights } from './vertexHeights';

/** Heights that differ by less look the same. */
const TOLERANCE = 0.05;
const MOST_DISAGREEMENT = 2;

interface Misfit {
  readonly sectorId: number;
  readonly part: PlanePart;
  readonly wanted: SectorPlane;
}

/**
 * Most slopes follow from a sector's shape, so cutting the sector would level or tilt them. This
 * notes them beforehand, and then gives each piece its old plane in whatever way the format allows.
 */
export class SlopeKeeper {
  private readonly planes: Planes;
  /** Undefined for a sector that was level. */
  private readonly noted = new Map<number, Readonly<SectorPlanes> | undefined>();

  constructor(private readonly edit: Edit) {
    this.planes = planesOf(edit.map);
  }

  /** Call this before a sector's lines change. Only the first call for each counts. */
  note(sectorIds: Iterable<number>): void {
    if (this.planes.rules.steps.length === 0) return;
    for (const id of sectorIds) {
      if (id === NONE || this.noted.has(id)) continue;
      const planes = this.planes.of(id);
      this.noted.set(id, (planes.floor.source ?? planes.ceiling.source) && { ...planes });
    }
  }

  /** For a new sector that was cut from a noted one. */
  notePiece(pieceId: number, sectorId: number): void {
    this.noted.set(pieceId, this.noted.get(sectorId));
  }

  /** For a sector that had these slopes somewhere else. */
  want(sectorId: number, slopes: Partial<SectorPlanes>): void {
    this.noted.set(sectorId, { ...this.planes.of(sectorId), ...slopes });
  }

  /** The planes that are further than this from what was noted. */
  misfits(within = TOLERANCE): Misfit[] {
    return PLANE_PARTS.flatMap((part) =>
      this.misfitsAmong([...this.noted.keys()], part, within).map((sectorId) => ({
        sectorId,
        part,
        wanted: this.planesBefore(sectorId)[part],
      })),
    );
  }

  /** The plain heights that meet a sector's slopes at a point, as they were before any cut. */
  heightsMeeting(sectorId: number, point: Point): Fields {
    const planes = this.planesBefore(sectorId);
    const sloped = PLANE_PARTS.filter((part) => planes[part].source);
    return Object.fromEntries(
      sloped.map((part) => [HEIGHT_FIELDS[part], Math.round(heightAt(planes[part], point))]),
    );
  }

  /** Where only cutting it into triangles could keep its slope, a sector that `staysWhole` is level. */
  restore(staysWhole: (sectorId: number) => boolean = () => false): void {
    this.pinAll(staysWhole);
    const stubborn = this.misfits(MOST_DISAGREEMENT).filter(({ part, wanted }) =>
      holdsEquation(this.edit.map.game, part, wanted),
    );
    for (const { sectorId } of stubborn) this.freeFromCorners(sectorId);
    if (stubborn.length > 0) this.pinAll(staysWhole);
  }

  /** For a triangle whose corners cannot have the heights that it needs, as beside a cliff. */
  private freeFromCorners(sectorId: number): void {
    const { map } = this.edit;
    if (!slopeCorners(map, sectorId)) return;
    const lines = splittableLines(map, sectorId);
    const sparesTerrain = (lineId: number): boolean =>
      sectorsBeside(map, [lineId]).every((id) => id === sectorId || !slopeCorners(map, id));
    const lineId = lines.find(sparesTerrain) ?? lines.at(-1);
    if (lineId === undefined) return;
    this.note(sectorsBeside(map, [lineId]));
    splitInTheMiddle(this.edit, lineId);
  }

  private pinAll(staysWhole: (sectorId: number) => boolean): void {
    for (const part of PLANE_PARTS) {
      // A corner's new height bends the other triangles at it, whose own corners then need theirs.
      let waiting = [...this.noted.keys()];
      while (waiting.length > 0) {
        waiting = this.liftCorners(
          this.misfitsAmong(waiting, part).flatMap((id) => this.pin(id, part, staysWhole)),
          part,
        );
      }
    }
  }

  private misfitsAmong(
    sectorIds: readonly number[],
    part: PlanePart,
    within = TOLERANCE,
  ): number[] {
    return sectorIds.filter((id) => {
      const wanted = this.noted.get(id)?.[part];
      return wanted?.source && !this.fits(id, part, wanted, within);
    });
  }

  private planesBefore(sectorId: number): Readonly<SectorPlanes> {
    return this.noted.get(sectorId) ?? this.planes.of(sectorId);
  }

  private fits(sectorId: number, part: PlanePart, wanted: SectorPlane, within: number): boolean {
    const { map } = this.edit;
    if (map.sidedefsOfSector(sectorId).length === 0) return true;
    const now = this.planes.of(sectorId)[part];
    if (samePlane(now, wanted)) return true;
    const agrees = (corner: Point): boolean =>
      Math.abs(heightAt(now, corner) - heightAt(wanted, corner)) < within;
    return map.linesOfSector(sectorId).every((id) => map.endsOf(id)?.every(agrees) ?? true);
  }

  /** Writes an equation if that will do. Otherwise returns the triangles that need vertex heights. */
  private pin(
    sectorId: number,
    part: PlanePart,
    staysWhole: (sectorId: number) => boolean,
  ): number[] {
    const { edit } = this;
    const { map } = edit;
    const plane = this.planesBefore(sectorId)[part];
    const wasTerrain = plane.source?.kind === 'vertex-heights';
    const corners = slopeCorners(map, sectorId);
    const hasHeight = (id: number): boolean => this.planes.vertexHeight(id, part) !== undefined;
    if (corners && (wasTerrain || corners.some(hasHeight))) return [sectorId];
    if (holdsEquation(map.game, part, plane)) {
      if (!wasTerrain) stopAligning(edit, sectorId, part);
      edit.set('sector', sectorId, equationFields(part, plane));
      return [];
    }
    if (!wasTerrain || !readsVertexHeights(map.game) || !traceSector(map, sectorId).closed)
      return [];
    const box = staysWhole(sectorId) && map.boxOf('sector', sectorId);
    if (box) {
      edit.set('sector', sectorId, {
        [HEIGHT_FIELDS[part]]: Math.round(heightAt(plane, centreOf(box))),
      });
      return [];
    }
    const triangles = unlessFaulty(() => cutUp(edit, sectorId)) ?? [];
    for (const id of triangles) this.notePiece(id, sectorId);
    return triangles;
  }

  /**
   * A corner gets a height if it has none, and if the triangles at it want the same. One that was
   * just made from void or level floor has no say. Returns the triangles at those that got one.
   */
  private liftCorners(triangles: readonly number[], part: PlanePart): number[] {
    const { map } = this.edit;
    const heights = new Map<number, number>();
    const bent = new Set<number>();
    for (const id of verticesOf(map, 'sector', triangles)) {
      if (this.planes.vertexHeight(id, part) !== undefined) continue;
      const around = sectorsAtVertex(map, id).filter((sector) => slopeCorners(map, sector));
      const wishes = around
        .filter((sector) => !this.noted.has(sector) || this.noted.get(sector)?.[part].source)
        .map((sector) => heightAt(this.planesBefore(sector)[part], map.need('vertex', id)));
      // Rounding puts a new vertex a little off the edge that two triangles shared.
      if (Math.max(...wishes) - Math.min(...wishes) > MOST_DISAGREEMENT) continue;
      heights.set(id, wishes[0]);
      for (const sector of around) bent.add(sector);
    }
    if (heights.size === 0 || !readsVertexHeights(map.game)) return [];
    this.note(bent);
    writeVertexHeights(this.edit, part, heights);
    return [...bent];
  }
}
