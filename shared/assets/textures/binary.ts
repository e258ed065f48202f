/** TEXTURE1, TEXTURE2 and the PNAMES that their patch numbers index. */
import { joinBytes, readName, viewOf, writeName } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { MAX_TEXTURE_PATCHES } from '../../base/limits';
import type { TextureDefinition } from './definition';

export type TextureLayout = 'doom' | 'strife';

const LAYOUTS = {
  doom: { headerBytes: 22, patchBytes: 10 },
  strife: { headerBytes: 18, patchBytes: 6 },
};
const WORLD_PANNING = 0x8000;
const SCALE_STEPS = 8;

function readCount(data: Uint8Array, bytesEach: number, noun: string): number {
  const count = data.length < 4 ? -1 : viewOf(data).getInt32(0, true);
  if (count < 0 || 4 + count * bytesEach > data.length) {
    throw new InputError(`its ${data.length} bytes cannot hold the ${noun} that it counts`, {
      offset: 0,
    });
  }
  return count;
}

export function readPatchNames(data: Uint8Array): string[] {
  const length = readCount(data, 8, 'patch names');
  return Array.from({ length }, (_, i) => readName(data, 4 + 8 * i));
}

export function writePatchNames(names: readonly string[]): Uint8Array {
  const data = new Uint8Array(4 + 8 * names.length);
  viewOf(data).setInt32(0, names.length, true);
  names.forEach((name, i) => writeName(data, 4 + 8 * i, name));
  return data;
}

function readOffsets(data: Uint8Array): number[] {
  const view = viewOf(data);
  const length = readCount(data, 4, 'textures');
  return Array.from({ length }, (_, i) => view.getUint32(4 + 4 * i, true));
}

/** Strife left out two unused fields, so there the entries do not fit when read as Doom's. */
export function textureLayoutOf(data: Uint8Array): TextureLayout {
  const view = viewOf(data);
  const offsets = readOffsets(data);
  const fits = (layout: TextureLayout): boolean => {
    const { headerBytes, patchBytes } = LAYOUTS[layout];
    return offsets.every((at, i) => {
      if (at + headerBytes > data.length) return false;
      const count = view.getInt16(at + headerBytes - 2, true);
      return at + headerBytes + count * patchBytes === (offsets[i + 1] ?? data.length);
    });
  };
  return !fits('doom') && fits('strife') ? 'strife' : 'doom';
}

/** A patch number that PNAMES lacks is named `#` and the number, and is written back as that. */
export function readTextureList(
  data: Uint8Array,
  patchNames: readonly string[],
): TextureDefinition[] {
  const view = viewOf(data);
  const { headerBytes, patchBytes } = LAYOUTS[textureLayoutOf(data)];
  let patchTotal = 0;
  return readOffsets(data).map((at, number) => {
    const count = at + headerBytes > data.length ? -1 : view.getInt16(at + headerBytes - 2, true);
    if (count < 0 || at + headerBytes + count * patchBytes > data.length) {
      throw new InputError(`texture ${number} runs past the end of the list`, { offset: at });
    }
    if ((patchTotal += count) > MAX_TEXTURE_PATCHES) {
      throw new InputError('its textures have too many patches', { offset: at });
    }
    return {
      name: readName(data, at),
      width: view.getInt16(at + 12, true),
      height: view.getInt16(at + 14, true),
      ...(view.getUint16(at + 8, true) & WORLD_PANNING ? { worldPanning: true } : {}),
      ...(data[at + 10] ? { scaleX: data[at + 10] / SCALE_STEPS } : {}),
      ...(data[at + 11] ? { scaleY: data[at + 11] / SCALE_STEPS } : {}),
      patches: Array.from({ length: count }, (_, i) => {
        const patch = at + headerBytes + i * patchBytes;
        const index = view.getUint16(patch + 4, true);
        const name = patchNames[index] ?? `#${index}`;
        return { name, x: view.getInt16(patch, true), y: view.getInt16(patch + 2, true) };
      }),
    };
  });
}

function checkName(name: string): string {
  if (/^[\x20-\xff]{0,8}$/.test(name)) return name;
  throw new InputError(`"${name}" does not fit the eight characters of a texture list's names`);
}

function writeTexture(
  texture: TextureDefinition,
  layout: TextureLayout,
  indexOf: (patch: string) => number,
): Uint8Array {
  const { headerBytes, patchBytes } = LAYOUTS[layout];
  const data = new Uint8Array(headerBytes + texture.patches.length * patchBytes);
  const view = viewOf(data);
  const put = (at: number, value: number, least = -32768, most = 32767): void => {
    if (value >= least && value <= most) view.setInt16(at, value, true);
    else throw new InputError(`${texture.name} has a number, ${value}, that the list cannot hold`);
  };
  const [scaleX, scaleY] = [texture.scaleX, texture.scaleY].map((scale = 0) =>
    Math.min(255, Math.max(0, Math.round(scale * SCALE_STEPS))),
  );
  writeName(data, 0, checkName(texture.name));
  view.setUint16(8, texture.worldPanning ? WORLD_PANNING : 0, true);
  data.set([scaleX, scaleY], 10);
  put(12, texture.width);
  put(14, texture.height);
  put(headerBytes - 2, texture.patches.length);
  texture.patches.forEach(({ name, x, y }, i) => {
    const at = headerBytes + i * patchBytes;
    put(at, x);
    put(at + 2, y);
    put(at + 4, indexOf(name), 0, 65535);
  });
  return data;
}

/**
 * Also gives the names for PNAMES: `knownNames` in their order, since another list may index
 * them, and then any new ones.
 */
export function writeTextureList(
  textures: readonly TextureDefinition[],
  knownNames: readonly string[] = [],
  layout: TextureLayout = 'doom',
): { list: Uint8Array; patchNames: string[] } {
  const patchNames = [...knownNames];
  const indices = new Map(patchNames.map((name, i) => [name.toUpperCase(), i] as const).reverse());
  const indexOf = (name: string): number => {
    const key = name.toUpperCase();
    const known = indices.get(key) ?? (/^#\d+$/.test(name) ? Number(name.slice(1)) : undefined);
    if (known !== undefined) return known;
    indices.set(key, patchNames.length);
    return patchNames.push(checkName(key)) - 1;
  };
  const entries = textures.map((texture) => writeTexture(texture, layout, indexOf));
  const table = new Uint8Array(4 + 4 * entries.length);
  viewOf(table).setInt32(0, entries.length, true);
  let at = table.length;
  entries.forEach((entry, i) => {
    viewOf(table).setInt32(4 + 4 * i, at, true);
    at += entry.length;
  });
  return { list: joinBytes([table, ...entries]), patchNames };
}
