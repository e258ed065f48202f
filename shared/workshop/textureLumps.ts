/** Editing the textures that a TEXTURE1, TEXTURE2 or TEXTURES lump defines. */
import { isWad, newLump, type Archive, type Lump } from '../archive/archive';
import { identifyLumps } from '../archive/identify';
import { layoutOf, shortName } from '../archive/namespaces';
import { isDecodable } from '../assets/pictures/formats';
import { Resources } from '../assets/resources';
import { filesOf, newest } from '../assets/stack/files';
import {
  readPatchNames,
  readTextureList,
  textureLayoutOf,
  writePatchNames,
  writeTextureList,
} from '../assets/textures/binary';
import type { TextureDefinition, TexturePatch } from '../assets/textures/definition';
import { readTexturesText, writeTextureEntry, type TextureEntry } from '../assets/textures/text';
import { NO_BYTES } from '../base/bytes';
import { InputError, unlessFaulty } from '../base/errors';
import { decodeText, encodeText } from '../base/text';
import { addLumps, replaceData } from './changes';
import { indexOfLump } from './destination';

/** Removes `count` textures from place `at`, and puts `added` there. */
export interface TextureSplice {
  readonly at: number;
  readonly count: number;
  readonly added: readonly TextureDefinition[];
}

export function isTextureLump(archive: Archive, index: number): boolean {
  const type = identifyLumps(archive)(index);
  if (type === 'texture-list') return true;
  const isGlobal = layoutOf(archive).namespaces[index] === 'global';
  return (
    isGlobal &&
    (type === 'text' || type === 'empty') &&
    shortName(archive, archive.lumps[index]) === 'TEXTURES'
  );
}

function isBinary(archive: Archive, index: number): boolean {
  return identifyLumps(archive)(index) === 'texture-list';
}

function ownLump(archive: Archive, name: string): Lump | undefined {
  return newest(filesOf(archive).slice(0, 1), name)?.lump;
}

function patchNamesFor(archive: Archive, resources: Resources): string[] {
  const lump = ownLump(archive, 'PNAMES') ?? resources.lump('PNAMES')?.lump;
  return lump ? readPatchNames(lump.read()) : [];
}

export function readTextureLump(
  archive: Archive,
  index: number,
  resources: Resources,
): TextureDefinition[] {
  const data = archive.lumps[index].read();
  if (isBinary(archive, index)) return readTextureList(data, patchNamesFor(archive, resources));
  const { entries, fault } = readTexturesText(decodeText(data).text);
  if (fault) throw fault;
  return entries.map(({ texture }) => texture);
}

/** `entries` need be right only up to the end of the splice. */
function spliceText(
  text: string,
  entries: readonly TextureEntry[],
  { at, count, added }: TextureSplice,
): string {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const gap = lineEnd + lineEnd;
  const written = added.map((texture) => writeTextureEntry(texture, lineEnd)).join(gap);
  if (count > 0) {
    const rest = text.slice(entries[at + count - 1].end);
    return text.slice(0, entries[at].start) + (written ? written + rest : rest.trimStart());
  }
  if (at >= entries.length) return text.trimEnd() + (text.trim() && gap) + written + lineEnd;
  const { end } = entries[at - 1] ?? { end: 0 };
  return text.slice(0, end) + (end > 0 ? gap + written : written + gap) + text.slice(end);
}

/** The rest of the text stays as it is: comments, line ends and encoding. */
function spliceTextLump(data: Uint8Array, lastFirst: readonly TextureSplice[]): Uint8Array {
  const { text, encoding } = decodeText(data);
  const { entries } = readTexturesText(text);
  return encodeText(
    lastFirst.reduce((result, splice) => spliceText(result, entries, splice), text),
    encoding,
  );
}

function withOwnLump(archive: Archive, name: string, data: Uint8Array, extension = 'lmp'): Archive {
  const own = ownLump(archive, name);
  if (own) return replaceData(archive, own.id, data);
  const lump = newLump(isWad(archive) ? name : `${name}.${extension}`, data);
  return addLumps(archive, [lump], { namespace: 'global' });
}

/**
 * Each splice counts places as they were before any. A patch that PNAMES lacks is added to it; an
 * archive that has no PNAMES gets its own copy.
 */
export function spliceTextures(
  archive: Archive,
  lumpId: number,
  resources: Resources,
  splices: readonly TextureSplice[],
): Archive {
  const lastFirst = splices.toSorted((a, b) => b.at - a.at);
  const index = indexOfLump(archive, lumpId);
  const data = archive.lumps[index].read();
  if (!isBinary(archive, index))
    return replaceData(archive, lumpId, spliceTextLump(data, lastFirst));
  const known = patchNamesFor(archive, resources);
  const textures = readTextureList(data, known);
  for (const { at, count, added } of lastFirst) textures.splice(at, count, ...added);
  const { list, patchNames } = writeTextureList(textures, known, textureLayoutOf(data));
  const changed = replaceData(archive, lumpId, list);
  const isListed = patchNames.length === known.length && ownLump(archive, 'PNAMES');
  return isListed ? changed : withOwnLump(changed, 'PNAMES', writePatchNames(patchNames));
}

