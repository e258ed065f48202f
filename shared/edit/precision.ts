import type { MapFormat, Point } from '../base/elements';
import { InputError } from '../base/errors';

/** Three decimals is what other UDMF editors write, so their maps keep their shape when moved. */
const UDMF_STEPS_PER_UNIT = 1000;
const BINARY_REACH = 32767;
/** Engines stop far short of this; it only keeps the arithmetic exact. */
const UDMF_REACH = 1e7;

const stepsPerUnit = (format: MapFormat): number => (format === 'udmf' ? UDMF_STEPS_PER_UNIT : 1);

/** The smallest distance that editing tells apart. */
export function stepOf(format: MapFormat): number {
  return 1 / stepsPerUnit(format);
}

export function roundLength(format: MapFormat, length: number): number {
  const steps = stepsPerUnit(format);
  // Adding 0 turns -0 into 0.
  return Math.round(length * steps) / steps + 0;
}

export function roundToFormat(format: MapFormat, { x, y }: Point): Point {
  return { x: roundLength(format, x), y: roundLength(format, y) };
}

/** Rounds a point that is about to be stored, and refuses one that the format cannot hold. */
export function storablePoint(format: MapFormat, point: Point): Point {
  const rounded = roundToFormat(format, point);
  const reach = format === 'udmf' ? UDMF_REACH : BINARY_REACH;
  const fits = (value: number): boolean => value >= -reach - 1 && value <= reach;
  if (fits(rounded.x) && fits(rounded.y)) return rounded;
  throw new InputError(`(${rounded.x}, ${rounded.y}) is outside the map, which ends at ±${reach}`);
}
