/** Walks a map's nodes from near to far as the DOS renderer does, counting instead of drawing. */
import { NONE } from '../../base/elements';
import { FIXED_ONE, nodeCount, rootOf } from '../../builders/tree';
import type { Counts } from '../../games/rules/renderer';
import type { Point3 } from '../../geometry/plane';
import { angleOf, fromDegrees, multiply } from './fixed';
import { differ, isShut, MIDDLE, type Scene } from './scene';
import { ClosedColumns, columnOfEnd } from './screen';
import { Walls, type Eye } from './walls';

/** The engine starts with a closed range off each side of the screen. */
const RANGES_AT_FIRST = 2;

export class ViewCounter {
  private readonly eye: Eye = { x: 0, y: 0, z: 0, angle: 0 };
  private readonly closed = new ClosedColumns();
  private readonly walls: Walls;
  /** The far children that are still to be looked at, as node times two plus side. */
  private readonly waiting: Int32Array;
  private ranges = 0;
  private mostRanges = 0;
  /** The columns that `spread` last found. */
  private from = 0;
  private end = 0;

  constructor(
    private readonly scene: Scene,
    limits: Counts,
  ) {
    this.walls = new Walls(scene, this.eye, limits.drawsegs);
    this.waiting = new Int32Array(nodeCount(scene.tree));
  }

  /** What one frame needs. It counts on where the engine would stop. */
  count({ x, y, z }: Point3, angleDegrees: number): Counts {
    const { eye, walls } = this;
    eye.x = (x * FIXED_ONE) | 0;
    eye.y = (y * FIXED_ONE) | 0;
    eye.z = (z * FIXED_ONE) | 0;
    eye.angle = fromDegrees(angleDegrees);
    this.ranges = this.mostRanges = RANGES_AT_FIRST;
    this.closed.clear();
    walls.clear();
    this.walk();
    const { planes, drawsegs, openings } = walls;
    return { visplanes: planes.count, drawsegs, openings, solidsegs: this.mostRanges };
  }

  private walk(): void {
    const { waiting } = this;
    const { tree } = this.scene;
    let depth = 0;
    let child = rootOf(tree);
    for (;;) {
      while (child >= 0) {
        const near = child * 2 + this.sideOf(child);
        waiting[depth++] = near ^ 1;
        child = tree.children[near];
      }
      this.drawSubsector(~child);
      while (depth > 0 && !this.mayShow(waiting[depth - 1])) depth--;
      if (depth === 0) return;
      child = tree.children[waiting[--depth]];
    }
  }

  private sideOf(node: number): number {
    const { partitions } = this.scene;
    const dx = partitions[node * 4 + 2];
    const dy = partitions[node * 4 + 3];
    if (dx === 0) return Number(this.eye.x <= partitions[node * 4] ? dy > 0 : dy < 0);
    if (dy === 0) return Number(this.eye.y <= partitions[node * 4 + 1] ? dx < 0 : dx > 0);
    const x = (this.eye.x - partitions[node * 4]) | 0;
    const y = (this.eye.y - partitions[node * 4 + 1]) | 0;
    if ((dx ^ dy ^ x ^ y) < 0) return (dy ^ x) >>> 31;
    return Number(multiply(y, dx >> 16) >= multiply(dy >> 16, x));
  }

  /** Whether any open column lies between the outermost corners of a child's box. */
  private mayShow(entry: number): boolean {
    const { x, y } = this.eye;
    const { boxes } = this.scene.tree;
    const top = boxes[entry * 4] << 16;
    const bottom = boxes[entry * 4 + 1] << 16;
    const left = boxes[entry * 4 + 2] << 16;
    const right = boxes[entry * 4 + 3] << 16;
    const isWest = x <= left;
    const isEast = !isWest && x >= right;
    const isNorth = y >= top;
    const isSouth = !isNorth && y <= bottom;
    if (!(isWest || isEast || isNorth || isSouth)) return true;
    const leftmost = this.bearingOf(
      isNorth || (isEast && !isSouth) ? right : left,
      isWest || (isNorth && !isEast) ? top : bottom,
    );
    const rightmost = this.bearingOf(
      isSouth || (isEast && !isNorth) ? right : left,
      isEast || (isNorth && !isWest) ? top : bottom,
    );
    if (((leftmost - rightmost) | 0) < 0) return true;
    return this.spread(leftmost, rightmost) && this.closed.nextOpen(this.from, this.end) < this.end;
  }

  private bearingOf(x: number, y: number): number {
    return angleOf((x - this.eye.x) | 0, (y - this.eye.y) | 0);
  }

  /** Finds the columns between two bearings. False if there are none, or they face away. */
  private spread(leftmost: number, rightmost: number): boolean {
    const span = (leftmost - rightmost) | 0;
    if (span < 0) return false;
    this.from = columnOfEnd((leftmost - this.eye.angle) | 0, span, 1);
    this.end = columnOfEnd((rightmost - this.eye.angle) | 0, span, -1);
    return this.from >= 0 && this.from < this.end;
  }

  private drawSubsector(subsector: number): void {
    const { tree, subsectorSectors } = this.scene;
    const sector = subsectorSectors[subsector];
    if (sector === NONE) return;
    this.walls.enter(sector);
    const first = tree.firstSegs[subsector];
    for (let seg = first; seg < first + tree.segCounts[subsector]; seg++) {
      if (tree.segLinedefs[seg] !== NONE) this.drawSeg(seg, sector);
    }
    this.mostRanges = Math.max(this.mostRanges, this.ranges);
  }

  private drawSeg(seg: number, front: number): void {
    const { scene, closed } = this;
    const { vertices, tree } = scene;
    const back = scene.segBacks[seg];
    const isSolid = back === NONE || isShut(scene, front, back);
    const shows =
      isSolid ||
      differ(scene.floors, front, back) ||
      differ(scene.ceilings, front, back) ||
      scene.segTextures[seg] & MIDDLE;
    if (!shows) return;
    const start = tree.segStarts[seg] * 2;
    const finish = tree.segEnds[seg] * 2;
    const bearing = this.bearingOf(vertices[start], vertices[start + 1]);
    if (!this.spread(bearing, this.bearingOf(vertices[finish], vertices[finish + 1]))) return;
    const { end } = this;
    let change = 0;
    for (let from = closed.nextOpen(this.from, end); from < end;) {
      const gapEnd = closed.nextClosed(from, end);
      this.walls.draw(seg, bearing, from, gapEnd);
      if (isSolid) change += closed.close(from, gapEnd);
      from = closed.nextOpen(gapEnd, end);
    }
    // When ranges merge, the engine keeps one more in its list than is left.
    this.ranges += change < 0 ? change + 1 : change;
  }
}
