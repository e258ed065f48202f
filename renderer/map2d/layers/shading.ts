import { DoubleSide, ShaderMaterial, Vector2, type IUniform } from 'three';
import type { Atlas } from '../../gl/atlas';
import { rgbOf } from '../colours';
import type { Viewport } from '../viewport';

/** Corners carry a position in this list, so a change of theme uploads no geometry. */
const INKS = [
  'map-background',
  'map-wall',
  'map-two-sided',
  'map-special',
  'map-sound-block',
  'error',
  'map-vertex',
  'map-vertex-height',
  'map-selected',
  'map-thing-player',
  'map-thing-monster',
  'map-thing-weapon',
  'map-thing-pickup',
  'map-thing-key',
  'map-thing-scenery',
  'map-thing',
] as const;
export type InkName = (typeof INKS)[number];

export function inkIndex(name: InkName): number {
  return INKS.indexOf(name);
}

/** What every layer's shaders know. Their pixels are the device's, counted from the bottom left. */
export class SharedUniforms {
  readonly values = {
    centre: { value: new Vector2() },
    size: { value: new Vector2(1, 1) },
    scale: { value: 1 },
    pixelRatio: { value: 1 },
    inks: { value: new Float32Array(INKS.length * 3) },
  };

  constructor(readonly atlas: Atlas) {}

  setView({ centre, width, height, scale }: Viewport): void {
    const pixelRatio = devicePixelRatio;
    this.values.centre.value.set(centre.x, centre.y);
    this.values.size.value.set(width, height).multiplyScalar(pixelRatio).round();
    this.values.scale.value = scale * pixelRatio;
    this.values.pixelRatio.value = pixelRatio;
  }

  takeTheme(): void {
    INKS.forEach((name, index) => rgbOf(name).toArray(this.values.inks.value, index * 3));
  }
}

const VERTEX_PRELUDE = /* glsl */ `
  uniform vec2 centre;
  uniform vec2 size;
  uniform float scale;
  uniform float pixelRatio;
  uniform vec3 inks[${INKS.length}];

  const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

  vec2 toPixels(vec2 point) { return (point - centre) * scale + size / 2.0; }
  // Rows are counted from the top here, so that the overlay picks the very same pixel.
  vec2 onPixel(vec2 point) {
    vec2 pixels = toPixels(point);
    return vec2(floor(pixels.x + 0.01) + 0.5, size.y - floor(size.y - pixels.y + 0.01) - 0.5);
  }
  vec4 toClip(vec2 pixels) { return vec4(pixels / size * 2.0 - 1.0, 0.0, 1.0); }
  // Anticlockwise from the bottom left, each way -1 or 1.
  vec2 quadCorner() {
    int corner = gl_VertexID & 3;
    return vec2(corner == 1 || corner == 2 ? 1.0 : -1.0, corner >= 2 ? 1.0 : -1.0);
  }
`;

interface Shader {
  readonly vertex: string;
  readonly fragment: string;
  readonly uniforms?: Record<string, IUniform>;
  readonly defines?: Record<string, string>;
  readonly opaque?: boolean;
}

export function flatMaterial(shared: SharedUniforms, shader: Shader): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { ...shared.values, ...shared.atlas.uniforms, ...shader.uniforms },
    defines: shader.defines ?? {},
    vertexShader: VERTEX_PRELUDE + shader.vertex,
    fragmentShader: shader.fragment,
    transparent: !shader.opaque,
    depthTest: false,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
