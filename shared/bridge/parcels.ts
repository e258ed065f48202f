/**
 * Copying a huge map out of the page at once would stop it for most of a second. So large arrays of
 * bytes go ahead of their request, piece by piece, and the request names them by number.
 */
import { ownBytes, release } from '../base/bytes';
import { remembered } from '../base/remembered';

/** In either direction. Small enough that one piece's memory is reused for the next. */
export const PIECE_BYTES = 512 * 1024;
/** No field of a map can have a space in its name. */
const NUMBER_KEY = 'parcel number';

export interface Piece {
  readonly parcel: number;
  /** Of the whole parcel. */
  readonly size: number;
  readonly at: number;
  readonly bytes: Uint8Array;
}

let lastNumber = 0;

/** Plain data with what `swap` gives in place of some objects. Untouched parts are not copied. */
function swapped(value: unknown, swap: (part: object) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const other = swap(value);
  if (other !== undefined || ArrayBuffer.isView(value)) return other ?? value;
  let copy: object | undefined;
  for (const [key, before] of Object.entries(value)) {
    const after = swapped(before, swap);
    if (Object.is(after, before)) continue;
    copy ??= Array.isArray(value) ? [...value] : { ...value };
    Reflect.set(copy, key, after);
  }
  return copy ?? value;
}

function* piecesOf(parcels: ReadonlyMap<Uint8Array, number>): Generator<Piece> {
  for (const [whole, parcel] of parcels) {
    for (let at = 0; at < whole.length; at += PIECE_BYTES) {
      yield { parcel, size: whole.length, at, bytes: whole.slice(at, at + PIECE_BYTES) };
    }
  }
}

/** The pieces to send first, each copied only as it is taken, and the input to send after them. */
export function parcelUp(input: unknown): { pieces: Iterable<Piece>; rest: unknown } {
  const parcels = new Map<Uint8Array, number>();
  const rest = swapped(input, (part) => {
    if (!(part instanceof Uint8Array)) return undefined;
    if (part.length <= PIECE_BYTES) return ownBytes(part);
    return { [NUMBER_KEY]: remembered(parcels, part, () => ++lastNumber) };
  });
  return { pieces: piecesOf(parcels), rest };
}

/** The parcels that have arrived and wait for their request. */
export class Parcels {
  private readonly waiting = new Map<unknown, Uint8Array>();

  add({ parcel, size, at, bytes }: Piece): void {
    remembered(this.waiting, parcel, () => new Uint8Array(size)).set(bytes, at);
    release(bytes);
  }

  /** Runs `work` on the input as it was before `parcelUp`. Its parcels last only that long. */
  async lend<T>(input: unknown, work: (whole: unknown) => T | Promise<T>): Promise<T> {
    if (this.waiting.size === 0) return work(input);
    const taken = new Map<unknown, Uint8Array | undefined>();
    const whole = swapped(input, (part) => {
      if (!(NUMBER_KEY in part)) return undefined;
      return remembered(taken, part[NUMBER_KEY], () => this.waiting.get(part[NUMBER_KEY]));
    });
    for (const parcel of taken.keys()) this.waiting.delete(parcel);
    try {
      return await work(whole);
    } finally {
      for (const bytes of taken.values()) if (bytes) release(bytes);
    }
  }

  clear(): void {
    this.waiting.clear();
  }
}
