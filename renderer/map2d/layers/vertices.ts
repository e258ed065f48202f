import type { Box } from '@shared/base/elements';
import type { MapStore } from '@shared/map/store';
import type { IUniform } from 'three';
import { Layer } from './layer';
import { flatMaterial, inkIndex, type SharedUniforms } from './shading';

const vertex = /* glsl */ `
  uniform float pixels;
  attribute float ink;
  varying vec3 colour;

  void main() {
    bool isSelected = int(ink) == ${inkIndex('map-selected')};
    float across = isSelected ? max(pixels + 2.0, 5.0) : pixels;
    colour = inks[int(ink)];
    // An odd number of pixels centres on the one that its lines meet in.
    gl_PointSize = floor(across * pixelRatio / 2.0) * 2.0 + 1.0;
    gl_Position = ink == 0.0 || across == 0.0 ? NOWHERE : toClip(onPixel(position.xy));
  }
`;

const fragment = /* glsl */ `
  varying vec3 colour;

  void main() { gl_FragColor = vec4(colour, 1.0); }
`;

export function vertexLayer(
  shared: SharedUniforms,
  bounds: Box,
  order: number,
  pixels: IUniform<number>,
): Layer {
  return new Layer({
    layout: { attributes: { position: 2, ink: 1 } },
    materials: [flatMaterial(shared, { vertex, fragment, uniforms: { pixels } })],
    points: true,
    order,
    bounds,
  });
}

/** Vertices shrink and then vanish as the view draws back, sooner if they are not being edited. */
export function vertexPixels(scale: number, isVertexMode: boolean): number {
  if (isVertexMode) return scale >= 0.4 ? 5 : 3;
  return scale >= 0.6 ? 3 : 0;
}

export function vertexCorners(map: MapStore, id: number, isSelected: boolean): number[] {
  const point = map.get('vertex', id);
  if (!point) return [];
  const hasHeight = point.zfloor !== undefined || point.zceiling !== undefined;
  const ink = isSelected ? 'map-selected' : hasHeight ? 'map-vertex-height' : 'map-vertex';
  return [point.x, point.y, inkIndex(ink)];
}
