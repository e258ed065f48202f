/** Whole imports, so that odd numbers reach the geometry and not only the parsers. */
import { decodeText, encodeText } from '@shared/base/text';
import { gameForImport, importFile } from '@shared/exchange/importing';
import { parseMapping } from '@shared/exchange/plan/mapping';
import { writeMap } from '@shared/formats/codec';
import { block, dxf, entity, heightmap, LOOSE_DAIS } from '../exchange/support';
import { samplesFor, type Target } from './fuzz';

const importing = (name: string) => (data: Uint8Array) => {
  const file = { name, data };
  writeMap(importFile({ file, game: gameForImport(file), options: { linedefs: 200 } }).map);
};

const DXF = dxf(
  [
    ...LOOSE_DAIS,
    entity('INSERT', 2, 'DOOR', 10, 400, 20, 0, 41, -1, 50, 0),
    entity('SPLINE', 71, 1, 40, 0, 40, 0, 40, 1, 40, 1, 41, 1, 41, 2, 10, 0, 20, 99, 10, 99, 20, 0),
    entity('POINT', 8, 'THING_3001', 10, 64, 20, 300),
  ],
  { BLOCKS: block('DOOR', entity('ARC', 40, 64, 50, 0, 51, 90), entity('LINE', 21, 64)) },
);
const SVG =
  '<svg width="16cm" viewBox="0 0 9 9"><g id="a" transform="rotate(9 1 1) scale(2)">' +
  '<rect width="8" height="8" rx="1"/><path d="M2 2h2a1 2 0 0 1 0 2q-1 1-2 0z"/></g><use href="#a" x="4"/></svg>';
const OBJ = 'v 0 0 0\nv 90 0 0\nv 90 1 -3\nv 0 2 -3\nf 1 2 3\nf 1 3 4\n';

export const IMPORT_TARGETS: Target[] = [
  {
    name: 'plan import',
    isText: true,
    samples: () => samplesFor(importing('plan'), encodeText(DXF), encodeText(SVG)),
  },
  {
    name: 'surface import',
    isText: true,
    samples: () => samplesFor(importing('a.obj'), encodeText(OBJ)),
  },
  {
    name: 'heightmap import',
    samples: () => samplesFor(importing('a.png'), heightmap(6, 5, 16).png),
  },
  {
    name: 'layer mapping',
    isText: true,
    samples: () =>
      samplesFor(
        (bytes) => parseMapping(decodeText(bytes).text),
        encodeText('A*: floor 8 walltexture A%005c # b'),
      ),
  },
];
