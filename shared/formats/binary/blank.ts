import { NO_BYTES, type NamedBytes } from '../../base/bytes';
import type { MapFormat } from '../../base/elements';
import { encodeText } from '../../base/text';

const DOOM = 'THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP';

/** The lumps of a binary map with nothing in it, in the order by which engines find them. */
export function blankLumps(format: MapFormat): NamedBytes[] {
  const empty = (names: string): NamedBytes[] =>
    names.split(' ').map((name) => ({ name, data: NO_BYTES }));
  switch (format) {
    case 'hexen':
      return [...empty(DOOM), { name: 'BEHAVIOR', data: noScripts() }];
    case 'psx':
    case 'psx-final':
      return empty(`${DOOM} LEAFS`);
    case 'doom64':
      // Two counts of zero: macros, and their actions.
      return [...empty(`${DOOM} LEAFS LIGHTS`), { name: 'MACROS', data: new Uint8Array(4) }];
    default:
      return empty(DOOM);
  }
}

/** Hexen crashes on an empty BEHAVIOR. This one's directory, at 8, lists no scripts or strings. */
function noScripts(): Uint8Array {
  return encodeText('ACS\0\x08'.padEnd(16, '\0'), 'latin1');
}
