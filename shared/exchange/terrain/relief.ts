import { decodePng, pngSize, readPngSamples } from '../../assets/pictures/png';
import { readChunks } from '../../assets/pictures/pngChunks';
import { InputError } from '../../base/errors';
import { TERRAIN_LIMITS } from '../../base/limits';
import { NO_BYTES } from '../../base/bytes';
import { rgbaOf } from '../../assets/picture';

/** Heights on an even grid, in rows from south to north, before any scale is chosen. */
export interface Relief {
  readonly columns: number;
  readonly rows: number;
  /** From 0 for black, or a surface's lowest point, to 1 for white or its highest. */
  readonly levels: Float32Array;
  /** In pixels, or a surface's own units. */
  readonly width: number;
  readonly depth: number;
  /** From level 0 to level 1 in those units, which a picture does not say. */
  readonly rise?: number;
}

/** Each pixel is one sample. A colour counts as the mean of its three channels. */
export function readHeightmap(png: Uint8Array): Relief {
  const { width: columns, height: rows } = pngSize(png);
  if (Math.min(columns, rows) < 2 || Math.max(columns, rows) > TERRAIN_LIMITS.side) {
    const range = `from 2 to ${TERRAIN_LIMITS.side} pixels each way`;
    throw new InputError(`a heightmap is ${range}, and this is ${columns} × ${rows}`);
  }
  const stored = readPngSamples(readChunks(png));
  const { samples, channels, bitDepth } = stored.isIndexed
    ? { samples: rgbaOf(decodePng(png), NO_BYTES), channels: 4, bitDepth: 8 }
    : { samples: stored.samples, ...stored.shape };
  const white = 2 ** bitDepth - 1;
  const levels = new Float32Array(columns * rows);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at += channels) {
      const grey =
        channels < 3 ? samples[at] : (samples[at] + samples[at + 1] + samples[at + 2]) / 3;
      levels[(rows - 1 - row) * columns + column] = grey / white;
    }
  }
  return { columns, rows, levels, width: columns - 1, depth: rows - 1 };
}
