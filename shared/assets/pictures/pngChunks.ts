import { hasSignature, joinBytes, viewOf } from '../../base/bytes';
import { crc32 } from '../../base/crc32';
import { InputError } from '../../base/errors';
import { decodeLatin1, encodeText } from '../../base/text';

const SIGNATURE = '\x89PNG\r\n\x1a\n';

export interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

/** The chunks of a PNG, of which the first is a whole IHDR. */
export function readChunks(png: Uint8Array): Chunk[] {
  if (!hasSignature(png, SIGNATURE)) throw new InputError('it is not a PNG');
  const view = viewOf(png);
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; at + 8 <= png.length && chunks.at(-1)?.type !== 'IEND';) {
    const end = at + 8 + view.getUint32(at);
    if (end > png.length) throw new InputError('the PNG is cut short', { offset: at });
    chunks.push({
      type: decodeLatin1(png.subarray(at + 4, at + 8)),
      data: png.subarray(at + 8, end),
    });
    at = end + 4;
  }
  if (chunks[0]?.type !== 'IHDR' || chunks[0].data.length < 13) {
    throw new InputError('the PNG has no header');
  }
  return chunks;
}

function chunkBytes({ type, data }: Chunk): Uint8Array {
  const bytes = new Uint8Array(data.length + 12);
  viewOf(bytes).setUint32(0, data.length);
  bytes.set(encodeText(type), 4);
  bytes.set(data, 8);
  viewOf(bytes).setUint32(data.length + 8, crc32(bytes.subarray(4, -4)));
  return bytes;
}

export function writeChunks(chunks: readonly Chunk[]): Uint8Array {
  return joinBytes([encodeText(SIGNATURE, 'latin1'), ...chunks.map(chunkBytes)]);
}
