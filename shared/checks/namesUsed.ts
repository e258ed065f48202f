/** The textures and flats that a map names. The map as it was read is counted only once. */
import type { SurfaceKind } from '../assets/animations';
import type { Sector, Sidedef } from '../base/elements';
import { remembered } from '../base/remembered';
import type { MapDocument } from '../map/document';

/** How often each name is used, as it is written. */
type Uses = Map<unknown, { count: number }>;

interface Census {
  readonly uses: Uses;
  /** The records before this one have been counted. */
  next: number;
}

const RECORDS_PER_STEP = 4096;
const BEARERS = { texture: 'sidedef', flat: 'sector' } as const;
const censuses = new WeakMap<object, Census>();

function count(
  uses: Uses,
  kind: SurfaceKind,
  record: Sidedef | Sector | undefined,
  by: number,
): void {
  if (!record) return;
  const names =
    kind === 'flat'
      ? [record.texturefloor, record.textureceiling]
      : [record.texturetop, record.texturemiddle, record.texturebottom];
  for (const name of names) if (name) remembered(uses, name, () => ({ count: 0 })).count += by;
}

/** Counts in short steps, so that a caller with a window to keep alive can pause between them. */
export function* countOrigin(map: MapDocument, kind: SurfaceKind): Generator<void, Uses> {
  const records = map.origin.contents[BEARERS[kind]];
  const census = remembered(censuses, records, () => ({ uses: new Map(), next: 0 }));
  while (census.next < records.length) {
    const end = Math.min(records.length, census.next + RECORDS_PER_STEP);
    for (; census.next < end; census.next++) count(census.uses, kind, records[census.next], 1);
    yield;
  }
  return census.uses;
}

/** In upper case, leaving out the hyphen. */
export function namesUsed(map: MapDocument, kind: SurfaceKind): string[] {
  const counting = countOrigin(map, kind);
  let step = counting.next();
  while (!step.done) step = counting.next();
  const uses: Uses = new Map([...step.value].map(([name, use]) => [name, { ...use }]));
  const bearer = BEARERS[kind];
  for (const id of map.touchedIds[bearer]) {
    count(uses, kind, map.origin.contents[bearer][id], -1);
    count(uses, kind, map.get(bearer, id), 1);
  }
  const written = [...uses].filter(([name, use]) => use.count > 0 && name !== '-');
  return [...new Set(written.map(([name]) => String(name).toUpperCase()))];
}
