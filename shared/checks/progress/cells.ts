/**
 * A map as cells joined by passages. Sectors alone would not do: one sector can lie on both sides
 * of a row of bars, or in two distant places. So each is cut into Delaunay triangles, whose short
 * edges are just the gaps that a player may not fit through.
 */
import { BACK, FRONT, NONE, SIDES, type Point, type Side } from '../../base/elements';
import { unlessFaulty } from '../../base/errors';
import { meshOf } from '../../edit/slopes/mesh';
import { sectorAt } from '../../geometry/locate';
import { along, distance, fractionAlong } from '../../geometry/measure';
import { rightness } from '../../geometry/predicates';
import type { MapStore } from '../../map/store';

interface Wall {
  readonly line: number;
  readonly side: Side;
}

export interface Cell {
  readonly sector: number;
  /** A clockwise triangle; absent where the cell is its whole sector. */
  readonly corners?: readonly Point[];
  readonly passages: Passage[];
  /** The linedef sides that face into it. */
  readonly walls: Wall[];
}

/** One way across the edge between two cells. */
export interface Passage {
  readonly from: Cell;
  readonly to: Cell;
  readonly ends: readonly [Point, Point];
  readonly vertices: readonly number[];
  /** NONE for an edge within a sector. */
  readonly line: number;
}

/** With so few lines a sector has nothing to squeeze past. */
const MOST_LINES_IN_ONE_CELL = 4;
const WIDEST_IN_ONE_CELL = 64;

export class Cells {
  private readonly bySector: Cell[][];
  /** By linedef id times two, plus the side. */
  private readonly bySide: (Cell | undefined)[];

