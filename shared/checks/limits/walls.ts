/** What drawing a stretch of wall uses up: visplanes above and below it, and openings for sprites. */
import { NONE } from '../../base/elements';
import { FIXED_ONE } from '../../builders/tree';
import { clamp } from '../../geometry/measure';
import { divide, lengthOf, multiply, QUARTER_TURN, sine } from './fixed';
import { differ, isShut, LOWER, MIDDLE, UPPER, type Scene } from './scene';
import { COLUMN_ANGLES, HALF_WIDTH_FIXED, HEIGHT, WIDTH } from './screen';
import { Visplanes } from './visplanes';

/** In fixed point, with the angle as a fraction of a turn. */
export interface Eye {
  x: number;
  y: number;
  z: number;
  angle: number;
}

/** Rows are tracked with 12 bits of fraction. */
const ROW_BITS = 12;
const ROUND_UP = (1 << ROW_BITS) - 1;
const MIDDLE_ROW = (HEIGHT / 2) << ROW_BITS;
const SMALLEST_SCALE = 256;
const LARGEST_SCALE = 64 * FIXED_ONE;

export class Walls {
  drawsegs = 0;
  openings = 0;
  readonly planes: Visplanes;
  /** For each column, the first and last row that nearer walls have left open. */
  private readonly firstRows = new Int16Array(WIDTH);
  private readonly lastRows = new Int16Array(WIDTH);
  /** The sector that is being drawn, and its planes: NONE for one that faces away. */
  private front = NONE;
  private floorPlane = NONE;
  private ceilingPlane = NONE;
  /** Of the stretch that is being drawn, at its first column. */
  private scale = 0;
  private scaleStep = 0;

  constructor(
    private readonly scene: Scene,
    private readonly eye: Eye,
    private readonly mostDrawsegs: number,
  ) {
    this.planes = new Visplanes(scene.planeKindCount, 2 * mostDrawsegs);
  }

  clear(): void {
    this.drawsegs = this.openings = 0;
    this.planes.clear();
    this.firstRows.fill(0);
    this.lastRows.fill(HEIGHT - 1);
  }

  /** Its planes are claimed even if none of its walls turns out to be in view. */
  enter(sector: number): void {
    const { floors, ceilings } = this.scene;
    const showsFloor = floors.heights[sector] < this.eye.z;
    const showsCeiling = ceilings.heights[sector] > this.eye.z || ceilings.isSky[sector];
    this.front = sector;
    this.floorPlane = showsFloor ? this.planes.first(floors.planeKinds[sector]) : NONE;
    this.ceilingPlane = showsCeiling ? this.planes.first(ceilings.planeKinds[sector]) : NONE;
  }

  /** `bearing` is that of the seg's start from the eye. */
  draw(seg: number, bearing: number, from: number, end: number): void {
    // Past its limit the engine leaves walls out, so they cost no visplanes either.
    if (++this.drawsegs > this.mostDrawsegs) return;
    const { scene, front } = this;
    const { floors, ceilings } = scene;
    const back = scene.segBacks[seg];
    const isSolid = back === NONE || isShut(scene, front, back);
    const joinsSkies = back !== NONE && ceilings.isSky[front] && ceilings.isSky[back];
    const endsCeiling = joinsSkies
      ? ceilings.looks[front] !== ceilings.looks[back]
      : isSolid || differ(ceilings, front, back);
    const marksCeiling = this.ceilingPlane !== NONE && (isSolid || endsCeiling);
    const marksFloor = this.floorPlane !== NONE && (isSolid || differ(floors, front, back));
    if (marksCeiling) this.ceilingPlane = this.planes.withRoom(this.ceilingPlane, from, end);
    if (marksFloor) this.floorPlane = this.planes.withRoom(this.floorPlane, from, end);

    const ceiling = ceilings.heights[joinsSkies ? back : front];
    const floor = floors.heights[front];
    const textures = back === NONE ? 0 : scene.segTextures[seg];
    const upperEnd = textures & UPPER ? Math.min(ceilings.heights[back], ceiling) : ceiling;
    const lowerEnd = textures & LOWER ? Math.max(floors.heights[back], floor) : floor;
    this.project(seg, bearing, from, end);
    this.sweep(from, end, ceiling, upperEnd, marksCeiling, floor, lowerEnd, marksFloor);
    if (back !== NONE) this.openings += (end - from) * this.openingsPerColumn(back, textures);
  }

