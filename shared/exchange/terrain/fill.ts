import { BACK, FRONT, NONE, type Fields, type Point, type Sector } from '../../base/elements';
import { InputError } from '../../base/errors';
import { remembered } from '../../base/remembered';
import { linesOf } from '../../edit/elements';
import { roundToFormat } from '../../edit/precision';
import { bothSides, sectorFaced, opposite, sideKey, type SideKey } from '../../edit/sides';
import { splitThrough } from '../../edit/split';
import { fillParts, setSideAt } from '../../edit/walls';
import type { PlanePart } from '../../games/rules/slopes';
import { sectorAt } from '../../geometry/locate';
import { distance } from '../../geometry/measure';
import { planeThrough, type Plane, type Point3 } from '../../geometry/plane';
import { EQUATION_FIELDS, VERTEX_HEIGHT_FIELDS } from '../../geometry/slopes/own';
import { withFields } from '../../map/diff';
import type { Edit } from '../../map/edit';
import type { HeightField } from './heightField';
import { middleOfTriangle, triangulate, type Edge, type Triangle } from './mesh';
import { peakAt, refine, type Accuracy } from './simplify';

export interface Terrain {
  /** One for each triangle. */
  readonly sectors: number[];
  /** The most by which they miss a sample, in map units. */
  readonly error: number;
}

/** Fields for one triangle, over those of the sector that it is cut from. */
export type Dressing = (plane: Plane, middle: Point, sector: Sector) => Fields;

/** Turns triangles into sectors. Its mesh is already exact, so nothing needs stitching. */
class Builder {
  private readonly vertexIds = new Map<Point3, number>();
  /** The sides of the old lines' pieces, by the vertices that they run between. */
  private readonly sides = new Map<string, SideKey>();

  constructor(
    private readonly edit: Edit,
    private readonly part: PlanePart,
    private readonly lineIds: readonly number[],
  ) {}

  /** The first triangles, whose corners are the map's own vertices. */
  start(sectors: ReadonlySet<number>, field: HeightField): Triangle<Point3>[] {
    const { map } = this.edit;
    const corners: Point3[] = [];
    const indexByPlace = new Map<string, number>();
    const indexOf = (id: number): number => {
      const vertex = map.need('vertex', id);
      return remembered(indexByPlace, `${vertex.x} ${vertex.y}`, () => {
        const peak = peakAt(field, vertex);
        this.vertexIds.set(peak, id);
        this.edit.set('vertex', id, { [VERTEX_HEIGHT_FIELDS[this.part]]: peak.z });
        return corners.push(peak) - 1;
      });
    };
    const lines = this.lineIds.map((id) => {
      const { v1, v2 } = map.need('linedef', id);
      const ends = [indexOf(v1), indexOf(v2)] as const;
      // Two vertices on one spot become one, so that the slope is the same for all that meet there.
      this.edit.set('linedef', id, {
        v1: this.vertexOf(corners[ends[0]]),
        v2: this.vertexOf(corners[ends[1]]),
      });
      return ends;
    });
    const regionAt = (middle: Point): number => {
      const sector = sectorAt(map, middle);
      return sectors.has(sector) ? sector : NONE;
    };
    try {
      return triangulate(corners, lines, regionAt);
    } catch {
      throw new InputError('lines of the selected sectors cross or touch; check the map first');
    }
  }

  splitOldLines(triangles: readonly Triangle<Point3>[]): void {
    const { map } = this.edit;
    const stops = this.lineIds.map(() => new Set<Point3>());
    for (const { line, from } of triangles.flatMap((triangle) => triangle.edges)) {
      if (line !== NONE && !this.vertexIds.has(from)) stops[line].add(from);
    }
    this.lineIds.forEach((lineId, line) => {
      const start = map.need('vertex', map.need('linedef', lineId).v1);
      const inOrder = [...stops[line]].sort((a, b) => distance(start, a) - distance(start, b));
      const pieces = splitThrough(
        this.edit,
        lineId,
        inOrder.map((corner) => this.vertexOf(corner)),
      );
      for (const key of bothSides(pieces)) {
        const isBetweenSectors = ![key, opposite(key)].some(
          (side) => sectorFaced(map, side) === NONE,
        );
        if (isBetweenSectors) fillParts(this.edit, key, [this.part === 'floor' ? 'bottom' : 'top']);
      }
      for (const piece of pieces) this.noteSides(piece);
    });
  }

  addSectors(triangles: readonly Triangle<Point3>[], dress?: Dressing): number[] {
    const { edit } = this;
    const models = new Map<number, Sector>();
    const noEquation = Object.fromEntries(
      EQUATION_FIELDS[this.part].map((name) => [name, undefined]),
    );
    const sectors = new Map<Triangle<Point3>, number>();
    for (const triangle of triangles) {
      const { region, corners } = triangle;
      const isFirst = !models.has(region);
      const model = remembered(models, region, () =>
        withFields(edit.map.need('sector', region), noEquation),
      );
      const plane = dress && planeThrough(...corners);
      const record = plane
        ? withFields(model, dress(plane, middleOfTriangle(corners), model))
        : model;
      if (isFirst) edit.replace('sector', region, record);
      const sector = isFirst ? region : edit.add('sector', record);
      for (const edge of triangle.edges)
        this.face(edge, sector, edge.twin && sectors.get(edge.twin.triangle));
      sectors.set(triangle, sector);
    }
    return [...sectors.values()];
  }

  /** A new line is made by the second of its two triangles, once both have sectors. */
  private face({ from, to, line }: Edge<Point3>, sector: number, beyond?: number): void {
    const { edit } = this;
    const v1 = this.vertexOf(from);
    const v2 = this.vertexOf(to);
    const oldSide = line === NONE ? undefined : this.sides.get(`${v1} ${v2}`);
    if (oldSide !== undefined) return setSideAt(edit, oldSide, { sector });
    if (beyond === undefined) return;
    const sidefront = edit.add('sidedef', { sector });
    const sideback = edit.add('sidedef', { sector: beyond });
    edit.add('linedef', { v1, v2, sidefront, sideback, twosided: true });
  }

  private noteSides(lineId: number): void {
    const { v1, v2 } = this.edit.map.need('linedef', lineId);
    this.sides.set(`${v1} ${v2}`, sideKey(lineId, FRONT));
    this.sides.set(`${v2} ${v1}`, sideKey(lineId, BACK));
  }

  private vertexOf(corner: Point3): number {
    return remembered(this.vertexIds, corner, () =>
      this.edit.add('vertex', {
        ...roundToFormat(this.edit.map.format, corner),
        [VERTEX_HEIGHT_FIELDS[this.part]]: corner.z,
      }),
    );
  }
}

/** Cuts sectors into triangles whose floors, or ceilings, follow a height field. */
export function fillWithTerrain(
  edit: Edit,
  sectorIds: readonly number[],
  field: HeightField,
  part: PlanePart,
  accuracy: Accuracy,
  dress?: Dressing,
): Terrain {
  const lineIds = linesOf(edit.map, 'sector', sectorIds).filter((id) => edit.map.endsOf(id));
  const builder = new Builder(edit, part, lineIds);
  const start = builder.start(new Set(sectorIds), field);
  if (start.length === 0) throw new InputError('the selected sectors have no area');
  if (start.some(({ edges }) => edges.some((edge) => !edge.twin && edge.line === NONE))) {
    throw new InputError('one of the selected sectors is not closed');
  }
  const { triangles, error } = refine(start, field, accuracy);
  builder.splitOldLines(triangles);
  return { sectors: builder.addSectors(triangles, dress), error };
}
