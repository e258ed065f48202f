import { BufferAttribute, BufferGeometry, LineSegments, Sphere, Vector2 } from 'three';
import type { Viewport } from '../viewport';
import { flatMaterial, inkIndex, type SharedUniforms } from './shading';

/** Enough for an 8K screen at the closest spacing. */
const MOST_LINES = 2048;
const LEAST_SPACING_PIXELS = 7;
/** Flats repeat at this distance, so mappers line their work up with it. */
const FLAT_SIZE = 64;

const vertex = /* glsl */ `
  uniform vec2 first;
  uniform int columns;
  uniform float spacing;
  uniform float majorSpacing;
  varying vec4 colour;

  void main() {
    int line = gl_VertexID / 2;
    float end = float(gl_VertexID & 1);
    bool isColumn = line < columns;
    float place = isColumn
      ? first.x + float(line) * spacing
      : first.y + float(line - columns) * spacing;
    vec2 pixel = onPixel(vec2(place));
    gl_Position = toClip(isColumn ? vec2(pixel.x, end * size.y) : vec2(end * size.x, pixel.y));

    float fade = smoothstep(4.0, 20.0, spacing * scale / pixelRatio);
    // Translucent, since it lies over the floors too.
    colour = vec4(inks[${inkIndex('map-two-sided')}], mix(0.06, 0.13, fade));
    if (mod(place, majorSpacing) == 0.0) colour.a = mix(0.12, 0.24, fade);
    if (place == 0.0) colour = vec4(inks[${inkIndex('map-vertex')}], 0.35);
  }
`;

const fragment = /* glsl */ `
  varying vec4 colour;

  void main() { gl_FragColor = colour; }
`;

/** The shader places every line from its number, so the grid's buffer never changes. */
export class Grid {
  readonly object;
  private readonly uniforms = {
    first: { value: new Vector2() },
    columns: { value: 0 },
    spacing: { value: 1 },
    majorSpacing: { value: 1 },
  };

  constructor(shared: SharedUniforms, order: number) {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(MOST_LINES * 4), 2));
    geometry.boundingSphere = new Sphere();
    const material = flatMaterial(shared, { vertex, fragment, uniforms: this.uniforms });
    this.object = new LineSegments(geometry, material);
    this.object.frustumCulled = false;
    this.object.renderOrder = order;
  }

  prepare({ box, scale }: Viewport, gridSize: number): void {
    let spacing = gridSize;
    while (spacing * scale < LEAST_SPACING_PIXELS) spacing *= 2;
    const [left, bottom] = [box.minX, box.minY].map((edge) => Math.ceil(edge / spacing) * spacing);
    const columns = Math.ceil((box.maxX - left) / spacing);
    const rows = Math.ceil((box.maxY - bottom) / spacing);
    this.uniforms.first.value.set(left, bottom);
    this.uniforms.columns.value = columns;
    this.uniforms.spacing.value = spacing;
    this.uniforms.majorSpacing.value = spacing < FLAT_SIZE ? FLAT_SIZE : spacing * 8;
    this.object.geometry.setDrawRange(0, Math.min(columns + rows, MOST_LINES) * 2);
  }

  dispose(): void {
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
