import type { NamedBytes } from '../base/bytes';
import type { GameKey } from '../games/game';

/** A map as its lumps, which is how it reaches a worker: bytes copy fast, and objects do not. */
export interface PackedMap {
  readonly name: string;
  readonly game: GameKey;
  /** The lumps after the marker, in order. */
  readonly lumps: readonly NamedBytes[];
}