/**
 * The archive with a lump that defines textures, and that lump. A new TEXTURE1 starts as a copy of
 * the game's, since it replaces that one. A zip gets a TEXTURES where the game reads it.
 */
export function withTextureLump(
  archive: Archive,
  resources: Resources,
): { archive: Archive; lump: Lump } {
  const { textureLists, readsTexturesText } = resources.rules;
  const names = [
    ...(textureLists === 'none' ? [] : ['TEXTURE1', 'TEXTURE2']),
    ...(readsTexturesText ? ['TEXTURES'] : []),
  ];
  const [own] = names.flatMap((name) => ownLump(archive, name) ?? []);
  if (own) return { archive, lump: own };
  if (names.length === 0) throw new InputError('this game has no composite textures');
  if (readsTexturesText && (textureLists === 'none' || !isWad(archive))) {
    return withTextureLump(withOwnLump(archive, 'TEXTURES', NO_BYTES, 'txt'), resources);
  }
  if (textureLists === 'newest' && !resources.hasIwad && !resources.lump('TEXTURE1')) {
    throw new InputError(
      "a TEXTURE1 replaces the game's whole list of textures, so add the IWAD under File > Resources first",
    );
  }
  // No engine draws the first entry, so a list that starts from nothing needs a stand-in there.
  const inherited =
    resources.lump('TEXTURE1')?.lump.read() ??
    writeTextureList([{ name: 'NULL', width: 8, height: 8, patches: [] }]).list;
  const patchNames = writePatchNames(patchNamesFor(archive, resources));
  const named = ownLump(archive, 'PNAMES') ? archive : withOwnLump(archive, 'PNAMES', patchNames);
  return withTextureLump(withOwnLump(named, 'TEXTURE1', inherited), resources);
}

/** Defines textures. One whose name the lump already has takes that one's place. */
export function defineTextures(
  archive: Archive,
  resources: Resources,
  textures: readonly TextureDefinition[],
): Archive {
  const { archive: ready, lump } = withTextureLump(archive, resources);
  const names = readTextureLump(ready, indexOfLump(ready, lump.id), resources).map(({ name }) =>
    name.toUpperCase(),
  );
  const added = textures.filter(({ name }) => !names.includes(name.toUpperCase()));
  const splices = textures
    .filter((texture) => !added.includes(texture))
    .map((texture) => ({
      at: names.indexOf(texture.name.toUpperCase()),
      count: 1,
      added: [texture],
    }));
  if (added.length > 0) splices.push({ at: names.length, count: 0, added });
  return spliceTextures(ready, lump.id, resources, splices);
}

/** Textures follow a renamed patch, unless another lump steps in under its old name. */
export function followingRenames(before: Archive, after: Archive, resources: Resources): Archive {
  const list = ownLump(after, 'PNAMES');
  const names = list && unlessFaulty(() => readPatchNames(list.read()));
  if (!names) return after;
  const under = resources.archives.slice(0, -1);
  const [was, now] = [before, after].map((top) => new Resources([...under, top], resources.game));
  const followed = names.map((name) => {
    const id = now.patchLump({ name }) ? undefined : was.patchLump({ name })?.lump.id;
    const lump = id !== undefined && after.lumps.find((each) => each.id === id);
    return lump ? shortName(after, lump) : name;
  });
  const isSame = followed.every((name, index) => name === names[index]);
  return isSame ? after : replaceData(after, list.id, writePatchNames(followed));
}

/** The pictures to offer as patches. A PWAD's own need no markers around them. */
export function patchChoices(resources: Resources): string[] {
  const unmarked = resources.archives.slice(-1).flatMap((archive) =>
    filesOf(archive)[0]
      .all.filter(({ namespace }) => namespace === 'global' || namespace === 'graphics')
      .filter(({ index }) => isDecodable(identifyLumps(archive)(index)))
      .filter(({ name }) => resources.patchLump({ name })),
  );
  const marked = resources.namesWithin(['patches', 'textures']);
  return [...new Set([...marked, ...unmarked.map(({ name }) => name)])];
}

/** Why a new texture may not have this name, if it may not. */
export function textureNameFault(
  name: string,
  taken: readonly string[],
  mayBeLong: boolean,
): string | undefined {
  if (!/^[!#-~]+$/.test(name) || name.startsWith('-')) {
    return 'A name is plain characters with no spaces or quotes, and no hyphen first.';
  }
  if (!mayBeLong && name.length > 8) return 'A name has at most 8 characters here.';
  const isTaken = taken.some((other) => other.toUpperCase() === name.toUpperCase());
  return isTaken ? 'There is already a texture of that name.' : undefined;
}

export function withPatch(
  texture: TextureDefinition,
  index: number,
  changes: Partial<TexturePatch>,
): TextureDefinition {
  return {
    ...texture,
    patches: texture.patches.with(index, { ...texture.patches[index], ...changes }),
  };
}
