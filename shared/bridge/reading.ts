/**
 * Files reach the page in pieces, which the preload script asks for and joins. As one answer, a file
 * would be copied whole at every step of its way, one after the other.
 */

export const READ_PURPOSES = [
  /** A file's bytes. A folder is refused. */
  'file',
  /** An archive that is only looked at: a resource, a backup, one to compare with. */
  'look',
  /** An archive to work on; see `adoptArchive`. */
  'work',
] as const;

export interface Reading {
  readonly handle: number;
  readonly purpose: (typeof READ_PURPOSES)[number];
  /** For a file of a kind that has a lower limit than the usual one. */
  readonly mostBytes?: number;
}

/** A file that the main process holds open until it has been taken. */
export interface Offer {
  readonly id: number;
  readonly size: number;
}

/** Posted to the page by the preload script, since the bridge would copy it. */
export interface Delivery {
  readonly offer: number;
  readonly buffer: ArrayBuffer;
}

/** No piece is asked for until the one this many before it has come. */
export const PIECES_UNDER_WAY = 4;
