/** Doom's own picture format: columns of posts, where a hole is the absence of a post. */
import { viewOf } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { checkPictureSize, maskIfHoled, type IndexedPicture, type PictureSize } from '../picture';

const HEADER_BYTES = 8;
const END_OF_COLUMN = 255;
const LOWEST_PLAIN_TOP = 254;
/** Vanilla draws a longer post wrongly, since it wraps rows at 128. */
const LONGEST_POST = 128;

export function patchSize(data: Uint8Array): PictureSize {
  if (data.length < HEADER_BYTES) throw new InputError("it is shorter than a picture's header");
  const view = viewOf(data);
  const [width, height, left, top] = [0, 2, 4, 6].map((at) => view.getInt16(at, true));
  checkPictureSize(width, height);
  if (HEADER_BYTES + 4 * width > data.length) {
    throw new InputError(`it ends inside the table of its ${width} columns`, {
      offset: data.length,
    });
  }
  return { width, height, left, top };
}

export function decodePatch(data: Uint8Array): IndexedPicture {
  const size = patchSize(data);
  const { width, height } = size;
  const view = viewOf(data);
  const indices = new Uint8Array(width * height);
  const mask = new Uint8Array(width * height);
  for (let x = 0; x < width; x++) {
    let at = view.getUint32(HEADER_BYTES + 4 * x, true);
    // No sound column takes more bytes than this, even with a post for every pixel.
    const last = Math.min(data.length, at + 5 * height + 1024);
    for (let top = -1; data[at] !== END_OF_COLUMN;) {
      const length = data[at + 1];
      if (!(at + 3 + length <= last)) {
        throw new InputError(`column ${x} runs past the end of the picture`, { offset: at });
      }
      top = data[at] <= top ? top + data[at] : data[at];
      const end = Math.min(length, height - top);
      for (let i = 0, to = top * width + x; i < end; i++, to += width) {
        indices[to] = data[at + 3 + i];
        mask[to] = 1;
      }
      at += length + 4;
    }
  }
  return { ...size, indices, mask: maskIfHoled(mask) };
}

/** The top byte for a post at row `y`, after any empty posts that a tall patch needs to get there. */
function stepDownTo(y: number, previousTop: number, out: number[]): number {
  if (y <= LOWEST_PLAIN_TOP) return y;
  let top = previousTop;
  if (top < LOWEST_PLAIN_TOP) {
    out.push(LOWEST_PLAIN_TOP, 0, 0, 0);
    top = LOWEST_PLAIN_TOP;
  }
  for (; y - top > LOWEST_PLAIN_TOP; top += LOWEST_PLAIN_TOP) out.push(LOWEST_PLAIN_TOP, 0, 0, 0);
  return y - top;
}

function encodeColumn({ width, height, indices, mask }: IndexedPicture, x: number): number[] {
  const out: number[] = [];
  for (let y = 0, previousTop = -1; y < height;) {
    const pixels: number[] = [];
    for (let row = y; row < height && pixels.length < LONGEST_POST; row++) {
      if (mask && !mask[row * width + x]) break;
      pixels.push(indices[row * width + x]);
    }
    if (pixels.length > 0) {
      const top = stepDownTo(y, previousTop, out);
      // The renderer may read one pixel beyond a post, so the pads repeat its ends.
      out.push(top, pixels.length, pixels[0], ...pixels, pixels[pixels.length - 1]);
      previousTop = y;
    }
    y += pixels.length || 1;
  }
  out.push(END_OF_COLUMN);
  return out;
}

export function encodePatch(picture: IndexedPicture): Uint8Array {
  const columns = Array.from({ length: picture.width }, (_, x) => encodeColumn(picture, x));
  let at = HEADER_BYTES + 4 * columns.length;
  const data = new Uint8Array(columns.reduce((total, column) => total + column.length, at));
  const view = viewOf(data);
  [picture.width, picture.height, picture.left, picture.top].forEach((value, i) =>
    view.setInt16(2 * i, value, true),
  );
  columns.forEach((column, x) => {
    view.setUint32(HEADER_BYTES + 4 * x, at, true);
    data.set(column, at);
    at += column.length;
  });
  return data;
}
