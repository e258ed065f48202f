import type { Lump } from '../archive';

export const LOCAL = { signature: 0x04034b50, bytes: 30 } as const;
export const CENTRAL = { signature: 0x02014b50, bytes: 46 } as const;
export const END = { signature: 0x06054b50, bytes: 22 } as const;
export const END64 = { signature: 0x06064b50, bytes: 56 } as const;
export const END64_LOCATOR = { signature: 0x07064b50, bytes: 20 } as const;

export const METHOD = { stored: 0, deflated: 8 } as const;
export const FLAG = { encrypted: 0x1, sizesFollow: 0x8, utf8: 0x800 } as const;
export const EXTRA = { zip64: 0x0001, unicodePath: 0x7075 } as const;

/** Stands in a field whose true value is in the ZIP64 records. */
export const IN_ZIP64 = { short: 0xffff, long: 0xffffffff } as const;

/** An entry as it lay in its zip. */
export interface ZipEntry {
  /** Tells whether the lump has been renamed since. */
  readonly name: string;
  readonly rawName: Uint8Array;
  readonly madeBy: number;
  readonly needs: number;
  readonly flags: number;
  readonly method: number;
  readonly dosTime: number;
  readonly crc: number;
  readonly attributes: number;
  readonly extras: readonly Extra[];
  readonly comment: Uint8Array;
  readonly packed: Uint8Array;
}

export interface Extra {
  readonly tag: number;
  /** With the four bytes of its tag and length. */
  readonly bytes: Uint8Array;
}

export interface ZipLump extends Lump {
  readonly inZip?: ZipEntry;
}
