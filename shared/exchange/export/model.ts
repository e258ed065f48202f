import type { Palette } from '../../assets/palette';
import { rgbaOf } from '../../assets/picture';
import { encodePng } from '../../assets/pictures/png';
import { InputError, locating } from '../../base/errors';
import { remembered } from '../../base/remembered';
import type { Resources } from '../../assets/resources';
import type { MapDocument } from '../../map/document';
import { pointAt, targetOf, valueAt, VERTEX, type Mesh } from '../../scene/mesh';
import { Scene } from '../../scene/scene';
import { Skins, type Skin } from '../../scene/skins';

/** All the triangles with one texture and opacity. As in glTF and OBJ, y is up and north is -z. */
export interface Part {
  readonly skin: Skin;
  readonly opacity: number;
  /** In map units. */
  readonly positions: number[];
  /** In repeats, with v running down. */
  readonly uvs: number[];
  /** The sector's light and colour, as linear red, green and blue. */
  readonly colours: number[];
  readonly indices: number[];
}

const GAMMA = 2.2;

function outOfRange(targetCode: number): InputError {
  const { kind, id } = targetOf(targetCode);
  return new InputError(`${kind} ${id} lies too far out, or too high, for a model to hold`);
}

function finiteOrZero(value: number): number {
  return Number.isFinite(value) ? value : 0;
}

function addMesh(parts: Map<string, Part>, mesh: Mesh, skins: Skins): void {
  const renumbered = new Map<number, number>();
  for (let at = 0; at < mesh.indices.length; at++) {
    const value = (offset: number): number => valueAt(mesh, at, offset);
    const [skin, opacity] = [
      skins.all[value(VERTEX.skin)],
      Math.min(1, Math.abs(value(VERTEX.opacity))),
    ];
    const part = remembered(parts, `${skin.id} ${opacity}`, () => ({
      skin,
      opacity,
      positions: [],
      uvs: [],
      colours: [],
      indices: [],
    }));
    const index = remembered(renumbered, mesh.indices[at], () => {
      const { x, y, z } = pointAt(mesh, at);
      if (!Number.isFinite(x + y + z)) throw outOfRange(value(VERTEX.target));
      const light = Math.min(1, Math.max(0, value(VERTEX.light) / 255));
      const channel = (shift: number): number =>
        ((light * ((value(VERTEX.tint) >> shift) & 255)) / 255) ** GAMMA;
      part.colours.push(channel(16), channel(8), channel(0));
      part.uvs.push(finiteOrZero(value(VERTEX.uv)), finiteOrZero(value(VERTEX.uv + 1)));
      return part.positions.push(x, z, 0 - y) / 3 - 1;
    });
    part.indices.push(index);
  }
}

/** The surfaces that the 3D view shows, without the sky and the things. */
export function modelOf(map: MapDocument, resources: Resources): Part[] {
  const skins = new Skins(resources);
  const parts = new Map<string, Part>();
  for (const chunk of new Scene(map, skins).chunks) {
    for (const layer of ['solid', 'translucent'] as const)
      locating({ map: map.name }, () => addMesh(parts, chunk.mesh(layer), skins));
  }
  if (parts.size === 0)
    throw new InputError('the map has no surfaces to export', { map: map.name });
  return [...parts.values()];
}

export function hasHoles({ picture }: Skin): boolean {
  return picture.rgba
    ? picture.rgba.some((byte, at) => at % 4 === 3 && byte < 255)
    : picture.mask !== undefined;
}

/** Without offsets, since validators know no `grAb` chunk. */
export function skinAsPng({ picture }: Skin, palette: Palette): Uint8Array {
  const { width, height } = picture;
  return encodePng({ width, height, left: 0, top: 0, rgba: rgbaOf(picture, palette) }, palette);
}
