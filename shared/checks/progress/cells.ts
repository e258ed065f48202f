/**
 * A map as cells joined by passages. Sectors alone would not do: one sector can lie on both sides
 * of a row of bars, or in two distant places. So each is cut into Delaunay triangles, whose short
 * edges are just the gaps that a player may not fit through.
 */
import { BACK, FRONT, NONE, type Box, type Point, type Side } from '../../base/elements';
import { unlessFaulty } from '../../base/errors';
import { remembered } from '../../base/remembered';
import { meshOf, type Mesh } from '../../edit/slopes/mesh';
import { sectorAt } from '../../geometry/locate';
import { along, distance, fractionAlong } from '../../geometry/measure';
import { traceEdges } from '../../geometry/outlines';
import { rightness } from '../../geometry/predicates';
import { boxAround, boxOfPoints } from '../../map/boxes';
import { PackedBoxes } from '../../map/packedBoxes';
import type { MapStore } from '../../map/store';
import type { SideIndex, Sides } from '../sides';
import type { Cell, CellSet } from './cell';

/** With so few lines a sector has nothing to squeeze past. */
const MOST_LINES_IN_ONE_CELL = 4;
const WIDEST_IN_ONE_CELL = 64;
const MOST_CELLS_WITHOUT_INDEX = 256;

export class Cells {
  count = 0;
  private readonly bySector: Cell[][];
  /** By SideIndex. */
  private readonly bySide: (Cell | undefined)[];
  private readonly indexes = new Map<number, PackedBoxes>();

  constructor(
    private readonly map: MapStore,
    private readonly sides: Sides,
  ) {
    // Filled beforehand, since writing far past the end would make these slow to index.
    this.bySector = Array.from(map.table('sector'), () => []);
    this.bySide = new Array(map.table('linedef').length * 2).fill(undefined);
    const whole = map.ids('sector').filter((sector) => !this.cutUp(sector));
    for (const sector of whole) this.keepWhole(sector);
    map.each('linedef', ({ v1, v2 }, line) =>
      this.join(this.beside(line, FRONT), this.beside(line, BACK), v1, v2, line),
    );
    for (const sector of whole) this.joinSurroundings(sector);
  }

  of(sector: number): readonly Cell[] {
    return this.bySector[sector] ?? [];
  }

  beside(line: number, side: Side): Cell | undefined {
    return this.bySide[line * 2 + side];
  }

  at(point: Point, sector = sectorAt(this.map, point)): Cell | undefined {
    const cells = this.of(sector);
    const holds = ({ corners }: Cell): boolean =>
      !corners || corners.every((corner, i) => rightness(corner, corners[(i + 1) % 3], point) >= 0);
    const gapTo = ({ corners = [] }: Cell): number =>
      Math.min(...corners.map((corner) => distance(corner, point)));
    return this.near(point, sector).find(holds) ?? cells.toSorted((a, b) => gapTo(a) - gapTo(b))[0];
  }

  /** The one-sided linedefs that face into some cells. */
  wallsAround(cells: CellSet): number[] {
    return this.map.ids('linedef').filter((line) => {
      const cell = this.beside(line, FRONT);
      return cell && cells.has(cell) && this.sides.sectorOf(line, BACK) === NONE;
    });
  }

  /** Those of a sector's cells that may hold a point. */
  private near(point: Point, sector: number): readonly Cell[] {
    const cells = this.of(sector);
    if (cells.length <= MOST_CELLS_WITHOUT_INDEX) return cells;
    const boxes = (): Box[] => cells.flatMap(({ corners = [] }) => boxOfPoints(corners) ?? []);
    const found = remembered(this.indexes, sector, () => new PackedBoxes(boxes()));
    return found
      .search(boxAround(point))
      .sort((a, b) => a - b)
      .map((index) => cells[index]);
  }

  private newCell(sector: number, corners?: readonly Point[]): Cell {
    const cell = { index: this.count++, sector, corners, passages: [], lastSearch: 0 };
    this.bySector[sector].push(cell);
    return cell;
  }

  private keepWhole(sector: number): void {
    const cell = this.newCell(sector);
    for (const side of this.sides.facing(sector)) this.bySide[side] = cell;
  }

  /** Its vertices, in the order that has its sector on the right. */
  private edgeOf(side: SideIndex): number[] {
    const { v1, v2 } = this.map.need('linedef', side >> 1);
    return side % 2 === FRONT ? [v1, v2] : [v2, v1];
  }

  /** Small and in one piece. The two sills of a door are often one small sector. */
  private isTiny(sector: number): boolean {
    const { starts } = this.sides;
    const box = boxOfPoints(this.sides.facing(sector).map((side) => starts[side]));
    if (box && Math.max(box.maxX - box.minX, box.maxY - box.minY) > WIDEST_IN_ONE_CELL)
      return false;
    return traceEdges(this.sides.edgesOf(sector)).loops.filter(({ area }) => area > 0).length <= 1;
  }

