import type { ElementRef, Point } from './elements';

/** Where a fault lies. Each layer adds the part that it knows, through `locating`. */
export interface Place {
  readonly file?: string;
  readonly map?: string;
  readonly lump?: string;
  readonly line?: number;
  readonly offset?: number;
  readonly at?: Point;
  readonly elements?: readonly ElementRef[];
}

/** A fault in a file or a request, worded for the user. Any other error is a bug of ours. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    super([...describePlace(place), reason].join(': '));
  }

  /** The same fault, with an outer place filled in where this one is silent. */
  within(outer: Place): InputError {
    return new InputError(this.reason, { ...outer, ...this.place });
  }
}

function describePlace({ file, map, lump, line, offset }: Place): string[] {
  return [
    file,
    map,
    lump,
    line === undefined ? undefined : `line ${line}`,
    offset === undefined ? undefined : `offset ${offset}`,
  ].filter((part) => part !== undefined);
}

/** Runs `work`, adding `place` to any InputError that it throws. */
export function locating<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw located(error, place);
  }
}

/** What `work` gives, or `undefined` if its input is faulty. A bug of ours still throws. */
export function unlessFaulty<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function located(error: unknown, place: Place): unknown {
  return error instanceof InputError ? error.within(place) : error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error as plain data: Electron's bridge and worker ports both drop custom fields. */
export type PackedError = { reason: string; place: Place } | { name: string; message: string };

export function packError(error: unknown): PackedError {
  if (error instanceof InputError) return { reason: error.reason, place: error.place };
  return { name: error instanceof Error ? error.name : 'Error', message: messageOf(error) };
}

export function unpackError(packed: PackedError): Error {
  if ('reason' in packed) return new InputError(packed.reason, packed.place);
  return Object.assign(new Error(packed.message), { name: packed.name });
}

/** The user stopped the work, which needs no message. */
export function cancellation(): Error {
  return Object.assign(new Error('Cancelled'), { name: 'AbortError' });
}

export function isCancellation(error: unknown): boolean {
  return error instanceof Error && error.name === 'AbortError';
}
