import { ownBytes, type NamedBytes } from '../base/bytes';
import type { GameKey } from '../games/game';

/** A map as its lumps, which is how it reaches a worker: bytes copy fast, and objects do not. */
export interface PackedMap {
  readonly name: string;
  readonly game: GameKey;
  /** The lumps after the marker, in order. */
  readonly lumps: readonly NamedBytes[];
}

/** A lump is often a view of its whole file, all of which a message to a worker would copy. */
export function forSending(map: PackedMap): PackedMap {
  const lumps = map.lumps.map(({ name, data }) => ({ name, data: ownBytes(data) }));
  return { ...map, lumps };
}
