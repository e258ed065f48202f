/** What an archive could do without. */
import { isWad, type Archive, type Lump } from '../archive/archive';
import { readArchive } from '../archive/container';
import { identifyLumps } from '../archive/identify';
import { shortName, type Namespace } from '../archive/namespaces';
import { Resources } from '../assets/resources';
import { filesOf, type Filed } from '../assets/stack/files';
import type { TextureDefinition } from '../assets/textures/definition';
import { NO_BYTES, sameBytes } from '../base/bytes';
import { crc32 } from '../base/crc32';
import { unlessFaulty } from '../base/errors';
import { remembered } from '../base/remembered';
import { decodeLatin1 } from '../base/text';
import { isNamedByEngine, switchPartner } from '../games/rules/animations';
import { removeLumps } from './changes';
import { overriddenBy } from './overrides';
import { isTextureLump, readTextureLump, spliceTextures, type TextureSplice } from './textureLumps';
import { SURFACE_KINDS, type Usage } from './usage';

/** A lump that could go, or one texture of the lump that defines it. */
export interface Surplus {
  readonly name: string;
  readonly reason: string;
  readonly lump: Lump;
  readonly textureIndex?: number;
}

const UNUSED_REASONS: Partial<Record<Namespace, string>> = {
  flats: 'A flat that no map uses',
  textures: 'A texture that no map uses',
  patches: 'A patch that no texture uses',
};

function ownLumps(archive: Archive): Filed[] {
  return filesOf(archive)[0].all;
}

function isSame(a: Lump, b: Lump): boolean {
  return a.size === b.size && (unlessFaulty(() => sameBytes(a.read(), b.read())) ?? false);
}

/** An animation runs over the flats between its first and last, so those are only of use together. */
export function findSameAsLower(archive: Archive, lower: readonly Archive[]): Surplus[] {
  const resources = new Resources([...lower, archive]);
  return ownLumps(archive).flatMap(({ lump, index, name, namespace }) => {
    if (namespace === 'flats' && resources.animationOf('flat', name)) return [];
    const under = overriddenBy(archive, index, lower);
    if (!under || lump.size === 0 || !isSame(lump, under.lump)) return [];
    return { name: lump.name, lump, reason: `The same as in ${under.file.archive.name}` };
  });
}

/** Lumps that a later one of their name hides, and lumps with the very bytes of an earlier one. */
export function findDuplicates(archive: Archive): Surplus[] {
  const byContents = new Map<string, Lump>();
  return ownLumps(archive).flatMap(({ lump, name, namespace, file }) => {
    const checksum = unlessFaulty(() => crc32(lump.read()));
    if (lump.size === 0 || checksum === undefined) return [];
    // Ports read every definition lump of a name, so only among other lumps does the last win.
    const isHidden =
      isWad(archive) &&
      namespace !== 'global' &&
      file.named(name, [namespace]).at(-1)?.lump !== lump;
    if (isHidden)
      return { name: lump.name, lump, reason: 'Hidden by a later lump of the same name' };
    const first = remembered(byContents, `${lump.size} ${checksum}`, () => lump);
    if (first === lump || !isSame(first, lump)) return [];
    return { name: lump.name, lump, reason: `The same bytes as ${first.name}` };
  });
}

