import { BACK, FRONT, NONE, type Box, type Point } from '../../base/elements';
import { PLAYER_START } from '../../edit/things';
import { clamp } from '../../geometry/measure';
import { heightAt, isLevel } from '../../geometry/plane';
import { planesOf } from '../../geometry/planes';
import { sectorTriangles } from '../../geometry/triangles';
import { boxAround, boxOfPoints, centreOf } from '../../map/boxes';
import type { MapDocument } from '../../map/document';

/** Shapes of one kind and colour. Colours are 0xRRGGBB, and places are pixels with y down. */
export interface Layer {
  /** A triangle is three x, y pairs, a line is two, and a disc is x, y and a radius. */
  readonly shape: 'triangle' | 'line' | 'disc';
  readonly colour: number;
  readonly lineWidth: number;
  readonly numbers: number[];
}

/** A picture of a map from above, ready to be written as SVG or drawn into pixels. */
export interface Sketch {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly background: number;
  /** From the bottom up. */
  readonly layers: readonly Layer[];
  toPixels(point: Point): Point;
}

export interface SketchOptions {
  /** The length of the longer side, in pixels. */
  readonly size?: number;
  /** The part of the map to show, where that is not all of it. */
  readonly box?: Box;
}

const COLOURS = {
  background: 0x14171c,
  lowFloor: 0x22303d,
  highFloor: 0x6c7f82,
  wall: 0xeef1f5,
  step: 0xa9b8c6,
  flush: 0x66788a,
  special: 0xf2b84b,
  thing: 0xd9796a,
  start: 0x62d98a,
};
const FLOOR_SHADES = 24;
const MARGIN_SHARE = 0.03;

function layer(shape: Layer['shape'], colour: number, lineWidth = 0): Layer {
  return { shape, colour, lineWidth, numbers: [] };
}

function floorColour(share: number): number {
  return [16, 8, 0].reduce((colour, shift) => {
    const [low, high] = [(COLOURS.lowFloor >> shift) & 255, (COLOURS.highFloor >> shift) & 255];
    return colour | (Math.round(low + (high - low) * share) << shift);
  }, 0);
}

/** Higher floors are lighter, by rank, so that one deep pit does not wash out the rest. */
function floors(map: MapDocument, toPixels: Sketch['toPixels']): Layer[] {
  const planes = planesOf(map);
  const heights = new Map<number, number>();
  map.each('sector', (_, id) => {
    const box = map.boxOf('sector', id);
    if (box) heights.set(id, Math.round(heightAt(planes.floor(id), centreOf(box))));
  });
  const distinct = [...new Set(heights.values())].sort((a, b) => a - b);
  const ranks = new Map(distinct.map((height, rank) => [height, rank / distinct.length]));
  const shades = Array.from({ length: FLOOR_SHADES }, (_, i) =>
    layer('triangle', floorColour(i / FLOOR_SHADES)),
  );
  for (const [id, height] of heights) {
    const { numbers } = shades[Math.floor((ranks.get(height) ?? 0) * FLOOR_SHADES)];
    const corners = sectorTriangles(map, id);
    for (let i = 0; i < corners.length; i += 2) {
      const { x, y } = toPixels({ x: corners[i], y: corners[i + 1] });
      numbers.push(x, y);
    }
  }
  return shades;
}

function lines(map: MapDocument, toPixels: Sketch['toPixels'], weight: number): Layer[] {
  const planes = planesOf(map);
  const flush = layer('line', COLOURS.flush, 0.6 * weight);
  const steps = layer('line', COLOURS.step, 0.8 * weight);
  const walls = layer('line', COLOURS.wall, 1.4 * weight);
  const specials = layer('line', COLOURS.special, 1.6 * weight);
  const layerOf = (id: number): Layer => {
    const sectors = [map.sectorOf(id, FRONT), map.sectorOf(id, BACK)];
    if (sectors.includes(NONE) || map.need('linedef', id).blocking) return walls;
    const [front, back] = sectors.map((sector) => planes.floor(sector));
    return isLevel(front) && isLevel(back) && front.z0 !== back.z0 ? steps : flush;
  };
  map.each('linedef', (line, id) => {
    const { numbers } = line.special ? specials : layerOf(id);
    for (const { x, y } of map.endsOf(id)?.map(toPixels) ?? []) numbers.push(x, y);
  });
  return [flush, steps, walls, specials];
}

function things(map: MapDocument, toPixels: Sketch['toPixels'], weight: number): Layer[] {
  const [others, starts] = [layer('disc', COLOURS.thing), layer('disc', COLOURS.start)];
  map.each('thing', (thing) => {
    const { x, y } = toPixels(thing);
    const reach = toPixels({ x: thing.x + 8, y: thing.y }).x - x;
    const radius = clamp(reach, 1.2 * weight, 5 * weight);
    if (thing.type === PLAYER_START) starts.numbers.push(x, y, radius + 2 * weight);
    else others.numbers.push(x, y, radius);
  });
  return [others, starts];
}

export function sketchMap(map: MapDocument, { size = 1200, box }: SketchOptions = {}): Sketch {
  const shown = box ?? boxOfPoints(map.table('vertex')) ?? boxAround({ x: 0, y: 0 }, 64);
  const [across, up] = [shown.maxX - shown.minX, shown.maxY - shown.minY];
  const margin = Math.ceil(size * MARGIN_SHARE);
  const scale = (size - 2 * margin) / Math.max(across, up, 1);
  const toPixels = ({ x, y }: Point): Point => ({
    x: margin + (x - shown.minX) * scale,
    y: margin + (shown.maxY - y) * scale,
  });
  const weight = clamp(size / 1000, 0.5, 3);
  const layers = [
    ...floors(map, toPixels),
    ...lines(map, toPixels, weight),
    ...things(map, toPixels, weight),
  ];
  return {
    title: map.name,
    width: Math.round(across * scale) + 2 * margin,
    height: Math.round(up * scale) + 2 * margin,
    background: COLOURS.background,
    layers: layers.filter(({ numbers }) => numbers.length > 0),
    toPixels,
  };
}
