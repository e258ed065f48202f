import { isWad, type Archive, type Lump } from './archive';
import { findMapSpans } from './mapSpans';
import { stemOf } from './paths';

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

const NEW_MARKERS: Partial<Record<Namespace, readonly [string, string]>> = {
  flats: ['FF_START', 'F_END'],
  sprites: ['SS_START', 'SS_END'],
  patches: ['PP_START', 'PP_END'],
  textures: ['TX_START', 'TX_END'],
  hires: ['HI_START', 'HI_END'],
  colormaps: ['C_START', 'C_END'],
  acs: ['A_START', 'A_END'],
  voices: ['V_START', 'V_END'],
  voxels: ['VX_START', 'VX_END'],
};

const MARKER = /^[A-Z]{1,2}\d?_(START|END)$/i;

/** Whether a name opens or closes a range, inner ones such as `F1_START` included. */
export function isMarkerName(name: string): boolean {
  return MARKER.test(name);
}

/** The markers of a new range in a PWAD, chosen so that it does not hide the IWAD's own. */
export function markersFor(namespace: Namespace): readonly [string, string] | undefined {
  return NEW_MARKERS[namespace];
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
  for (const { start, end } of findMapSpans(lumps)) {
    namespaces.fill('maps', start, end);
    mapMarkers.fill(start, start, end);
  }
  let open: Namespace = 'global';
  for (let i = 0; i < lumps.length; i++) {
    if (mapMarkers[i] >= 0) continue;
    namespaces[i] = open;
    if (!isMarkerName(lumps[i].name)) continue;
    const [letters, edge] = lumps[i].name.toUpperCase().split('_');
    const marked = BY_MARKER.get(letters);
    if (!marked) continue;
    namespaces[i] = marked;
    open = edge === 'START' ? marked : 'global';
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
