/** Which definition or picture each texture and flat name stands for, by an engine's rules. */
import type { Lump } from '../../archive/archive';
import { unlessFaulty } from '../../base/errors';
import { remembered } from '../../base/remembered';
import { decodeText } from '../../base/text';
import type { ResourceRules } from '../../games/rules/resources';
import { readPatchNames, readTextureList } from '../textures/binary';
import type { TextureDefinition } from '../textures/definition';
import { readTexturesText, type TexturesText } from '../textures/text';
import { newest, newestAtPath, type Filed, type FileIndex } from './files';

/** A name's meaning: a picture in a lump, or a composite that a lump defines. */
export interface Source {
  /** In upper case. */
  readonly name: string;
  readonly filed: Filed;
  readonly definition?: TextureDefinition;
}

export interface Catalog {
  readonly texture: Map<string, Source>;
  readonly flat: Map<string, Source>;
  /** The sprites and graphics that TEXTURES defines. */
  readonly sprite: Map<string, Source>;
  /** Names in the order that each list gave them, which is what an animated range runs along. */
  readonly runs: Record<'texture' | 'flat', (readonly string[])[]>;
  /** The first entry of TEXTURE1, which no engine draws. */
  nullTexture?: string;
}

const lists = new WeakMap<Lump, WeakMap<Lump, TextureDefinition[]>>();
const texts = new WeakMap<Lump, TexturesText | undefined>();

function listIn(list: Lump, names: Lump): TextureDefinition[] {
  const read = (): TextureDefinition[] =>
    readTextureList(list.read(), readPatchNames(names.read()));
  const byNames = remembered(lists, list, () => new WeakMap());
  return remembered(byNames, names, () => unlessFaulty(read) ?? []);
}

/** Adds the TEXTURE1 and TEXTURE2 that win among `holders`. The first of two twins wins. */
function addLists(catalog: Catalog, holders: readonly FileIndex[], patchNames?: Filed): void {
  const sources = ['TEXTURE1', 'TEXTURE2'].flatMap((listName) => {
    const filed = newest(holders, listName);
    if (!filed || !patchNames) return [];
    const definitions = listIn(filed.lump, patchNames.lump);
    if (listName === 'TEXTURE1') catalog.nullTexture = definitions[0]?.name.toUpperCase();
    return definitions.map((definition) => ({
      name: definition.name.toUpperCase(),
      filed,
      definition,
    }));
  });
  for (const source of sources.toReversed()) catalog.texture.set(source.name, source);
  catalog.runs.texture.push(sources.map(({ name }) => name));
}

function addAll(catalog: Catalog, kind: 'texture' | 'flat', sources: readonly Source[]): void {
  for (const source of sources) catalog[kind].set(source.name, source);
  catalog.runs[kind].push(sources.map(({ name }) => name));
}

function picturesIn(file: FileIndex, namespace: 'flats' | 'textures'): Source[] {
  const filled = file.within(namespace).filter(({ lump }) => lump.size > 0);
  return filled.map((filed) => ({ name: filed.name, filed }));
}

/** The definitions of every TEXTURES lump in a file, and of those that they include. */
function definedIn(file: FileIndex, files: readonly FileIndex[]): Source[] {
  const sources: Source[][] = [];
  // A set's loop also visits what is added on the way, and never the same lump twice.
  const waiting = new Set(file.named('TEXTURES'));
  for (const filed of waiting) {
    const text = remembered(texts, filed.lump, () =>
      unlessFaulty(() => readTexturesText(decodeText(filed.lump.read()).text)),
    );
    if (!text) continue;
    sources.push(
      text.entries.map(({ texture }) => ({
        name: texture.name.toUpperCase(),
        filed,
        definition: texture,
      })),
    );
    for (const path of text.includes) {
      const included = newestAtPath(files, path) ?? newest(files, path.toUpperCase());
      if (included) waiting.add(included);
    }
  }
  return sources.flat();
}

function addPortTextures(
  catalog: Catalog,
  loose: Source[],
  defined: Source[],
  rules: ResourceRules,
): void {
  const ofKind = (...kinds: TextureDefinition['kind'][]): Source[] =>
    defined.filter(({ definition }) => kinds.includes(definition?.kind));
  addAll(catalog, 'texture', [...loose, ...ofKind('Texture', 'WallTexture')]);
  addAll(catalog, 'flat', ofKind('Flat'));
  for (const source of ofKind('Sprite', 'Graphic')) catalog.sprite.set(source.name, source);
  if (rules.flatsOnWalls !== 'fallback') return;
  // These serve floors as well as walls, so they beat any flat that was loaded before them.
  for (const { name } of [...loose, ...ofKind('Texture')]) catalog.flat.delete(name);
}

export function buildCatalog(files: readonly FileIndex[], rules: ResourceRules): Catalog {
  const catalog: Catalog = {
    texture: new Map(),
    flat: new Map(),
    sprite: new Map(),
    runs: { texture: [], flat: [] },
  };
  if (rules.textureLists === 'newest') addLists(catalog, files, newest(files, 'PNAMES'));
  files.forEach((file, i) => {
    if (rules.textureLists === 'all') {
      addLists(catalog, [file], newest(files.slice(0, i + 1), 'PNAMES'));
    }
    const flats = picturesIn(file, 'flats');
    addAll(catalog, 'flat', flats);
    if (rules.flatsOnWalls === 'newest') for (const { name } of flats) catalog.texture.delete(name);
    const loose = rules.readsLoosePictures ? picturesIn(file, 'textures') : [];
    addPortTextures(catalog, loose, rules.readsTexturesText ? definedIn(file, files) : [], rules);
  });
  return catalog;
}
