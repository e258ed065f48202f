/** An archive's lumps as the tree that the browser shows. */
import { isWad, type Archive } from '../archive/archive';
import { identifyLumps } from '../archive/identify';
import { LUMP_TYPES, type LumpFamily } from '../archive/lumpTypes';
import { isFolderEntry, layoutOf, type Namespace } from '../archive/namespaces';
import { remembered } from '../base/remembered';

/** `folder` keeps the file's order, and treats a WAD's maps and marked ranges as folders. */
export type Grouping = 'order' | 'namespace' | 'folder';

export interface Entry {
  /** Stays the same while the archive is edited: a lump's id, or a group's path. */
  readonly key: number | string;
  readonly title: string;
  readonly depth: number;
  /** The lump's place in the archive. A map's group has its marker's, and other groups -1. */
  readonly index: number;
  readonly parent?: Entry;
  readonly children?: Entry[];
}

export const NAMESPACE_TITLES: Record<Namespace, string> = {
  maps: 'Maps',
  textures: 'Textures',
  flats: 'Flats',
  patches: 'Patches',
  sprites: 'Sprites',
  hires: 'Hires',
  graphics: 'Graphics',
  sounds: 'Sounds',
  music: 'Music',
  colormaps: 'Colour maps',
  acs: 'ACS',
  voices: 'Voices',
  voxels: 'Voxels',
  global: 'Data',
  other: 'Other files',
};

/** A WAD has no markers for these, so there the contents decide. */
const BY_FAMILY: Partial<Record<LumpFamily, Namespace>> = {
  map: 'maps',
  picture: 'graphics',
  sound: 'sounds',
  music: 'music',
};

/** The namespace that a lump belongs in, which for a global one in a WAD follows from its type. */
export function homeOf(archive: Archive, index: number): Namespace {
  const namespace = layoutOf(archive).namespaces[index];
  if (namespace !== 'global' || !isWad(archive)) return namespace;
  return BY_FAMILY[LUMP_TYPES[identifyLumps(archive)(index)].family] ?? 'global';
}

class TreeBuilder {
  readonly roots: Entry[] = [];
  private readonly groups = new Map<Entry | undefined, Map<string, Entry>>();

  constructor(private readonly archive: Archive) {}

  group(parent: Entry | undefined, title: string, part = title, index = -1): Entry {
    const siblings = remembered(this.groups, parent, () => new Map());
    return remembered(siblings, part, () =>
      this.add(parent, `${parent?.key ?? ''}/${part}`, title, index, []),
    );
  }

  lump(parent: Entry | undefined, index: number, title = this.archive.lumps[index].name): void {
    this.add(parent, this.archive.lumps[index].id, title, index, undefined);
  }

  /** A WAD's lump goes under its map's marker, if it has one. */
  wadLump(parent: Entry | undefined, index: number): void {
    const marker = layoutOf(this.archive).mapMarkers[index];
    if (marker < 0) return this.lump(parent, index);
    const { name, id } = this.archive.lumps[marker];
    const map = this.group(parent, name, `#${id}`, marker);
    if (index !== marker) this.lump(map, index);
  }

  private add(
    parent: Entry | undefined,
    key: Entry['key'],
    title: string,
    index: number,
    children?: Entry[],
  ): Entry {
    const entry = { key, title, depth: parent ? parent.depth + 1 : 0, index, parent, children };
    (parent?.children ?? this.roots).push(entry);
    return entry;
  }
}

const DEEPEST_FOLDER = 32;

function placeInFolder(tree: TreeBuilder, archive: Archive, index: number): void {
  const parts = archive.lumps[index].name.split('/');
  const title = parts.splice(Math.min(DEEPEST_FOLDER, parts.length - 1)).join('/');
  const folder = parts.reduce<Entry | undefined>(
    (parent, part) => tree.group(parent, part),
    undefined,
  );
  if (!isFolderEntry(archive, archive.lumps[index])) tree.lump(folder, index, title);
}

function placeInRange(tree: TreeBuilder, archive: Archive, index: number): void {
  const namespace = layoutOf(archive).namespaces[index];
  const isMarked = namespace !== 'global' && namespace !== 'maps';
  tree.wadLump(isMarked ? tree.group(undefined, NAMESPACE_TITLES[namespace]) : undefined, index);
}

function placeInNamespace(tree: TreeBuilder, archive: Archive, index: number): void {
  const lump = archive.lumps[index];
  if (isFolderEntry(archive, lump)) return;
  const home = homeOf(archive, index);
  const group = tree.group(undefined, NAMESPACE_TITLES[home]);
  if (isWad(archive)) tree.wadLump(group, index);
  else
    tree.lump(
      group,
      index,
      home === 'other' ? lump.name : lump.name.slice(lump.name.indexOf('/') + 1),
    );
}

function buildTree(archive: Archive, grouping: Grouping): Entry[] {
  const tree = new TreeBuilder(archive);
  for (let index = 0; index < archive.lumps.length; index++) {
    if (grouping === 'order') tree.lump(undefined, index);
    else if (grouping === 'namespace') placeInNamespace(tree, archive, index);
    else (isWad(archive) ? placeInRange : placeInFolder)(tree, archive, index);
  }
  if (grouping !== 'namespace') return tree.roots;
  const order = Object.values(NAMESPACE_TITLES);
  return tree.roots.sort((a, b) => order.indexOf(a.title) - order.indexOf(b.title));
}

const trees = new WeakMap<Archive['lumps'], Map<Grouping, Entry[]>>();

export function treeOf(archive: Archive, grouping: Grouping): readonly Entry[] {
  const byGrouping = remembered(trees, archive.lumps, () => new Map());
  return remembered(byGrouping, grouping, () => buildTree(archive, grouping));
}

/** An entry, or whatever stands for one. */
export interface Branch<Self> {
  readonly index: number;
  readonly children?: readonly Self[];
}

/** The entries on show, in order. With a filter, the matches and the groups that lead to them. */
export function visibleEntries<Each extends Branch<Each>>(
  roots: readonly Each[],
  isOpen: (group: Each) => boolean,
  matches?: (index: number) => boolean,
  shown: Each[] = [],
): Each[] {
  for (const entry of roots) {
    if (!entry.children) {
      if (!matches || matches(entry.index)) shown.push(entry);
      continue;
    }
    const length = shown.push(entry);
    const open = isOpen(entry);
    if (open || matches) visibleEntries(entry.children, isOpen, matches, shown);
    const leadsNowhere =
      matches && shown.length === length && !(entry.index >= 0 && matches(entry.index));
    if (leadsNowhere) shown.pop();
    else if (!open) shown.length = length;
  }
  return shown;
}

/** The indices of an entry's own lump and of all below it. */
export function indicesUnder(entry: Entry): number[] {
  return [
    ...(entry.index < 0 ? [] : [entry.index]),
    ...(entry.children?.flatMap(indicesUnder) ?? []),
  ];
}

/** The indices in order and each once, with all the lumps of any map whose marker is among them. */
export function withWholeMaps(archive: Archive, indices: readonly number[]): number[] {
  const { mapMarkers } = layoutOf(archive);
  const wanted = new Set(indices);
  return wanted.size === 0
    ? []
    : [...archive.lumps.keys()].filter(
        (index) => wanted.has(index) || wanted.has(mapMarkers[index]),
      );
}

/** A lump's name, after that of the map that it is part of. */
export function titleOfLump(archive: Archive, index: number): string {
  const marker = layoutOf(archive).mapMarkers[index];
  const { name } = archive.lumps[index];
  return marker < 0 || marker === index ? name : `${archive.lumps[marker].name} › ${name}`;
}