/** Every word of the archive's scripts and definitions, any of which may name a picture. */
function wordsIn(archive: Archive): Set<string> {
  const typeAt = identifyLumps(archive);
  const words = new Set<string>();
  archive.lumps.forEach((lump, index) => {
    const type = typeAt(index);
    if (type === 'wad') {
      const nested = unlessFaulty(() => readArchive(lump.name, lump.read()));
      if (nested && !isWad(archive)) for (const word of wordsIn(nested)) words.add(word);
    }
    if (!['text', 'acs', 'switches', 'map'].includes(type) || isTextureLump(archive, index)) return;
    const text = decodeLatin1(unlessFaulty(() => lump.read()) ?? NO_BYTES).toUpperCase();
    for (const [word] of text.matchAll(/[^\0- "',;=(){}]+/g)) words.add(word);
  });
  return words;
}

/** The names that maps and scripts use, with their other frames and their switches' other halves. */
function namesInUse(archive: Archive, resources: Resources, usages: readonly Usage[]): Set<string> {
  const names = wordsIn(archive);
  for (const usage of usages) {
    for (const kind of SURFACE_KINDS) for (const name of usage[kind].keys()) names.add(name);
  }
  // The maps may be meant for a port that reads more definitions than their game does.
  const readings = [resources, new Resources(resources.archives)];
  for (const name of names) {
    if (!resources.rules.longNames) names.add(name.slice(0, 8));
    names.add(switchPartner(name));
    for (const kind of SURFACE_KINDS) {
      const frames = readings.flatMap((each) => each.animationOf(kind, name) ?? []);
      for (const frame of frames) names.add(frame.name);
    }
  }
  return names;
}

function definedTextures(
  archive: Archive,
  resources: Resources,
): { texture: TextureDefinition; lump: Lump; textureIndex: number; isFirst: boolean }[] {
  return ownLumps(archive).flatMap(({ lump, index }) => {
    if (!/TEXTURE/i.test(lump.name) || !isTextureLump(archive, index)) return [];
    const textures = unlessFaulty(() => readTextureLump(archive, index, resources)) ?? [];
    const isTexture1 = shortName(archive, lump) === 'TEXTURE1';
    return textures.map((texture, textureIndex) => ({
      texture,
      lump,
      textureIndex,
      isFirst: isTexture1 && textureIndex === 0,
    }));
  });
}

function patchesInUse(resources: Resources, own: readonly TextureDefinition[]): Set<string> {
  const names = [...resources.textureNames(), ...resources.flatNames()];
  const sources = names.flatMap((name) =>
    SURFACE_KINDS.map((kind) => resources.sourceOf(kind, name)),
  );
  const all = [...own, ...sources.flatMap((source) => source?.definition ?? [])];
  return new Set(all.flatMap((texture) => texture.patches.map(({ name }) => name.toUpperCase())));
}

/**
 * Textures, flats and patches that no map of the archive uses and no script or definition in it
 * names. Textures that `lower` also defines are left alone: a TEXTURE1 must repeat the game's.
 */
export function findUnused(
  archive: Archive,
  resources: Resources,
  lower: Resources,
  usages: readonly Usage[],
): Surplus[] {
  const used = namesInUse(archive, resources, usages);
  const defined = definedTextures(archive, resources);
  const patches = patchesInUse(
    resources,
    defined.map(({ texture }) => texture),
  );
  // TEXTURES may use one texture as a patch of another.
  const nested = defined
    .flatMap(({ texture }) => (texture.kind ? texture.patches : []))
    .filter((patch) => !resources.patchLump(patch));
  for (const { name } of nested) used.add(name.toUpperCase());
  // A game does not start without the switches and animations that it knows.
  const isStock = (name: string): boolean =>
    archive.container === 'iwad' &&
    (switchPartner(name) !== name ||
      SURFACE_KINDS.some((kind) => resources.animationOf(kind, name)));
  const isUsed = (name: string): boolean =>
    used.has(name) || isNamedByEngine(name) || isStock(name);
  const isNeeded = (...names: string[]): boolean =>
    names.some((name) => isUsed(name) || patches.has(name));
  const textures = defined
    .filter(
      ({ texture: { name, kind }, isFirst }) =>
        !isFirst && kind !== 'Sprite' && kind !== 'Graphic' && !lower.has('texture', name),
    )
    .filter(({ texture }) => !isUsed(texture.name.toUpperCase()))
    .map(({ texture, lump, textureIndex }) => ({
      name: texture.name,
      lump,
      textureIndex,
      reason: `A texture in ${lump.name} that no map uses`,
    }));
  const pictures = ownLumps(archive).flatMap(({ lump, name, namespace }) => {
    const reason = UNUSED_REASONS[namespace];
    return reason && lump.size > 0 && !isNeeded(name, lump.name.toUpperCase())
      ? { name: lump.name, lump, reason }
      : [];
  });
  return [...textures, ...pictures];
}

/** Removes lumps and texture definitions as one change. */
export function removeSurplus(
  archive: Archive,
  resources: Resources,
  surplus: readonly Surplus[],
): Archive {
  const whole = new Set<number>();
  const splicesByLump = new Map<number, TextureSplice[]>();
  for (const { lump, textureIndex: at } of surplus) {
    if (at === undefined) whole.add(lump.id);
    else remembered(splicesByLump, lump.id, () => []).push({ at, count: 1, added: [] });
  }
  const trimmed = [...splicesByLump].reduce(
    (result, [id, splices]) => spliceTextures(result, id, resources, splices),
    archive,
  );
  return removeLumps(trimmed, whole);
}
