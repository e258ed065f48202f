import type { Box } from '@shared/base/elements';
import { fieldOf } from '@shared/games/game';
import type { PlanePart } from '@shared/games/rules/slopes';
import { clamp } from '@shared/geometry/measure';
import { flatMapping } from '@shared/geometry/pegging';
import { heightAt, type Plane } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import { sectorTriangles } from '@shared/geometry/triangles';
import type { MapDocument } from '@shared/map/document';
import type { Skins } from '@shared/scene/skins';
import type { IUniform, Vector2 } from 'three';
import { ATLAS_FRAGMENT, ATLAS_VERTEX } from '../../gl/atlas';
import { HEIGHT_COLOURS, VIEW_MODES } from '../look';
import { Layer } from './layer';
import { flatMaterial, inkIndex, type SharedUniforms } from './shading';

const vertex = /* glsl */ `
  ${ATLAS_VERTEX}
  uniform float relief;
  attribute vec3 texel;
  attribute vec4 look;
  varying vec3 spot;
  flat varying ivec4 place;
  flat varying vec3 tone;
  flat varying vec3 paper;
  flat varying vec3 selectedInk;

  void main() {
    spot = texel;
    place = atlasPlace(look.x);
    tone = vec3(look.y, mix(1.0, look.z, relief), look.w);
    paper = inks[${inkIndex('map-background')}];
    selectedInk = inks[${inkIndex('map-selected')}];
    gl_Position = toClip(toPixels(position.xy));
  }
`;

const fragment = /* glsl */ `
  ${ATLAS_FRAGMENT}
  uniform int view;
  uniform vec2 heights;
  varying vec3 spot;
  flat varying ivec4 place;
  flat varying vec3 tone;
  flat varying vec3 paper;
  flat varying vec3 selectedInk;

  vec3 heightColour(float z) {
    float share = clamp((z - heights.x) / (heights.y - heights.x), 0.0, 1.0) * 2.0;
    vec3 lower = mix(vec3(${HEIGHT_COLOURS[0]}), vec3(${HEIGHT_COLOURS[1]}), min(share, 1.0));
    return mix(lower, vec3(${HEIGHT_COLOURS[2]}), max(share - 1.0, 0.0)) / 255.0;
  }

  void main() {
    float light = tone.x, shade = tone.y;
    // Lines must stand out from any floor, so on a light background floors are pastels.
    bool isPale = paper.g > 0.5;
    vec3 colour;
    if (view == ${VIEW_MODES.indexOf('light')}) {
      colour = vec3(isPale ? mix(0.3, 1.0, light) : light * light * 0.4 + light * 0.2);
    } else if (view == ${VIEW_MODES.indexOf('height')}) {
      colour = mix(paper, heightColour(spot.z) * shade, 0.55);
    } else if (view == ${VIEW_MODES.indexOf('wireframe')}) {
      colour = mix(paper, vec3(0.5), 0.08) + (shade - 1.0) * 0.2;
    } else {
      // Both curves lift the many dark flats and hold back the bright ones.
      vec3 texel = atlasColour(place, spot.xy).rgb;
      vec3 pale = (0.42 + sqrt(texel) * 0.72) * mix(0.8, 1.05, light) * sqrt(shade);
      vec3 dark = texel / (0.62 + texel * 1.35) * mix(0.5, 1.0, light) * shade;
      colour = isPale ? min(pale, 0.96) : dark;
    }
    gl_FragColor = vec4(mix(colour, selectedInk, tone.z * 0.25), 1.0);
  }
`;

interface FloorUniforms {
  /** A position in VIEW_MODES. */
  readonly view: IUniform<number>;
  /** 1 to shade slopes. */
  readonly relief: IUniform<number>;
  /** The heights at the two ends of the height view's colours. */
  readonly heights: IUniform<Vector2>;
}

export function floorLayer(
  shared: SharedUniforms,
  bounds: Box,
  order: number,
  uniforms: FloorUniforms,
): Layer {
  return new Layer({
    layout: { attributes: { position: 2, texel: 3, look: 4 } },
    materials: [
      flatMaterial(shared, { vertex, fragment, uniforms: { ...uniforms }, opaque: true }),
    ],
    order,
    bounds,
  });
}

interface FloorStyle {
  readonly skins: Skins;
  readonly part: PlanePart;
}

export function floorCorners(
  map: MapDocument,
  id: number,
  isSelected: boolean,
  { skins, part }: FloorStyle,
): number[] {
  const sector = map.get('sector', id);
  if (!sector) return [];
  const skin = skins.flat(
    String((part === 'floor' ? sector.texturefloor : sector.textureceiling) ?? '-'),
  );
  const { width, height } = skin.picture;
  const texelAt = flatMapping(sector, part, skin.picture);
  const plane = planesOf(map).of(id)[part];
  const light = clamp(Number(fieldOf(map.game, 'sector', sector, 'lightlevel') ?? 255) / 255, 0, 1);
  const shade = shadeOf(plane);
  const triangles = sectorTriangles(map, id);
  const corners: number[] = [];
  for (let i = 0; i < triangles.length; i += 2) {
    const point = { x: triangles[i], y: triangles[i + 1] };
    const texel = texelAt(point);
    corners.push(point.x, point.y, texel.x / width, texel.y / height, heightAt(plane, point));
    corners.push(skin.id, light, shade, Number(isSelected));
  }
  return corners;
}

/** As on a relief map, light comes from the north-west. Level ground is 1. */
function shadeOf({ slopeX, slopeY }: Plane): number {
  const steepness = Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
  return clamp((1 + 0.75 * slopeX - 0.55 * slopeY) / steepness, 0.5, 1.4);
}

/** The floor heights that most sectors lie between; control sectors are often far outside. */
export function usualHeights(map: MapDocument): [number, number] {
  const heights: number[] = [];
  map.each('sector', (_, id) => {
    const [x, y] = sectorTriangles(map, id);
    if (x !== undefined) heights.push(heightAt(planesOf(map).floor(id), { x, y }));
  });
  const sorted = Float64Array.from(heights).sort();
  const outliers = Math.floor(sorted.length * 0.02);
  const low = sorted[outliers] ?? 0;
  return [low, Math.max(low + 32, sorted.at(-1 - outliers) ?? 0)];
}
