import type { Box, Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { centreOf } from '../../map/boxes';

export const UNITS_PER_METRE = 32;
/** Engines measure lines in signed 16 bits, so a map may be no wider than this. */
export const WIDEST_MAP = 32000;
const FITTED_SIDE = 2048;
/** A drawing with no unit whose longer side is in this range is taken to be in map units. */
const IN_MAP_UNITS = { least: 512, most: WIDEST_MAP };
/** Nothing that is less than four metres across is a plan, whatever its units say. */
const LEAST_WITH_UNITS = 128;

export interface Placing {
  /** Map units to a drawing unit. */
  readonly scale: number;
  /** How the scale was arrived at, to follow "scale N". */
  readonly reason: string;
  toMap(point: Point): Point;
  toDrawing(point: Point): Point;
}

/** For a drawing that was a map already, however large. */
export const AS_EXPORTED: Placing = {
  scale: 1,
  reason: 'as exported',
  toMap: (point) => point,
  toDrawing: (point) => point,
};

export function longerSide(box: Box): number {
  return Math.max(box.maxX - box.minX, box.maxY - box.minY);
}

/** A power of two, so that round numbers in the drawing stay round. */
export function fittedScale(side: number, fittedSide = FITTED_SIDE): number {
  return 2 ** Math.floor(Math.log2(fittedSide / side));
}

export function expectFits(side: number, scale: number): void {
  if (side * scale <= WIDEST_MAP) return;
  const most = Number((WIDEST_MAP / side).toPrecision(3)) * 0.99;
  throw new InputError(
    `at scale ${scale} it is ${Math.round(side * scale)} map units across, and a map can be ` +
      `${WIDEST_MAP}; use a scale of ${Number(most.toPrecision(3))} or less`,
  );
}

function scaleFor(side: number, unit?: { name: string; metres: number }): [number, string] {
  const real = unit ? unit.metres * UNITS_PER_METRE : 0;
  if (unit && side * real >= LEAST_WITH_UNITS && side * real <= WIDEST_MAP) {
    return [real, `from the drawing's ${unit.name}`];
  }
  const why = unit
    ? `in ${unit.name} it would be ${Number((side * real).toPrecision(3))} map units across`
    : 'the drawing has no units';
  const isInMapUnits = side >= IN_MAP_UNITS.least && side <= IN_MAP_UNITS.most;
  return [isInMapUnits && !unit ? 1 : fittedScale(side), `fitted, since ${why}`];
}

/** The drawing keeps its origin, unless it lies too far from it for a map, as surveyed plans do. */
export function placingFor(
  box: Box,
  unit: Parameters<typeof scaleFor>[1],
  given?: number,
): Placing {
  const side = longerSide(box);
  if (!(side > 0 && side < Infinity)) throw new InputError('the drawing has no lines to import');
  const [scale, reason] = given === undefined ? scaleFor(side, unit) : [given, 'as given'];
  expectFits(side, scale);
  const reach = Math.max(-box.minX, -box.minY, box.maxX, box.maxY) * scale;
  const origin = reach > WIDEST_MAP ? centreOf(box) : { x: 0, y: 0 };
  return {
    scale,
    reason,
    toMap: ({ x, y }) => ({ x: (x - origin.x) * scale, y: (y - origin.y) * scale }),
    toDrawing: ({ x, y }) => ({ x: x / scale + origin.x, y: y / scale + origin.y }),
  };
}