  private project(seg: number, bearing: number, from: number, end: number): void {
    const { eye, scene } = this;
    const start = scene.tree.segStarts[seg] * 2;
    const normal = (scene.segAngles[seg] + QUARTER_TURN) | 0;
    const slant = Math.min(Math.abs((normal - bearing) | 0), QUARTER_TURN);
    const toStart = lengthOf(
      (scene.vertices[start] - eye.x) | 0,
      (scene.vertices[start + 1] - eye.y) | 0,
    );
    const distance = multiply(toStart, sine(QUARTER_TURN - slant));
    const facing = (eye.angle - normal) | 0;
    const steps = end - 1 - from;
    this.scale = scaleAt(from, facing, distance);
    this.scaleStep = steps && ((scaleAt(end - 1, facing, distance) - this.scale) / steps) | 0;
  }

  private rowOf(height: number): number {
    return (MIDDLE_ROW - multiply((height - this.eye.z) >> 4, this.scale)) | 0;
  }

  private rowStepOf(height: number): number {
    return -multiply(this.scaleStep, (height - this.eye.z) >> 4) | 0;
  }

  /** Gives the planes the rows above and below the wall, and closes those and the wall's own. */
  private sweep(
    from: number,
    end: number,
    ceiling: number,
    upperEnd: number,
    marksCeiling: boolean,
    floor: number,
    lowerEnd: number,
    marksFloor: boolean,
  ): void {
    const { firstRows, lastRows } = this;
    const { used } = this.planes;
    const ceilingColumns = this.ceilingPlane * WIDTH;
    const floorColumns = this.floorPlane * WIDTH;
    const hasUpper = upperEnd < ceiling;
    const hasLower = lowerEnd > floor;
    const topStep = this.rowStepOf(ceiling);
    const upperStep = this.rowStepOf(upperEnd);
    const lowerStep = this.rowStepOf(lowerEnd);
    const bottomStep = this.rowStepOf(floor);
    let top = (this.rowOf(ceiling) + ROUND_UP) | 0;
    let upper = this.rowOf(upperEnd);
    let lower = (this.rowOf(lowerEnd) + ROUND_UP) | 0;
    let bottom = this.rowOf(floor);
    for (let x = from; x < end; x++) {
      const first = firstRows[x];
      const last = lastRows[x];
      const wallTop = Math.max(top >> ROW_BITS, first);
      const wallBottom = Math.min(bottom >> ROW_BITS, last);
      if (marksCeiling && wallTop > first && last >= first) used[ceilingColumns + x] = 1;
      if (marksFloor && wallBottom < last && last >= first) used[floorColumns + x] = 1;
      if (hasUpper) firstRows[x] = Math.max(Math.min(upper >> ROW_BITS, last) + 1, wallTop);
      else if (marksCeiling) firstRows[x] = wallTop;
      if (hasLower)
        lastRows[x] = Math.min(Math.max(lower >> ROW_BITS, firstRows[x]) - 1, wallBottom);
      else if (marksFloor) lastRows[x] = wallBottom;
      top = (top + topStep) | 0;
      upper = (upper + upperStep) | 0;
      lower = (lower + lowerStep) | 0;
      bottom = (bottom + bottomStep) | 0;
    }
  }

  /** One for a middle texture, and one for each edge that may hide sprites without hiding all. */
  private openingsPerColumn(back: number, textures: number): number {
    const { front, eye } = this;
    const floors = this.scene.floors.heights;
    const ceilings = this.scene.ceilings.heights;
    const hasMiddle = (textures & MIDDLE) !== 0;
    const hidesAbove = hasMiddle || ceilings[front] < ceilings[back] || ceilings[back] < eye.z;
    const hidesBelow = hasMiddle || floors[front] > floors[back] || floors[back] > eye.z;
    return (
      Number(hasMiddle) +
      Number(hidesAbove && floors[back] < ceilings[front]) +
      Number(hidesBelow && ceilings[back] > floors[front])
    );
  }
}

/** Pixels to the map unit, where a column meets a wall whose line passes at `distance`. */
function scaleAt(column: number, facing: number, distance: number): number {
  const offCentre = QUARTER_TURN + COLUMN_ANGLES[column];
  const size = multiply(HALF_WIDTH_FIXED, sine(offCentre + facing));
  const depth = multiply(distance, sine(offCentre));
  if (depth <= size >> 16) return LARGEST_SCALE;
  return clamp(divide(size, depth), SMALLEST_SCALE, LARGEST_SCALE);
}
