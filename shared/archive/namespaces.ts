import { isWad, type Archive, type Lump } from './archive';

/** Where an engine files a lump. `other` is a folder that gives its files no short name. */
export type Namespace =
  | 'global'
  | 'maps'
  | 'textures'
  | 'flats'
  | 'patches'
  | 'sprites'
  | 'hires'
  | 'graphics'
  | 'sounds'
  | 'music'
  | 'colormaps'
  | 'acs'
  | 'voices'
  | 'voxels'
  | 'other';

const BY_MARKER = new Map<string, Namespace>([
  ['F', 'flats'],
  ['FF', 'flats'],
  ['S', 'sprites'],
  ['SS', 'sprites'],
  ['P', 'patches'],
  ['PP', 'patches'],
  ['T', 'textures'],
  ['TT', 'textures'],
  ['TX', 'textures'],
  ['HI', 'hires'],
  ['G', 'graphics'],
  ['DS', 'sounds'],
  ['DM', 'music'],
  ['C', 'colormaps'],
  ['A', 'acs'],
  ['V', 'voices'],
  ['VX', 'voxels'],
]);

const BY_FOLDER = new Map<string, Namespace>([
  ...[...BY_MARKER.values()].map((namespace) => [namespace, namespace] as const),
  ['maps', 'maps'],
  ['longsprites', 'sprites'],
]);

const MARKER = /^([A-Z]{1,2})(\d?)_(START|END)$/i;
const BINARY_MAP_LUMP =
  /^(THINGS|LINEDEFS|SIDEDEFS|VERTEXES|SEGS|SSECTORS|NODES|SECTORS|REJECT|BLOCKMAP|BEHAVIOR|SCRIPTS|DIALOGUE|LEAFS|LIGHTS|MACROS|GL_\w+)$/i;

/** Whether a name opens or closes a range, inner ones such as `F1_START` included. */
export function isMarkerName(name: string): boolean {
  return MARKER.test(name);
}

/** The index after the last lump of the map whose marker is at `marker`, if one is there. */
function endOfMap(lumps: readonly Lump[], marker: number): number | undefined {
  const first = lumps[marker + 1]?.name.toUpperCase();
  if (first !== 'THINGS' && first !== 'TEXTMAP') return undefined;
  let end = marker + 2;
  if (first === 'THINGS') {
    while (end < lumps.length && BINARY_MAP_LUMP.test(lumps[end].name)) end++;
    return end;
  }
  for (; end < lumps.length; end++) {
    const name = lumps[end].name.toUpperCase();
    if (name === 'ENDMAP') return end + 1;
    if (name === 'TEXTMAP') break;
  }
  return marker + 2;
}

/** Where each lump stands in its archive, by index. */
export interface Layout {
  readonly namespaces: readonly Namespace[];
  /** The index of the marker of the map that a lump is part of, or -1. A marker names itself. */
  readonly mapMarkers: Int32Array;
}

function layOutWad(lumps: readonly Lump[]): Layout {
  const namespaces = new Array<Namespace>(lumps.length).fill('global');
  const mapMarkers = new Int32Array(lumps.length).fill(-1);
  let open: Namespace = 'global';
  for (let i = 0; i < lumps.length; i++) {
    const end = endOfMap(lumps, i);
    if (end !== undefined) {
      namespaces.fill('maps', i, end);
      mapMarkers.fill(i, i, end);
      i = end - 1;
      continue;
    }
    const [, letters = '', digit, edge = ''] = MARKER.exec(lumps[i].name) ?? [];
    const marked = digit ? undefined : BY_MARKER.get(letters.toUpperCase());
    namespaces[i] = marked ?? open;
    if (marked) open = edge.toUpperCase() === 'START' ? marked : 'global';
  }
  return { namespaces, mapMarkers };
}

/** The namespace of a path in a PK3. `filter/GAME/` wraps a whole tree of its own. */
export function namespaceOfPath(path: string): Namespace {
  const inner = path.replace(/^filter\/[^/]+\//i, '');
  const slash = inner.indexOf('/');
  return slash < 0 ? 'global' : (BY_FOLDER.get(inner.slice(0, slash).toLowerCase()) ?? 'other');
}

const layouts = new WeakMap<readonly Lump[], Layout>();

export function layoutOf(archive: Archive): Layout {
  const { lumps } = archive;
  let layout = layouts.get(lumps);
  if (!layout) {
    layout = isWad(archive)
      ? layOutWad(lumps)
      : {
          namespaces: lumps.map((lump) => namespaceOfPath(lump.name)),
          mapMarkers: new Int32Array(lumps.length).fill(-1),
        };
    layouts.set(lumps, layout);
  }
  return layout;
}

/** A path's last part, without its last extension. */
export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\.[^.]*$/, '');
}

/** The eight characters that an engine knows a lump by, in the case that they were saved in. */
export function casedShortName(archive: Archive, lump: Lump): string {
  // No file may have a backslash in its name, so a caret stands for that sprite frame.
  return isWad(archive) ? lump.name : stemOf(lump.name).slice(0, 8).replaceAll('^', '\\');
}

export function shortName(archive: Archive, lump: Lump): string {
  return casedShortName(archive, lump).toUpperCase();
}

/** A zip's entry for a folder itself. */
export function isFolderEntry(archive: Archive, lump: Lump): boolean {
  return !isWad(archive) && lump.name.endsWith('/');
}
