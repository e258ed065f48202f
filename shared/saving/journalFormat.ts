/** Unsaved work as plain data. A change here needs a new format version and a migration. */
import type { GameKey } from '../games/game';
import type { MapEdits } from '../map/edits';

/** Bulk data, which is written once however many journals name it. */
export interface Blob {
  readonly id: number;
  readonly data: Uint8Array;
}

export interface NamedBlob {
  readonly name: string;
  readonly blob: number;
}

/** Records rather than lumps, so that even a map that its format cannot hold is kept. */
interface JournalledMap extends MapEdits {
  /** Among the archive's maps. */
  readonly position: number;
  readonly game: GameKey;
  readonly origin: readonly NamedBlob[];
}

export interface Journal {
  readonly name: string;
  /** The blob of the archive as last saved, so that recovery never depends on the file. */
  readonly base: number;
  /** For a folder, how `base` divides into files. */
  readonly baseFiles?: readonly { readonly name: string; readonly size: number }[];
  /** Each an index into the base's lumps, or a new lump. Absent where they are the base's. */
  readonly lumps?: readonly (number | NamedBlob)[];
  readonly maps: readonly JournalledMap[];
}

export function blobsOf(journal: Journal): number[] {
  const named = [...(journal.lumps ?? []), ...journal.maps.flatMap((map) => map.origin)];
  const ids = named.flatMap((lump) => (typeof lump === 'number' ? [] : lump.blob));
  return [...new Set([journal.base, ...ids])];
}
