import { BACK, FRONT, NONE, type Box } from '@shared/base/elements';
import type { MapStore } from '@shared/map/store';
import { Layer } from './layer';
import { flatMaterial, inkIndex, type InkName, type SharedUniforms } from './shading';

/** Further out than this, in pixels to a unit, no line has a tick on its front. */
const LEAST_TICKED_SCALE = 0.16;

const vertex = /* glsl */ `
  attribute vec2 other;
  attribute vec2 style;
  varying vec4 colour;
  varying vec2 across;

  void main() {
    vec2 corner = quadCorner();
    bool isEnd = corner.y > 0.0;
    vec2 start = isEnd ? other : position.xy;
    vec2 end = isEnd ? position.xy : other;
    gl_Position = NOWHERE;
    if (start == end) return;

    vec2 direction = normalize(end - start);
    vec2 point = onPixel(position.xy);
    // Far out, lines thin down and openings fade, so that they do not hide the floors.
    float closeness = smoothstep(0.08, 0.5, scale / pixelRatio);
    float width = style.y * mix(0.65, 1.0, closeness);
    #ifdef TICK
      float room = distance(start, end) * scale / pixelRatio;
      if (room < 18.0) return;
      direction = vec2(direction.y, -direction.x);
      point = onPixel((start + end) / 2.0);
      if (isEnd) point += direction * min(room * 0.13, 5.0) * pixelRatio;
      width = 1.0;
    #endif

    float reach = width * pixelRatio / 2.0 + 0.5;
    across = vec2(corner.x * reach, reach);
    bool isPlain = int(style.x) == ${inkIndex('map-two-sided')};
    colour = vec4(inks[int(style.x)], isPlain ? mix(0.5, 1.0, closeness) : 1.0);
    point += vec2(direction.y, -direction.x) * across.x + direction * corner.y * 0.5;
    gl_Position = toClip(point);
  }
`;

const fragment = /* glsl */ `
  varying vec4 colour;
  varying vec2 across;

  void main() { gl_FragColor = vec4(colour.rgb, colour.a * min(across.y - abs(across.x), 1.0)); }
`;

/** Linedefs are quads that fade over their last pixel, which is smooth without multisampling. */
export function lineLayer(shared: SharedUniforms, bounds: Box, order: number): Layer {
  return new Layer({
    layout: { attributes: { position: 2, other: 2, style: 2 }, quads: true },
    materials: [
      flatMaterial(shared, { vertex, fragment, defines: { TICK: '' } }),
      flatMaterial(shared, { vertex, fragment }),
    ],
    order,
    bounds,
  });
}

export function showTicks({ materials: [ticks] }: Layer, scale: number): void {
  ticks.visible = scale >= LEAST_TICKED_SCALE;
}

export function lineCorners(map: MapStore, id: number, isSelected: boolean): number[] {
  const ends = map.endsOf(id);
  if (!ends) return [];
  const { x: x1, y: y1 } = ends[0];
  const { x: x2, y: y2 } = ends[1];
  const isWall = map.sectorOf(id, BACK) === NONE;
  const ink = inkIndex(isSelected ? 'map-selected' : inkOf(map, id, isWall));
  const width = isSelected ? 2.4 : isWall ? 1.6 : 1;
  // prettier-ignore
  return [
    x1, y1, x2, y2, ink, width,
    x1, y1, x2, y2, ink, width,
    x2, y2, x1, y1, ink, width,
    x2, y2, x1, y1, ink, width,
  ];
}

function inkOf(map: MapStore, id: number, isWall: boolean): InkName {
  const line = map.need('linedef', id);
  if (map.sectorOf(id, FRONT) === NONE) return 'error';
  if (line.special) return 'map-special';
  if (line.blocksound) return 'map-sound-block';
  return isWall || line.blocking ? 'map-wall' : 'map-two-sided';
}
