import { closeSync, readSync } from 'node:fs';
import { InputError } from '@shared/base/errors';
import { PIECE_BYTES } from '@shared/bridge/parcels';
import { PIECES_UNDER_WAY, type Offer } from '@shared/bridge/reading';
import { onDisk } from './faults';
import { CUT_SHORT, openWithinLimit, type OpenFile } from './read';

interface Held extends OpenFile {
  readonly path: string;
  /** One for each piece that may be under way. Fresh memory costs more than the reading does. */
  readonly buffers: Uint8Array[];
}

/** Files that are being read in pieces. Each stays open, so that no piece is of its replacement. */
export class Offers {
  private readonly held = new Map<number, Held>();
  private lastId = 0;

  open(path: string, mostBytes?: number): Promise<Offer> {
    return onDisk('read', path, () => {
      const file = openWithinLimit(path, mostBytes);
      this.held.set(++this.lastId, { ...file, path, buffers: [] });
      return { id: this.lastId, size: file.size };
    });
  }

  piece(id: number, index: number): Promise<Uint8Array> {
    const file = this.held.get(id);
    if (!file) throw new Error('No such file is being read');
    const { path, descriptor, size, buffers } = file;
    const start = index * PIECE_BYTES;
    // A view would take all of its buffer with it, so the last piece gets one of its own.
    const piece =
      size - start < PIECE_BYTES
        ? new Uint8Array(size - start)
        : (buffers[index % PIECES_UNDER_WAY] ??= new Uint8Array(PIECE_BYTES));
    return onDisk('read', path, () => {
      for (let at = 0; at < piece.length;) {
        const length = readSync(descriptor, piece, at, piece.length - at, start + at);
        if (length === 0) throw new InputError(CUT_SHORT);
        at += length;
      }
      return piece;
    });
  }

  close(id: number): void {
    const file = this.held.get(id);
    this.held.delete(id);
    if (file) closeSync(file.descriptor);
  }

  clear(): void {
    for (const id of this.held.keys()) this.close(id);
  }
}
