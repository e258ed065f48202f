/** The 320 by 200 screen without a status bar, which shows the most that any setting does. */
import { FIXED_ONE } from '../../builders/tree';
import { clamp } from '../../geometry/measure';
import { divide, FINE_SHIFT, multiply, QUARTER_TURN, tangent } from './fixed';

export const WIDTH = 320;
export const HEIGHT = 200;
export const HALF_WIDTH_FIXED = (WIDTH / 2) * FIXED_ONE;

const FOCAL_LENGTH = divide(HALF_WIDTH_FIXED, tangent(QUARTER_TURN / 2));
const angleOfStep = (step: number): number => (step << FINE_SHIFT) - QUARTER_TURN;

/** For each step of the half turn in front of the eye, from right to left. */
const COLUMNS = Int32Array.from({ length: 4096 }, (_, step) => {
  const slope = clamp(tangent(angleOfStep(step)), -2 * FIXED_ONE, 2 * FIXED_ONE);
  const column = Math.ceil((HALF_WIDTH_FIXED - multiply(slope, FOCAL_LENGTH)) / FIXED_ONE);
  return clamp(column, 0, WIDTH);
});

/** How far left of straight ahead each column looks. */
export const COLUMN_ANGLES = Int32Array.from({ length: WIDTH }, (_, column) =>
  angleOfStep(COLUMNS.indexOf(column)),
);

const HALF_FIELD = COLUMN_ANGLES[0];

/** The column of one end of something `span` wide, or -1 if all of it is off the screen. */
export function columnOfEnd(angle: number, span: number, toward: 1 | -1): number {
  const beyond = ((HALF_FIELD + toward * angle) >>> 0) - 2 * HALF_FIELD;
  if (beyond > 0 && beyond >= span) return -1;
  return COLUMNS[((beyond > 0 ? toward * HALF_FIELD : angle) + QUARTER_TURN) >>> FINE_SHIFT];
}

/** The columns that solid walls have closed, a bit each. */
export class ClosedColumns {
  private readonly words = new Int32Array(WIDTH / 32);

  clear(): void {
    this.words.fill(0);
  }

  /** The first column from `from` on that is open, or `end`. */
  nextOpen(from: number, end: number): number {
    return this.next(from, end, -1);
  }

  nextClosed(from: number, end: number): number {
    return this.next(from, end, 0);
  }

  /** Closes open columns, and says by how much that changes the number of closed ranges. */
  close(from: number, end: number): number {
    for (let x = from; x < end; x++) this.words[x >> 5] |= 1 << x;
    return 1 - this.closedBit(from - 1) - this.closedBit(end);
  }

  private closedBit(x: number): number {
    return x < 0 || x >= WIDTH ? 1 : (this.words[x >> 5] >>> x) & 1;
  }

  private next(from: number, end: number, flip: number): number {
    for (let x = from; x < end; x = (x | 31) + 1) {
      const bits = (this.words[x >> 5] ^ flip) >> x;
      if (bits !== 0) return Math.min(end, x + 31 - Math.clz32(bits & -bits));
    }
    return end;
  }
}
