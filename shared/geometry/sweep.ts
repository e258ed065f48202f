import type { Point } from '../base/elements';

interface Span {
  readonly low: Point;
  readonly high: Point;
  /** It runs north, so what it bounds lies to its east. */
  readonly opens: boolean;
}

/** The filled area east of one span, growing north for as long as its east side stays the same. */
interface Strip {
  readonly east: Span;
  readonly fromY: number;
}

/** Cuts at crossings stop here, so that a tangle of lines cannot take cubic time. */
const MOST_CROSSINGS = 1000;
const THINNEST_BAND = 1e-6;

/**
 * Fills between neighbouring edges that face each other, in horizontal bands. It needs no loops,
 * so a gap spoils only the bands that it spans. Gives x and y for each corner, anticlockwise.
 */
export function sweepTriangles(edges: readonly { from: Point; to: Point }[]): number[] {
  const spans = edges
    .filter(({ from, to }) => from.y !== to.y)
    .map(({ from, to }) =>
      from.y < to.y ? { low: from, high: to, opens: true } : { low: to, high: from, opens: false },
    );
  const corners: number[] = [];
  let strips = new Map<Span, Strip>();
  for (const { y, active } of bands(spans)) {
    const continued = facingPairs(active, y, strips);
    for (const [west, strip] of strips) {
      if (continued.get(west) !== strip) pushTrapezoid(corners, west, strip, y);
    }
    strips = continued;
  }
  return corners;
}

/** From south to north, where each band starts and the spans in it from west to east. */
function* bands(spans: readonly Span[]): Generator<{ y: number; active: readonly Span[] }> {
  const waiting = spans.toSorted((a, b) => b.low.y - a.low.y);
  const levels = [...new Set(spans.flatMap(({ low, high }) => [low.y, high.y]))];
  levels.sort((a, b) => a - b);
  let active: Span[] = [];
  let crossingsLeft = MOST_CROSSINGS;
  for (const [index, level] of levels.entries()) {
    active = active.filter((span) => span.high.y > level);
    while (waiting.at(-1)?.low.y === level) active.push(...waiting.splice(-1));
    const top = levels[index + 1] ?? level;
    let y = level;
    do {
      const justAbove = y + THINNEST_BAND;
      active.sort(
        (a, b) => xAt(a, justAbove) - xAt(b, justAbove) || Number(a.opens) - Number(b.opens),
      );
      yield { y, active };
      y = crossingsLeft > 0 ? firstCrossing(active, y, top) : top;
      if (y < top) crossingsLeft--;
    } while (y < top);
  }
}

function firstCrossing(active: readonly Span[], bottom: number, top: number): number {
  let first = top;
  for (let i = 1; i < active.length; i++) {
    const gapBelow = xAt(active[i], bottom) - xAt(active[i - 1], bottom);
    const gapAbove = xAt(active[i], top) - xAt(active[i - 1], top);
    if (gapAbove >= 0 || gapBelow <= 0) continue;
    const y = bottom + ((top - bottom) * gapBelow) / (gapBelow - gapAbove);
    if (y > bottom + THINNEST_BAND) first = Math.min(first, y);
  }
  return first;
}

function facingPairs(
  active: readonly Span[],
  y: number,
  earlier: ReadonlyMap<Span, Strip>,
): Map<Span, Strip> {
  const strips = new Map<Span, Strip>();
  for (let i = 1; i < active.length; i++) {
    const [west, east] = [active[i - 1], active[i]];
    if (!west.opens || east.opens) continue;
    const strip = earlier.get(west);
    strips.set(west, strip?.east === east ? strip : { east, fromY: y });
  }
  return strips;
}

function pushTrapezoid(corners: number[], west: Span, { east, fromY }: Strip, toY: number): void {
  const [southWest, southEast] = [xAt(west, fromY), xAt(east, fromY)];
  const [northWest, northEast] = [xAt(west, toY), xAt(east, toY)];
  if (southEast > southWest) corners.push(southWest, fromY, southEast, fromY, northEast, toY);
  if (northEast > northWest) corners.push(southWest, fromY, northEast, toY, northWest, toY);
}

function xAt({ low, high }: Span, y: number): number {
  return y === high.y ? high.x : low.x + ((high.x - low.x) * (y - low.y)) / (high.y - low.y);
}
