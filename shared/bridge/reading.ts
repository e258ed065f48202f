/**
 * Files reach the page in pieces, over a message port of their own. As one answer to a request, a
 * file would be copied whole at every step of its way, one after the other.
 */
import type { ArchiveContent } from '../saving/content';
import type { Reply } from './bridge';

/** The page posts a `Reading` under this name with the port, and the preload script passes it on. */
export const READ_CHANNEL = 'read';

export const READ_PURPOSES = [
  /** A file's bytes. A folder is refused. */
  'file',
  /** An archive that is only looked at: a resource, a backup, one to compare with. */
  'look',
  /** An archive to work on. From now on, outside changes to it are reported. */
  'work',
] as const;

export interface Reading {
  readonly handle: number;
  readonly purpose: (typeof READ_PURPOSES)[number];
  /** For a file of a kind that has a lower limit than the usual one. */
  readonly mostBytes?: number;
}

/** A folder's files, or how many bytes were sent: fewer than announced if the file has shrunk. */
export type Sent = ArchiveContent<number>;

/** The page sends an empty message after so many pieces. At most twice as many are under way. */
export const PIECES_PER_RECEIPT = 16;

/** In this order. */
export type Delivery = { readonly size: number } | { readonly piece: Uint8Array } | Reply<Sent>;
