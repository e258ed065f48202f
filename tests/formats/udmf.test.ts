import { describe, expect, it } from 'vitest';
import { NONE, type Fields, type Kind } from '@shared/base/elements';
import { buildMap } from '@shared/builders/build';
import { packMap, readMap, writeMap } from '@shared/formats/codec';
import { gameFor } from '@shared/games/games';
import { newMap } from '@shared/map/document';
import { textOf } from '../support/bytes';
import { recordsOf, savedText, TEXTMAP, textMap } from './fixtures';

function edited(text: string, kind: Kind, id: number, fields: Fields) {
  const map = textMap(text);
  map.edit('Set', (edit) => edit.set(kind, id, fields));
  return savedText(map);
}

const uncommented = TEXTMAP.replace(/\/\/.*/g, '');
const inNamespace = (namespace: string, rest: string) => `namespace = "${namespace}";\n${rest}`;

describe('a TEXTMAP as people save it', () => {
  const variants = {
    'a BOM': `\xef\xbb\xbf${TEXTMAP}`,
    CRLF: TEXTMAP.replaceAll('\n', '\r\n'),
    'CR alone': TEXTMAP.replaceAll('\n', '\r'),
    'upper case': TEXTMAP.toUpperCase(),
    'no whitespace': uncommented.replace(/\s/g, ''),
    'comments anywhere': uncommented.replace(/[={};]/g, '/* "} */$&// {;\n'),
    'hex and exponents': TEXTMAP.replace('128', '0X80')
      .replaceAll('256.0', '+2.56E2')
      .replace('-12.5', '-125e-1'),
    'bare dots': TEXTMAP.replaceAll('= 0.0', '= .0').replaceAll('32.000', '32.'),
    'Latin-1': `// caf\xe9\n${TEXTMAP}`,
    'a trailing NUL and Ctrl-Z': `${TEXTMAP}\x1a\0`,
    'a last comment with no line break': `${TEXTMAP}// end`,
    'no-break spaces': TEXTMAP.replaceAll('  ', '\xc2\xa0').replaceAll(' =', '\xa0='),
    'spare semicolons': TEXTMAP.replaceAll('}', ';};'),
    'quoted numbers': TEXTMAP.replaceAll('sector = 0', 'sector = "0"'),
    'UTF-16': Buffer.from(`\ufeff${TEXTMAP}`, 'utf16le').toString('latin1'),
  };

  it.each(Object.entries(variants))('reads, saves and takes edits with %s', (_, text) => {
    const map = textMap(text);
    expect(map.game.key.id).toBe('zdoom');
    expect(recordsOf(map)).toEqual(recordsOf(textMap(TEXTMAP)));
    expect(savedText(map)).toBe(text);
    map.edit('Edit', (edit) => {
      edit.set('sector', 0, { heightceiling: undefined, heightfloor: 8, texturefloor: 'FLAT1' });
      edit.add('sector', { texturefloor: 'A', textureceiling: 'B', lightlevel: 8 });
      edit.remove('thing', 0);
    });
    expect(recordsOf(readMap(packMap(map)))).toEqual(recordsOf(map));
  });

  it('reads a string alike in UTF-8 and Latin-1, and adds to it in its own encoding', () => {
    for (const spelling of ['caf\xe9', 'caf\xc3\xa9']) {
      const text = inNamespace('zdoom', `sector { comment = "${spelling}"; }`);
      expect(textMap(text).get('sector', 0)?.comment).toBe('café');
      expect(edited(text, 'sector', 0, { comment: 'cafés' })).toBe(text.replace('"; }', 's"; }'));
    }
  });

  it("follows the namespace's engine on escapes and leading zeros", () => {
    const block = String.raw`sector { id = 010; a = "x\\y"; b = "\"}\" z"; id2 = 1; id2 = 2; }`;
    expect(textMap(inNamespace('zdoom', block)).get('sector', 0)).toEqual({
      id: 8,
      a: 'x\\y',
      b: '"}" z',
      id2: 2,
    });
    expect(textMap(inNamespace('srb2', block)).get('sector', 0)).toMatchObject({
      id: 10,
      a: 'x\\\\y',
    });
    expect(textMap(inNamespace('srb2', 'sector { a = "x\\"; }')).get('sector', 0)).toEqual({
      a: 'x\\',
    });
  });

  it.each([
    ['vertex { x = 1\ny = 2; }', 'line 2: expected ";" after the value of x, but found "y"'],
    ['\r\rvertex { x = 1;', 'line 4: this vertex is never closed'],
    ['vertex { x = 1; }', 'line 2: this vertex has no y'],
    ['vertex { x = 1,5; }', 'line 2: "1,5" is not a number'],
    ['vertex { x = 1e999; }', 'line 2: "1e999" is not a number'],
    ['vertex { x = "far"; }', 'line 2: x must be a number, but is "far"'],
    ['a = "open;\n\n', 'line 2: this string is never closed'],
    ['\n/* open', 'line 3: this comment is never closed'],
    ['}', 'line 2: expected a name, but found "}"'],
    ['\x1b[32ma = 1;', 'line 2: expected a name, but found "[32ma"'],
    ['a =', 'line 2: expected a value, but the text ends'],
    [`sector { ${'a=1;'.repeat(5000)} }`, 'line 2: this sector has more than 4096 fields'],
  ])('names the line of fault %#', (text, message) => {
    expect(() => textMap(inNamespace('zdoom', text))).toThrow(`MAP01: TEXTMAP: ${message}`);
  });
});

