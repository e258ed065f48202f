import {
  Document,
  TextureInfo,
  WebIO,
  type Accessor,
  type Material,
  type Texture,
  type TypedArray,
} from '@gltf-transform/core';
import type { Palette } from '../../assets/palette';
import { remembered } from '../../base/remembered';
import type { Skin } from '../../scene/skins';
import { UNITS_PER_METRE } from '../plan/placing';
import { hasHoles, skinAsPng, type Part } from './model';

/** One mesh with a primitive for each texture. Its node scales map units to metres. */
export function writeGlb(
  name: string,
  parts: readonly Part[],
  palette: Palette,
): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const textures = new Map<Skin, Texture>();
  const accessor = (type: 'SCALAR' | 'VEC2' | 'VEC3', array: TypedArray): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const materialOf = ({ skin, opacity }: Part): Material => {
    const texture = remembered(textures, skin, () =>
      document.createTexture(skin.name).setMimeType('image/png').setImage(skinAsPng(skin, palette)),
    );
    const material = document
      .createMaterial(skin.name)
      .setBaseColorTexture(texture)
      .setBaseColorFactor([1, 1, 1, opacity])
      .setMetallicFactor(0)
      .setAlphaMode(opacity < 1 ? 'BLEND' : hasHoles(skin) ? 'MASK' : 'OPAQUE');
    material.getBaseColorTextureInfo()?.setMagFilter(TextureInfo.MagFilter.NEAREST);
    return material;
  };
  const mesh = document.createMesh(name);
  for (const part of parts) {
    mesh.addPrimitive(
      document
        .createPrimitive()
        .setAttribute('POSITION', accessor('VEC3', new Float32Array(part.positions)))
        .setAttribute('TEXCOORD_0', accessor('VEC2', new Float32Array(part.uvs)))
        .setAttribute('COLOR_0', accessor('VEC3', new Float32Array(part.colours)))
        .setIndices(accessor('SCALAR', new Uint32Array(part.indices)))
        .setMaterial(materialOf(part)),
    );
  }
  const scale = 1 / UNITS_PER_METRE;
  const node = document.createNode(name).setMesh(mesh).setScale([scale, scale, scale]);
  document.getRoot().setDefaultScene(document.createScene(name).addChild(node));
  return new WebIO().writeBinary(document);
}
