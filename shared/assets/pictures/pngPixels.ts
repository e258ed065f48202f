/**
 * Turns a PNG's image data into samples. fast-png's decoder is not used, because it inflates
 * without bound and misreads interlaced pictures of under eight bits.
 */
import { InputError } from '../../base/errors';
import { inflateAtMost } from '../../base/inflate';

export interface PngShape {
  readonly width: number;
  readonly height: number;
  readonly bitDepth: number;
  readonly channels: number;
  readonly interlaced: boolean;
}

/** First column, first row, column step and row step of each pass. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const ONE_PASS = [[0, 0, 1, 1]];

/** Some encoders leave a little more than the picture needs, which other readers let pass. */
function inflate(stream: Uint8Array, byteCount: number): Uint8Array {
  const raw = inflateAtMost(stream, 2 * byteCount + 1024, 'zlib');
  if (raw.length < byteCount) throw new InputError("the PNG's pixels are cut short");
  return raw;
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  if (fromLeft <= fromUp && fromLeft <= fromCorner) return left;
  return fromUp <= fromCorner ? up : corner;
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw new InputError(`the PNG uses row filter ${filter}, which does not exist`);
  for (let i = 0; filter > 0 && i < row.length; i++) {
    const left = i < step ? 0 : row[i - step];
    if (filter === 1) row[i] += left;
    else if (filter === 2) row[i] += above[i];
    else if (filter === 3) row[i] += (left + above[i]) >> 1;
    else row[i] += paeth(left, above[i], i < step ? 0 : above[i - step]);
  }
}

function sampleAt(row: Uint8Array, index: number, bitDepth: number): number {
  if (bitDepth === 8) return row[index];
  if (bitDepth === 16) return (row[2 * index] << 8) | row[2 * index + 1];
  const bit = index * bitDepth;
  return (row[bit >> 3] >> (8 - bitDepth - (bit & 7))) & ((1 << bitDepth) - 1);
}

/** One number for each channel of each pixel, row by row, not scaled from the bit depth. */
export function readSamples(stream: Uint8Array, shape: PngShape): Uint8Array | Uint16Array {
  const { width, height, bitDepth, channels } = shape;
  const passes = (shape.interlaced ? ADAM7 : ONE_PASS).map(([x, y, stepX, stepY]) => {
    const columns = Math.ceil((width - x) / stepX);
    const rows = columns > 0 ? Math.ceil((height - y) / stepY) : 0;
    return {
      x,
      y,
      stepX,
      stepY,
      columns,
      rows,
      rowBytes: Math.ceil((columns * channels * bitDepth) / 8),
    };
  });
  const raw = inflate(
    stream,
    passes.reduce((total, pass) => total + pass.rows * (pass.rowBytes + 1), 0),
  );
  const samples = new (bitDepth === 16 ? Uint16Array : Uint8Array)(width * height * channels);
  let at = 0;
  for (const { x, y, stepX, stepY, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let line = 0; line < rows; line++, at += rowBytes + 1) {
      const row = raw.subarray(at + 1, at + 1 + rowBytes);
      unfilter(raw[at], row, above, Math.ceil((channels * bitDepth) / 8));
      for (let column = 0; column < columns; column++) {
        const to = ((y + line * stepY) * width + x + column * stepX) * channels;
        for (let channel = 0; channel < channels; channel++) {
          samples[to + channel] = sampleAt(row, column * channels + channel, bitDepth);
        }
      }
      above = row;
    }
  }
  return samples;
}
