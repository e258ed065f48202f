import type { Point } from '@shared/base/elements';
import { spotOf, type Heat, type HotSpot } from '@shared/checks/limits/samples';
import type { Measure } from '@shared/games/rules/renderer';
import { distance, radians } from '@shared/geometry/measure';
import { cssOf } from '../map2d/colours';
import type { Overlay } from '../map2d/overlay';
import type { Painter } from '../map2d/painter';

/** By share of the limit. They differ in strength too, for those who cannot tell the colours apart. */
export const BANDS = [
  { upTo: 0.5, colour: 'note', alpha: 0.2 },
  { upTo: 0.75, colour: 'success', alpha: 0.3 },
  { upTo: 1, colour: 'warning', alpha: 0.45 },
  { upTo: Infinity, colour: 'error', alpha: 0.62 },
] as const;

const ARROW_PIXELS = 26;
const LABEL_PIXELS = 18;

export function bandOf(count: number, limit: number): (typeof BANDS)[number] {
  return BANDS[BANDS.findIndex(({ upTo }) => count <= upTo * limit)];
}

/** Each band is one path in map units, so that a repaint costs four fills and shows no seams. */
function pathsOf({ grid, spacing }: Heat, measure: Measure, limit: number): Path2D[] {
  const paths = BANDS.map(() => new Path2D());
  for (const { x, y, counts } of grid) {
    const path = paths[BANDS.indexOf(bandOf(counts[measure], limit))];
    path.rect(x - spacing / 2, y - spacing / 2, spacing, spacing);
  }
  return paths;
}

function paintBands({ context, viewport }: Painter, paths: readonly Path2D[]): void {
  const origin = viewport.toScreen({ x: 0, y: 0 });
  context.save();
  context.transform(viewport.scale, 0, 0, -viewport.scale, origin.x, origin.y);
  BANDS.forEach(({ colour, alpha }, band) => {
    context.fillStyle = cssOf(colour);
    context.globalAlpha = alpha;
    context.fill(paths[band]);
  });
  context.restore();
}

function paintSpot(painter: Painter, spot: HotSpot, limit: number): void {
  const [dx, dy] = [Math.cos(radians(spot.angle)), Math.sin(radians(spot.angle))];
  const length = ARROW_PIXELS / painter.viewport.scale;
  const ink = { colour: 'text', width: 1.5 };
  painter.arrow(spot, { x: spot.x + dx * length, y: spot.y + dy * length }, ink);
  painter.dot(spot, 3.5, ink);
  const behind = { x: -dx * LABEL_PIXELS, y: dy * LABEL_PIXELS };
  painter.label(spot, String(spot.count), spot.count > limit ? 'error' : 'text', behind);
}

/** A click on a marked spot, or on any square that is near or past the limit, goes to `visit`. */
export function heatOverlay(
  heat: Heat,
  { measure, limit, spots }: { measure: Measure; limit: number; spots: readonly HotSpot[] },
  visit: (spot: HotSpot) => void,
): Overlay {
  const paths = pathsOf(heat, measure, limit);
  const hot = heat.grid.filter(({ counts }) => bandOf(counts[measure], limit).upTo >= 1);
  const squareAt = (at: Point): HotSpot | undefined => {
    const sample = hot.find(
      ({ x, y }) => Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= heat.spacing / 2,
    );
    return sample && spotOf(sample, measure);
  };
  return {
    paint(painter) {
      paintBands(painter, paths);
      for (const spot of spots.toReversed()) paintSpot(painter, spot, limit);
    },
    click(at, reach) {
      const spot = spots.find((each) => distance(each, at) <= reach) ?? squareAt(at);
      if (spot) visit(spot);
      return spot !== undefined;
    },
  };
}