  /** False for a small sector, and for one that is open or crosses itself. */
  private cutUp(sector: number): boolean {
    const sides = this.sides.facing(sector);
    if (sides.length <= MOST_LINES_IN_ONE_CELL || this.isTiny(sector)) return false;
    const edges = sides.map((side) => this.edgeOf(side));
    const mesh = unlessFaulty(() => meshOf(this.map, sector, edges, []));
    if (mesh) this.addMesh(sector, mesh);
    return mesh !== undefined;
  }

  private addMesh(sector: number, { triangles, borders, twins }: Mesh): void {
    const sides = this.sides.facing(sector);
    const cellsAtEdges: Cell[] = [];
    for (const triangle of triangles) {
      const first = cellsAtEdges.length;
      let wallAt = NONE;
      for (let i = 2; i >= 0; i--) {
        const border = borders[first + i];
        if (border !== NONE && this.sides.sectorOf(sides[border] >> 1, BACK) === NONE) wallAt = i;
      }
      this.addTriangle(sector, triangle, wallAt, cellsAtEdges);
      for (let i = 0; i < 3; i++) {
        const cell = cellsAtEdges[first + i];
        const twin = twins[first + i];
        if (borders[first + i] !== NONE) this.bySide[sides[borders[first + i]]] = cell;
        else if (twin !== NONE)
          this.join(cell, cellsAtEdges[twin], triangle[i], triangle[(i + 1) % 3], NONE);
      }
    }
  }

  /**
   * Adds the cell at each of its edges to a list. Where a corner comes close to the wall opposite,
   * the gap between them is no edge of any triangle, so the triangle is halved there.
   */
  private addTriangle(
    sector: number,
    triangle: readonly number[],
    wallAt: number,
    cellsAtEdges: Cell[],
  ): void {
    const corners = triangle.map((id) => this.map.need('vertex', id));
    const halves = wallAt === NONE ? undefined : this.halve(sector, corners, triangle, wallAt);
    const cell = halves?.[0] ?? this.newCell(sector, corners);
    for (let edge = 0; edge < 3; edge++) {
      cellsAtEdges.push(halves && edge === (wallAt + 1) % 3 ? halves[1] : cell);
    }
  }

  private halve(
    sector: number,
    corners: readonly Point[],
    triangle: readonly number[],
    wallAt: number,
  ): Cell[] | undefined {
    const a = corners[wallAt];
    const b = corners[(wallAt + 1) % 3];
    const apex = corners[(wallAt + 2) % 3];
    const share = fractionAlong(a, b, apex);
    if (share <= 0 || share >= 1) return undefined;
    const foot = along(a, b, share);
    if (distance(foot, apex) > WIDEST_IN_ONE_CELL) return undefined;
    const first = this.newCell(sector, [a, foot, apex]);
    const second = this.newCell(sector, [foot, b, apex]);
    link(first, second, apex, foot, triangle[(wallAt + 2) % 3], NONE, NONE);
    return [first, second];
  }

  /** A self-referencing sector shares no line with the room that it stands in. */
  private joinSurroundings(sector: number): void {
    const { map, sides } = this;
    for (const side of sides.facing(sector)) {
      const line = side >> 1;
      if (sides.sectorOf(line, FRONT) !== sides.sectorOf(line, BACK)) continue;
      const { v1, v2 } = map.need('linedef', line);
      const [a, b] = [map.need('vertex', v1), map.need('vertex', v2)];
      const length = distance(a, b);
      if (length === 0) continue;
      const { x, y } = along(a, b, 0.5);
      const nudge = (side % 2 === FRONT ? 1 : -1) / length;
      const beside = this.at({ x: x + (b.y - a.y) * nudge, y: y - (b.x - a.x) * nudge });
      this.join(this.of(sector)[0], beside, v1, v2, line);
    }
  }

  private join(
    one: Cell | undefined,
    other: Cell | undefined,
    v1: number,
    v2: number,
    line: number,
  ): void {
    if (!one || !other || one === other) return;
    const vertices = this.map.table('vertex');
    const start = vertices[v1];
    const end = vertices[v2];
    if (start && end) link(one, other, start, end, v1, v2, line);
  }
}

function link(
  one: Cell,
  other: Cell,
  start: Point,
  end: Point,
  v1: number,
  v2: number,
  line: number,
): void {
  one.passages.push({ from: one, to: other, start, end, v1, v2, line });
  other.passages.push({ from: other, to: one, start, end, v1, v2, line });
}
