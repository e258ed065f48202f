/**
 * The engine's arithmetic, bit for bit, since one column more or less can cost a visplane. Lengths
 * are 16.16 fixed point. Angles are 32-bit fractions of a turn, held signed so that they wrap.
 */
import { FIXED_ONE } from '../../builders/tree';

export const QUARTER_TURN = 0x40000000;
const HALF_TURN = 1 << 31;
/** The tables have 8,192 steps to the turn. */
export const FINE_SHIFT = 19;
const FINE_STEPS = 8192;
const SLOPE_STEPS = 2048;
/** Only with this value, and with single precision, do the tables come out as the engine has them. */
const ENGINE_PI = 3.141592657;

function fineRadians(step: number): number {
  return Math.fround(((step + 0.5) * ENGINE_PI * 2) / FINE_STEPS);
}

const SINES = Int32Array.from(
  { length: FINE_STEPS },
  (_, step) => FIXED_ONE * Math.sin(fineRadians(step)),
);
const ARCTANGENTS = Int32Array.from(
  { length: SLOPE_STEPS + 1 },
  (_, slope) => 0xffffffff * Math.fround(Math.atan(slope / SLOPE_STEPS) / (ENGINE_PI * 2)),
);

export function sine(angle: number): number {
  return SINES[angle >>> FINE_SHIFT];
}

export function tangent(angle: number): number {
  return Math.trunc(Math.fround(FIXED_ONE * Math.tan(fineRadians(angle >> FINE_SHIFT))));
}

export function fromDegrees(degrees: number): number {
  return Math.round((degrees / 360) * 2 ** 32) | 0;
}

/** In two halves, since the whole product has more bits than a double. */
export function multiply(a: number, b: number): number {
  return (Math.imul(a >> 16, b) + Math.floor(((a & 0xffff) * b) / FIXED_ONE)) | 0;
}

export function divide(a: number, b: number): number {
  if (Math.abs(a) >> 14 < Math.abs(b)) return ((a * FIXED_ONE) / b) | 0;
  return (a ^ b) < 0 ? -0x80000000 : 0x7fffffff;
}

/** For a rise that is no longer than its run. */
function shallowAngle(rise: number, run: number): number {
  const slope = run < 512 ? SLOPE_STEPS : (((rise << 3) >>> 0) / (run >>> 8)) | 0;
  return ARCTANGENTS[Math.min(slope, SLOPE_STEPS)];
}

/** Works in the first eighth of a turn and mirrors the result, each mirror with its own rounding. */
export function angleOf(dx: number, dy: number): number {
  const across = Math.abs(dx);
  const along = Math.abs(dy);
  if (across > along) {
    const angle = shallowAngle(along, across);
    if (dx >= 0) return (dy >= 0 ? angle : -angle) | 0;
    return (HALF_TURN + (dy >= 0 ? ~angle : angle)) | 0;
  }
  if (along === 0) return 0;
  const angle = shallowAngle(across, along);
  return ((dy >= 0 ? QUARTER_TURN : -QUARTER_TURN) + ((dx ^ dy) < 0 ? angle : ~angle)) | 0;
}

export function lengthOf(dx: number, dy: number): number {
  const long = Math.max(Math.abs(dx), Math.abs(dy));
  const short = Math.min(Math.abs(dx), Math.abs(dy));
  if (long === 0) return 0;
  return divide(long, sine(ARCTANGENTS[divide(short, long) >> 5] + QUARTER_TURN));
}
