import { DataTexture, FloatType, RGBAFormat, type IUniform } from 'three';
import { matchToPalette, shrunk, type Picture } from '@shared/assets/picture';
import { frameAt, type Skins } from '@shared/scene/skins';
import { Shelves } from './shelves';
import {
  SHEET_WIDTH,
  texelsOfIndices,
  texelsOfPalette,
  writePicture,
  writeReductions,
  type Place,
} from './texels';

const MOST_SHEET_HEIGHT = 8192;
const LARGEST_SIDE = 2048;
const PLACES_PER_ROW = 256;
const NO_PLACE: Place = { x: 0, y: 0, width: 1, height: 1 };

/** For a vertex shader: `atlasPlace(skinId)`, to be handed on as a `flat` ivec4. */
export const ATLAS_VERTEX = `
uniform highp sampler2D atlasPlaces;
ivec4 atlasPlace(float skinId) {
  int id = int(skinId);
  return ivec4(texelFetch(atlasPlaces, ivec2(id % ${PLACES_PER_ROW}, id / ${PLACES_PER_ROW}), 0));
}`;

/**
 * For a fragment shader. `uv` counts repeats of the picture, with v running down from its top row.
 * `atlasTexel` is always sharp; `atlasColour` takes a reduced copy where the picture is small.
 */
export const ATLAS_FRAGMENT = `
uniform lowp sampler2D atlasSheet;
vec4 atlasTexel(ivec4 place, vec2 uv) {
  return texelFetch(atlasSheet, place.xy + min(ivec2(fract(uv) * vec2(place.zw)), place.zw - 1), 0);
}
vec4 atlasColour(ivec4 place, vec2 uv) {
  vec2 size = vec2(place.zw), dx = dFdx(uv) * size, dy = dFdy(uv) * size;
  float texelsPerPixel = sqrt(sqrt(dot(dx, dx) * dot(dy, dy))) * 1.3;
  int level = int(log2(clamp(texelsPerPixel, 1.0, min(size.x, size.y))));
  ivec2 shift = level == 0 ? ivec2(0) : ivec2(place.z, place.w - ((place.w * 2) >> level));
  return atlasTexel(ivec4(place.xy + shift, place.zw >> level), uv);
}`;

/**
 * Every skin in one texture, so that any number of pictures costs one draw call. Shaders wrap and
 * reduce pictures themselves, which keeps neighbours from bleeding into each other.
 */
export class Atlas {
  /** Spread these into a material's uniforms; they stay current as the atlas grows. */
  readonly uniforms: Record<'atlasSheet' | 'atlasPlaces', IUniform<DataTexture>>;
  private readonly shelves = new Shelves(SHEET_WIDTH, MOST_SHEET_HEIGHT);
  private readonly places: Place[] = [];
  private readonly placesByPicture = new Map<Picture, Place>();
  private sheet = new Uint32Array(0);
  private table = new Float32Array(0);
  private isUploaded = false;

  /** With `indices`, red holds each pixel's palette index and there are no reduced copies. */
  constructor(
    readonly skins: Skins,
    private readonly holds: 'colours' | 'indices' = 'colours',
  ) {
    this.uniforms = {
      atlasSheet: { value: new DataTexture() },
      atlasPlaces: { value: new DataTexture() },
    };
  }

  /** Takes in the skins that are new since the last call. Call it just before drawing. */
  fill(): void {
    const fresh = this.skins.all.slice(this.places.length);
    if (fresh.length === 0) return;
    const placed = [...new Set(fresh.map((skin) => skin.picture))]
      .filter((picture) => !this.placesByPicture.has(picture))
      .sort((a, b) => b.height - a.height)
      .flatMap((picture) => this.reserve(picture) ?? []);
    this.growSheet();
    const { palette } = this.skins.resources;
    const texels = this.holds === 'colours' ? texelsOfPalette(palette) : texelsOfIndices();
    for (const { picture, place } of placed) {
      const stored = this.holds === 'colours' ? picture : matchToPalette(picture, palette);
      writePicture(this.sheet, place, stored, texels);
      if (this.holds === 'colours') writeReductions(this.sheet, place);
      this.markChanged(place);
    }
    for (const skin of fresh) this.places.push(this.placesByPicture.get(skin.picture) ?? NO_PLACE);
    this.growTable();
    for (const skin of fresh) this.show(skin.id, skin.id);
  }

  /** Shows each animated skin's frame for a game tic. Call it after `fill`. */
  animate(tic: number): void {
    for (const animation of this.skins.animations) {
      this.show(animation.skin.id, frameAt(animation, tic).skin.id);
    }
  }

  dispose(): void {
    this.uniforms.atlasSheet.value.dispose();
    this.uniforms.atlasPlaces.value.dispose();
  }

  /** As the sheet fills up, pictures go in smaller rather than not at all. */
  private reserve(original: Picture): { picture: Picture; place: Place } | undefined {
    const isCrowded = this.shelves.usedHeight > MOST_SHEET_HEIGHT / 2;
    for (let side = isCrowded ? 256 : LARGEST_SIDE; side >= 8; side /= 2) {
      const picture = shrunk(original, side);
      const { width, height } = picture;
      const spot = this.shelves.place(width + (width >> 1), height);
      if (!spot) continue;
      const place = { ...spot, width, height };
      this.placesByPicture.set(original, place);
      return { picture, place };
    }
    return undefined;
  }

  private growSheet(): void {
    if (this.shelves.usedHeight * SHEET_WIDTH <= this.sheet.length) return;
    const height = Math.min(MOST_SHEET_HEIGHT, Math.ceil(this.shelves.usedHeight * 1.15) + 64);
    const sheet = new Uint32Array(SHEET_WIDTH * height);
    sheet.set(this.sheet);
    this.sheet = sheet;
    const texture = new DataTexture(new Uint8Array(sheet.buffer), SHEET_WIDTH, height);
    texture.onUpdate = () => (this.isUploaded = true);
    this.isUploaded = false;
    this.replace('atlasSheet', texture);
  }

  private growTable(): void {
    if (this.places.length * 4 <= this.table.length) return;
    const rows = Math.ceil(this.places.length / PLACES_PER_ROW) * 2;
    const table = new Float32Array(rows * PLACES_PER_ROW * 4);
    table.set(this.table);
    this.table = table;
    this.replace(
      'atlasPlaces',
      new DataTexture(table, PLACES_PER_ROW, rows, RGBAFormat, FloatType),
    );
  }

  private replace(name: keyof Atlas['uniforms'], texture: DataTexture): void {
    this.uniforms[name].value.dispose();
    this.uniforms[name].value = texture;
    texture.needsUpdate = true;
  }

  /** Three.js uploads a changed part row by row, or the whole sheet if it is given no rows. */
  private markChanged({ x, y, width, height }: Place): void {
    if (!this.isUploaded) return;
    const texture = this.uniforms.atlasSheet.value;
    for (let row = y; row < y + height; row++) {
      texture.addUpdateRange((row * SHEET_WIDTH + x) * 4, (width + (width >> 1)) * 4);
    }
    texture.needsUpdate = true;
  }

  private show(skinId: number, frameId: number): void {
    const { x, y, width, height } = this.places[frameId];
    const at = skinId * 4;
    if (this.table[at] === x && this.table[at + 1] === y && this.table[at + 2] === width) return;
    this.table.set([x, y, width, height], at);
    this.uniforms.atlasPlaces.value.needsUpdate = true;
  }
}
