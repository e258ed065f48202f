/** Finds maps among the lumps of one WAD, by their names alone. */
import { remembered } from '../base/remembered';
import type { Lump } from './archive';

/** The marker is at `start`; `end` is one past the map's last lump. */
export interface MapSpan {
  readonly start: number;
  readonly end: number;
}

export const ELEMENT_LUMPS = ['THINGS', 'LINEDEFS', 'SIDEDEFS', 'VERTEXES', 'SECTORS'];
/** Names that mean nothing outside a map. */
const MAP_ONLY = new Set([
  ...ELEMENT_LUMPS,
  'SEGS',
  'SSECTORS',
  'NODES',
  'REJECT',
  'BLOCKMAP',
  'LEAFS',
]);
const EXTRAS = /^(BEHAVIOR|SCRIPTS|SCRIPT\d\d|DIALOGUE|ZNODES|LIGHTMAP|LIGHTS|MACROS)$/;
const GL_PARTS = /^GL_(VERT|SEGS|SSECT|NODES|PVS)$/;
/** How many lumps of unknown names may stand in a row inside a binary map. */
const MAX_FOREIGN = 8;

const spansByLumps = new WeakMap<readonly Lump[], readonly MapSpan[]>();

export function findMapSpans(lumps: readonly Lump[]): readonly MapSpan[] {
  return remembered(spansByLumps, lumps, () => spansAmong(lumps));
}

function spansAmong(lumps: readonly Lump[]): MapSpan[] {
  const names = lumps.map((lump) => lump.name.toUpperCase());
  const spans: MapSpan[] = [];
  for (let start = 0; start < names.length - 1; start++) {
    const span = spanAt(names, start);
    if (!span) continue;
    spans.push(span);
    start = span.end - 1;
  }
  return spans;
}

function spanAt(names: readonly string[], start: number): MapSpan | undefined {
  if (names[start + 1] === 'TEXTMAP') return { start, end: endOfText(names, start) };
  if (!MAP_ONLY.has(names[start + 1]) || MAP_ONLY.has(names[start])) return undefined;
  const end = endOfKnown(names, start, start + 1);
  const found = names.slice(start + 1, end);
  // A WAD that replaces only a map's things, say, holds no map.
  if (ELEMENT_LUMPS.filter((name) => found.includes(name)).length < 2) return undefined;
  return { start, end };
}

/** SRB2 never looks for ENDMAP, so some of its maps have none. */
function endOfText(names: readonly string[], start: number): number {
  for (let at = start + 2; at < names.length; at++) {
    if (names[at] === 'ENDMAP') return at + 1;
    if (names[at] === 'TEXTMAP') break;
  }
  return endOfKnown(names, start, start + 2);
}

function endOfKnown(names: readonly string[], start: number, from: number): number {
  const seen = new Set<string>();
  let end = from;
  for (let at = from; at < names.length && at <= end + MAX_FOREIGN; at++) {
    const name = names[at];
    const isFollowing = at === end;
    const beginsAnother = name === 'TEXTMAP' || (name === 'THINGS' && !isFollowing);
    if (beginsAnother || seen.has(name)) break;
    const isOwn = MAP_ONLY.has(name) || name === `GL_${names[start]}`;
    if (isOwn || (isFollowing && isExtra(name, names[start]))) {
      seen.add(name);
      end = at + 1;
    }
  }
  return end;
}

/** Whether a marker of this name would be taken for one of a map's own lumps. */
export function isMapLumpName(name: string): boolean {
  return MAP_ONLY.has(name) || /^(TEXTMAP|ENDMAP)$/.test(name) || isExtra(name, name);
}

function isExtra(name: string, mapName: string): boolean {
  // ZDBSP cuts a long name short instead.
  const isGlMarker = name === glMarkerOf(mapName) || name === `GL_${mapName}`.slice(0, 8);
  return EXTRAS.test(name) || GL_PARTS.test(name) || isGlMarker;
}

/** The lump that heads a map's GL nodes. */
export function glMarkerOf(mapName: string): string {
  return mapName.length <= 5 ? `GL_${mapName}` : 'GL_LEVEL';
}
