import { InputError } from '../../base/errors';
import { DRAWING_LIMITS } from '../../base/limits';
import { decodeLatin1 } from '../../base/text';
import type { Drawing } from './drawing';
import { readDxf } from './dxf';
import { readSvg } from './svg';

/** Reads a DXF or SVG drawing, going by its contents rather than its name. */
export function readDrawing(bytes: Uint8Array): Drawing {
  if (bytes.length === 0) throw new InputError('the file is empty');
  const start = decodeLatin1(bytes.subarray(0, 256));
  if (/^AC[12]\d{3}/.test(start)) {
    throw new InputError('this is a DWG file, which cannot be read; save it as ASCII DXF');
  }
  if (bytes.length > DRAWING_LIMITS.bytes) {
    const most = `${DRAWING_LIMITS.bytes / 2 ** 20} MB`;
    throw new InputError(`the drawing is larger than ${most}, the most that can be imported`);
  }
  // Past any byte-order mark, white space and UTF-16 padding, XML opens with an angle bracket.
  return /^[^!-~]*</.test(start) ? readSvg(bytes) : readDxf(bytes);
}