  constructor(private readonly map: MapStore) {
    // Filled beforehand, since writing far past the end would make these slow to index.
    this.bySector = Array.from(map.table('sector'), () => []);
    this.bySide = new Array(map.table('linedef').length * 2).fill(undefined);
    const whole = map.ids('sector').filter((sector) => !this.cutUp(sector));
    for (const sector of whole) this.keepWhole(sector);
    map.each('linedef', (_, line) =>
      this.join(this.beside(line, FRONT), this.beside(line, BACK), line),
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
    return cells.find(holds) ?? cells.toSorted((a, b) => gapTo(a) - gapTo(b))[0];
  }

  private sidesOf(sector: number): Wall[] {
    const sides: Wall[] = [];
    for (const line of this.map.linesOfSector(sector)) {
      if (!this.map.endsOf(line)) continue;
      for (const side of SIDES)
        if (this.map.sectorOf(line, side) === sector) sides.push({ line, side });
    }
    return sides;
  }

  private face(cell: Cell, wall: Wall): void {
    cell.walls.push(wall);
    this.bySide[wall.line * 2 + wall.side] = cell;
  }

  private keepWhole(sector: number): void {
    const cell: Cell = { sector, passages: [], walls: [] };
    this.bySector[sector] = [cell];
    for (const wall of this.sidesOf(sector)) this.face(cell, wall);
  }

  private isTiny(sector: number): boolean {
    const box = this.map.boxOf('sector', sector);
    return !box || Math.max(box.maxX - box.minX, box.maxY - box.minY) <= WIDEST_IN_ONE_CELL;
  }

  /** False for a small sector, and for one that is open or crosses itself. */
  private cutUp(sector: number): boolean {
    const { map } = this;
    const sides = this.sidesOf(sector);
    if (sides.length <= MOST_LINES_IN_ONE_CELL || this.isTiny(sector)) return false;
    const edges = sides.map(({ line, side }) => {
      const { v1, v2 } = map.need('linedef', line);
      return side === FRONT ? [v1, v2] : [v2, v1];
    });
    const mesh = unlessFaulty(() => meshOf(map, sector, edges, []));
    if (!mesh) return false;

    const keyOf = (from: number, to: number): number => from * map.table('vertex').length + to;
    const walls = new Map(mesh.edges.map(([from, to], index) => [keyOf(from, to), sides[index]]));
    const awaited = new Map<number, Cell>();
    this.bySector[sector] = mesh.triangles.flatMap((triangle) => {
      const edgeWalls = triangle.map((from, i) => walls.get(keyOf(from, triangle[(i + 1) % 3])));
      const cells = this.cellsOf(sector, triangle, edgeWalls);
      triangle.forEach((from, i) => {
        const [to, wall] = [triangle[(i + 1) % 3], edgeWalls[i]];
        if (wall) return this.face(cells[i], wall);
        this.join(cells[i], awaited.get(keyOf(from, to)), NONE, [from, to]);
        awaited.set(keyOf(to, from), cells[i]);
      });
      return [...new Set(cells)];
    });
    return true;
  }

  /**
   * The cell at each edge of a triangle. Where a corner comes close to the wall opposite, the gap
   * between them is no edge of any triangle, so the triangle is halved there.
   */
  private cellsOf(
    sector: number,
    triangle: readonly number[],
    walls: readonly (Wall | undefined)[],
  ): Cell[] {
    const corners = triangle.map((id) => this.map.need('vertex', id));
    const cellOf = (...points: Point[]): Cell => ({
      sector,
      corners: points,
      passages: [],
      walls: [],
    });
    const at = walls.findIndex((wall) => wall && this.map.sectorOf(wall.line, BACK) === NONE);
    const [a, b, apex] = [0, 1, 2].map((step) => corners[(Math.max(at, 0) + step) % 3]);
    const share = fractionAlong(a, b, apex);
    const foot = along(a, b, share);
    if (at < 0 || share <= 0 || share >= 1 || distance(foot, apex) > WIDEST_IN_ONE_CELL) {
      return new Array(3).fill(cellOf(...corners));
    }
    const [first, second] = [cellOf(a, foot, apex), cellOf(foot, b, apex)];
    link(first, second, { ends: [apex, foot], vertices: [triangle[(at + 2) % 3]], line: NONE });
    return [0, 1, 2].map((edge) => (edge === (at + 1) % 3 ? second : first));
  }

  /** A self-referencing sector shares no line with the room that it stands in. */
  private joinSurroundings(sector: number): void {
    const [cell] = this.of(sector);
    for (const { line, side } of cell.walls) {
      const [a, b] = this.map.endsOf(line) ?? [];
      const length = a && b && distance(a, b);
      if (!length || this.map.sectorOf(line, FRONT) !== this.map.sectorOf(line, BACK)) continue;
      const { x, y } = along(a, b, 0.5);
      const nudge = (side === FRONT ? 1 : -1) / length;
      this.join(cell, this.at({ x: x + (b.y - a.y) * nudge, y: y - (b.x - a.x) * nudge }), line);
    }
  }

  private join(
    one: Cell | undefined,
    other: Cell | undefined,
    line: number,
    edge?: number[],
  ): void {
    if (!one || !other || one === other) return;
    const linedef = this.map.get('linedef', line);
    const vertices = edge ?? [linedef?.v1 ?? NONE, linedef?.v2 ?? NONE];
    const ends = [
      this.map.need('vertex', vertices[0]),
      this.map.need('vertex', vertices[1]),
    ] as const;
    link(one, other, { ends, vertices, line });
  }
}

function link(
  one: Cell,
  other: Cell,
  { ends, vertices, line }: Omit<Passage, 'from' | 'to'>,
): void {
  one.passages.push({ from: one, to: other, ends, vertices, line });
  other.passages.push({ from: other, to: one, ends, vertices, line });
}

/** Spreads from `start` through the passages that `allows`, until `isGoal` accepts a cell. */
export function search(
  start: Cell,
  allows: (passage: Passage) => boolean,
  isGoal: (cell: Cell) => boolean,
): boolean {
  const seen = new Set([start]);
  for (const cell of seen) {
    if (isGoal(cell)) return true;
    for (const passage of cell.passages)
      if (!seen.has(passage.to) && allows(passage)) seen.add(passage.to);
  }
  return false;
}
