/** The host's side of `kernel/text/`, which is ten times as quick as reading a whole document. */
import { MAX_ELEMENTS } from '../../base/limits';
import { encodeText } from '../../base/text';
import { NUMBER_FIELDS } from '../../formats/udmf/keys';
import { extentOf, newInstance, type Address, type Instance } from '../instance';
import type { Rows } from './text';

type RowList = 'vertexRows' | 'thingRows' | 'endRows' | 'sideRows' | 'sidedefRows';

interface Exports extends Instance, Record<RowList | 'textBytes', Address> {
  makeTextRoom(length: number): void;
  nameWord(address: number): void;
  skimStretch(isLast: boolean): number;
  skimmedSectors(): number;
}

/** In the order of the kernel's `Word`. */
const WORDS = 'vertex thing linedef sidedef sector x y type v1 v2 sidefront sideback'.split(' ');
/** Fits the processor's cache, and spares the kernel a copy of the whole text. */
const STRETCH_BYTES = 128 * 1024;

/** Returns their address. */
function handOver(kernel: Exports, bytes: Uint8Array): number {
  kernel.makeTextRoom(bytes.length);
  const room = new Uint8Array(...extentOf(kernel, kernel.textBytes));
  room.set(bytes);
  return room.byteOffset;
}

/** Undefined unless the text is spelled as editors write it, and is within our limits. */
export function skimTextmap(text: Uint8Array): Rows | undefined {
  const kernel = newInstance<Exports>();
  for (const word of new Set([...WORDS, ...NUMBER_FIELDS])) {
    kernel.nameWord(handOver(kernel, encodeText(word)));
  }
  const places = (list: RowList): Float64Array =>
    new Float64Array(...extentOf(kernel, kernel[list]));
  const indices = (list: RowList): Int32Array => new Int32Array(...extentOf(kernel, kernel[list]));
  const mostOfAKind = (): number =>
    Math.max(
      places('vertexRows').length / 2,
      places('thingRows').length / 3,
      indices('endRows').length / 2,
      indices('sidedefRows').length,
      kernel.skimmedSectors(),
    );

  for (let at = 0; at < text.length;) {
    handOver(kernel, text.subarray(at, at + STRETCH_BYTES));
    const taken = kernel.skimStretch(at + STRETCH_BYTES >= text.length);
    if (taken === 0 || mostOfAKind() > MAX_ELEMENTS) return undefined;
    at += taken;
  }
  return {
    vertex: places('vertexRows'),
    thing: places('thingRows'),
    lineEnds: indices('endRows'),
    lineSidedefs: indices('sideRows'),
    sidedefSectors: indices('sidedefRows'),
    sectorCount: kernel.skimmedSectors(),
  };
}
