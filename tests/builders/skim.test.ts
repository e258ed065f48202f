import { describe, expect, it } from 'vitest';
import { encodeText } from '@shared/base/text';
import { skimTextmap } from '@shared/builders/columns/skim';
import { readRows } from '@shared/builders/columns/text';
import { lumpOf } from '@shared/builders/lumps';
import { packMap } from '@shared/formats/codec';
import { bigMap } from '../support/bigMap';
import { build } from '../support/building';
import { randomFrom, UDMF } from './shapes';

const PLAIN = `// A comment with a { and a "
namespace = "zdoom";
thing // 0
{ x = -32.5; y = 0.125; type = 9301; comment = "a; b } c"; skill1 = true; dm = false; }
Vertex{X=0;Y=-0;}
vertex { x = 64.; y = 12; x = 65; zfloor = 0.44721359549995793; }
linedef { v1 = 0; v2 = 1; sidefront = 0; user_a_name_of_some_length = 1; }
sidedef { sector = 0; texturemiddle = "\u00c4"; }
sidedef { }
sector { heightfloor = -8; }
`;

const mapWith = (data: Uint8Array) => ({
  name: 'MAP01',
  game: UDMF,
  lumps: [{ name: 'TEXTMAP', data }],
});

describe('skimming a TEXTMAP', () => {
  it.each(['\n', '\r\n', '\r'])('finds what the full reader finds, with line ends of %j', (end) => {
    const text = encodeText(PLAIN.replaceAll('\n', end));
    expect(skimTextmap(text)).toEqual(readRows(mapWith(text)));
    expect([...skimTextmap(text)!.vertex]).toEqual([0, 0, 65, 12]);
  });

  it('carries on from one stretch of a long text to the next', () => {
    const map = packMap(bigMap(3000));
    expect(skimTextmap(lumpOf(map, 'TEXTMAP'))).toEqual(readRows(map));
  });

  it('is not misled by a stretch that ends inside a comment', () => {
    const [head, tail] = ['vertex { y = 0; x = // was ', '7; }\n 1; }'];
    const text = encodeText(head.padStart(128 * 1024, 'sector {}'.padEnd(64)) + tail);
    expect([...skimTextmap(text)!.vertex]).toEqual([1, 0]);
  });

  it('is not misled by blocks that begin alike', () => {
    const text = encodeText(`${PLAIN}
vertex { x = 1; y = 2; } vertex { x =  3; y = // four
4; } vertex { y = 5; x = 6; } vertex { yy = 7; y = 8; x = 9; }
linedef { v1 = 4294967297; v2 = 1.5; sidefront = -3; }`);
    expect(skimTextmap(text)).toEqual(readRows(mapWith(text)));
    expect([...skimTextmap(text)!.vertex.subarray(4)]).toEqual([1, 2, 3, 4, 6, 5, 9, 8]);
  });

  it.each([
    'vertex { x = 010; y = 0; }',
    'vertex { x = 0x10; y = 0; }',
    'vertex { x = 1e2; y = 0; }',
    'vertex { x = "1"; y = 0; }',
    'vertex { x = 0.1234567890123456; y = 0; }',
    'vertex { x = 1; }',
    'vertex { x = 1; y = 2;',
    'sector { heightfloor = true; }',
    'sector { comment = "\\"; }',
    'group { sector { } }',
    '/* vertex { x = 1; y = 2; } */',
  ])('leaves %s to the full reader', (text) => {
    expect(skimTextmap(encodeText(PLAIN + text))).toBeUndefined();
  });

  it('never disagrees with the full reader about a damaged text', () => {
    const random = randomFrom(7);
    const pick = (count: number) => Math.floor(random() * count);
    const marks = encodeText(' \n\0{}=;"\\/*-+.019exyX_$\u00a0');
    let skimmed = 0;
    for (let round = 0; round < 3000; round++) {
      const text = encodeText(PLAIN);
      for (let hits = 1 + pick(2); hits > 0; hits--) {
        text[pick(text.length)] = marks[pick(marks.length)];
      }
      const rows = skimTextmap(text);
      if (!rows) continue;
      skimmed++;
      expect(rows).toEqual(readRows(mapWith(text)));
    }
    expect(skimmed).toBeGreaterThan(500);
  });

  it('builds the same nodes whichever reader is used', () => {
    const map = packMap(bigMap(300));
    const unusual = Uint8Array.from([...encodeText('/**/'), ...lumpOf(map, 'TEXTMAP')]);
    expect(lumpOf(build(mapWith(unusual)), 'ZNODES')).toEqual(lumpOf(build(map), 'ZNODES'));
  });
});
