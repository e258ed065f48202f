/** Archives and lumps are values: a change makes a new one that shares all the rest. */
import type { NamedBytes } from '../base/bytes';

export type Container = 'iwad' | 'pwad' | 'zip' | 'folder';

export interface Lump {
  /** Unique in this process, and kept when the lump is renamed or its contents are replaced. */
  readonly id: number;
  /** A WAD's short name, or a zip's or folder's path with forward slashes. */
  readonly name: string;
  /** Bytes once unpacked. */
  readonly size: number;
  /** Unpacks on demand, and throws an InputError if the stored bytes are damaged. */
  read(): Uint8Array;
}

export interface Archive {
  /** The file's name without its folder, for messages. */
  readonly name: string;
  readonly container: Container;
  readonly lumps: readonly Lump[];
}

let lastLumpId = 0;

export function nextLumpId(): number {
  return ++lastLumpId;
}

export function newLump(name: string, data: Uint8Array): Lump {
  return { id: nextLumpId(), name, size: data.length, read: () => data };
}

export function withData(lump: Lump, data: Uint8Array): Lump {
  return { id: lump.id, name: lump.name, size: data.length, read: () => data };
}

export function withLumps(archive: Archive, lumps: readonly Lump[]): Archive {
  return { ...archive, lumps };
}

export function isWad(archive: Archive): boolean {
  return archive.container === 'iwad' || archive.container === 'pwad';
}

export function bytesOf(lumps: readonly Lump[]): NamedBytes[] {
  return lumps.map((lump) => ({ name: lump.name, data: lump.read() }));
}