describe('editing a TEXTMAP', () => {
  it('changes one value, and keeps comments, spelling, unknown keys, blocks and globals', () => {
    const text = `${TEXTMAP}author = "me";\nlightprobe { a = { "}" }; }\nvertex{X=0x10;/*here*/y = 1.50 ;user_n=7;}`;
    expect(edited(text, 'vertex', 3, { y: -2 })).toBe(text.replace('1.50', '-2.0'));
  });

  it('is left as it is by building nodes, unknown blocks and globals included', () => {
    const text = `${TEXTMAP}author = "me"; lightprobe { x = 1; }`;
    expect(textOf(buildMap(packMap(textMap(text)), {}).lumps[0].data)).toBe(text);
  });

  it('adds and unsets fields in the layout of their block', () => {
    expect(edited(TEXTMAP, 'sector', 0, { id: 3, texturefloor: undefined })).toBe(
      TEXTMAP.replace('  texturefloor = "FLOOR0_1";\n', '').replace(
        '1_1";\n',
        '1_1";\n  id = 3;\n',
      ),
    );
    expect(edited(TEXTMAP, 'vertex', 0, { zceiling: 64 })).toContain(
      'vertex { x = 0.0; y = 0.0; zceiling = 64.0; }',
    );
    expect(edited(TEXTMAP, 'thing', 0, { skill1: false })).toBe(
      TEXTMAP.replace('skill1 = true;\n', ''),
    );
  });

  it('changes the last of a repeated key, and unsets them all', () => {
    const text = inNamespace('zdoom', 'sector{id=1;id=2;}');
    expect(edited(text, 'sector', 0, { id: 3 })).toContain('{id=1;id=3;}');
    expect(edited(text, 'sector', 0, { id: undefined })).toContain('sector{}');
  });

  it('renumbers only the references that a delete moves', () => {
    const map = textMap(TEXTMAP);
    map.edit('Delete', (edit) => {
      edit.remove('linedef', 1);
      edit.remove('sidedef', 1);
    });
    expect(savedText(map)).toBe(
      TEXTMAP.replace(/linedef { v1 = 1;.*\n/, '')
        .replace(/sidedef .*\n/, '')
        .replace('sidefront = 2', 'sidefront = 1'),
    );
    map.undo();
    expect(savedText(map)).toBe(TEXTMAP);
  });

  it('adds blocks after the last of their kind, with the line ending in use', () => {
    const map = textMap(TEXTMAP.replaceAll('\n', '\r\n'));
    map.edit('Add', (edit) => edit.add('vertex', { y: 2, x: 1 }));
    expect(savedText(map)).toContain(
      '-12.5; }\r\n\r\nvertex\r\n{\r\nx = 1.0;\r\ny = 2.0;\r\n}\r\n\r\nlinedef',
    );
  });

  it('changes and adds top-level fields, with the namespace first', () => {
    const map = textMap('// notes\nversion = 1;\n');
    map.edit('Set', (edit) => edit.setGlobals({ author: 'me', version: 2, namespace: 'srb2' }));
    expect(savedText(map)).toBe('namespace = "srb2";\n// notes\nversion = 2;\nauthor = "me";\n');
  });

  it('writes new text that every engine reads alike', () => {
    const map = newMap('MAP01', gameFor({ id: 'srb2', format: 'udmf' }), {
      vertex: [{ x: -1e-7, y: -0, user_big: 1e21 }],
      linedef: [{ v1: 0, v2: 0, sidefront: 0, sideback: NONE, blocking: false }],
      sector: [{ heightfloor: 8, texturefloor: 'A', textureceiling: 'B' }],
    });
    expect(savedText(map).replace(/\s+/g, ' ')).toBe(
      'namespace = "srb2"; vertex { x = -0.0000001; y = 0.0; user_big = 1000000000000000000000; } ' +
        'linedef { v1 = 0; v2 = 0; sidefront = 0; } ' +
        'sector { heightfloor = 8; textureceiling = "B"; texturefloor = "A"; lightlevel = 255; } ',
    );
  });

  it.each<[Kind, Fields, RegExp]>([
    ['thing', { y: 40000 }, /MAP01: .* thing 0: y = 40000 is outside -32768\.\.32767/],
    ['vertex', { zfloor: NaN }, /is not a number/],
    ['sector', { 'a=1;b': 2 }, /a name that UDMF does not allow/],
    ['sector', { comment: 'a "b"' }, /strings have no escapes/],
  ])('refuses an SRB2 %s with %o', (kind, fields, message) => {
    const map = textMap(TEXTMAP.replace('zdoom', 'srb2'));
    map.edit('Set', (edit) => edit.set(kind, 0, fields));
    expect(() => writeMap(map)).toThrow(message);
  });
});
