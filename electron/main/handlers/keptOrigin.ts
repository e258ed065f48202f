/**
 * The lumps of the map that is being checked as it is edited. They can be tens of megabytes, and
 * sending them for each check makes the page stop to collect the copies.
 */
import type { PackedMap } from '@shared/map/packed';

let kept: { readonly key: string; readonly map: PackedMap } | undefined;

/** Memory that is shared reaches a worker without a copy, which would hold up the user's input. */
function shared(data: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(data.length));
  copy.set(data);
  return copy;
}

/** A map with lumps takes the place of the one that is kept. One without stands for it. */
export function keptOrigin(key: string, map: PackedMap): PackedMap {
  if (map.lumps.length > 0) {
    const lumps = map.lumps.map(({ name, data }) => ({ name, data: shared(data) }));
    kept = { key, map: { ...map, lumps } };
  }
  return kept?.key === key ? kept.map : map;
}
