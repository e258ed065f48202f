import { describe, expect, it } from 'vitest';
import { withLumps, type Archive } from '@shared/archive/archive';
import { writeArchive } from '@shared/archive/container';
import { fallbackPalette } from '@shared/assets/palette';
import { encodePng } from '@shared/assets/pictures/png';
import { Resources } from '@shared/assets/resources';
import {
  readPatchNames,
  readTextureList,
  textureLayoutOf,
  writePatchNames,
  writeTextureList,
} from '@shared/assets/textures/binary';
import { readTexturesText, writeTextureEntry } from '@shared/assets/textures/text';
import { encodeText } from '@shared/base/text';
import { gameFor } from '@shared/games/games';
import { replaceData } from '@shared/workshop/changes';
import {
  archiveOf,
  drawn,
  flatOf,
  patchOf,
  rowsOf,
  textureLumps,
  textureOf,
} from '../support/lumps';

const seenBy = (id: string, ...archives: Archive[]) =>
  new Resources(
    archives,
    gameFor({ id, format: id === 'zdoom' || id === 'srb2' ? 'udmf' : 'doom' }),
  );

const iwad = archiveOf(
  [
    ...textureLumps(
      textureOf('NULL', 1, 1),
      textureOf('WALL', 2, 2, ['P', 0, 0]),
      textureOf('WALL', 1, 1),
    ),
    'P_START',
    ['P', patchOf('12', '34')],
    'P_END',
    'F_START',
    'F1_START',
    ['NUKAGE1', flatOf(1)],
    ['NUKAGE2', flatOf(2)],
    ['NUKAGE3', flatOf(3)],
    'F1_END',
    'F_END',
    'S_START',
    ['TROOA1', patchOf('11')],
    ['TROOA2A8', patchOf('12')],
    'S_END',
  ],
  'iwad',
);

describe('lookup rules', () => {
  const pwad = archiveOf([
    ...textureLumps(textureOf('NULL', 1, 1), textureOf('MINE', 1, 1, ['P', 0, 0])),
  ]);

  it('takes the first of two textures of one name, in any case', () => {
    expect(rowsOf(seenBy('doom2', iwad).texture('wall'))).toEqual(['12', '34']);
  });

  it("lets a PWAD's TEXTURE1 replace the list in vanilla, add to it in GZDoom, and do nothing in SRB2", () => {
    const names = ['doom2', 'zdoom', 'srb2'].map((id) => seenBy(id, iwad, pwad).textureNames());
    expect(names).toEqual([['MINE', 'NULL'], ['MINE', 'NULL', 'WALL'], []]);
  });

  it('puts flats on walls only where the engine does', () => {
    expect(
      ['doom2', 'zdoom', 'srb2'].map((id) => seenBy(id, iwad).has('texture', 'NUKAGE1')),
    ).toEqual([false, true, true]);
  });

  it('knows which names mean no texture', () => {
    expect(['-', '-X', 'null', 'WALL'].map((name) => seenBy('doom2', iwad).isBlank(name))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(seenBy('zdoom', iwad).isBlank('-X')).toBe(false);
  });

  it('finds long names by path in GZDoom, and by eight characters in SRB2', () => {
    const pk3 = archiveOf([['Textures/stone/LongStoneName.lmp', patchOf('7')]], 'zip');
    expect(rowsOf(seenBy('zdoom', pk3).texture('textures/stone/longstonename.lmp'))).toEqual(['7']);
    expect(rowsOf(seenBy('srb2', pk3).flat('LONGSTONEWALL'))).toEqual(['7']);
  });

  it("loads the WADs in a PK3's root", () => {
    expect(
      seenBy('zdoom', archiveOf([['pack.wad', writeArchive(iwad)]], 'zip')).has('texture', 'WALL'),
    ).toBe(true);
  });

  it('scales a hires replacement to the original, and pans it in world units', () => {
    const sharp = encodePng(drawn('1111', '2222', '3333', '4444'), fallbackPalette());
    const resources = seenBy('zdoom', iwad, archiveOf([['hires/WALL.png', sharp]], 'zip'));
    const expected = { width: 4, scaleX: 2, scaleY: 2, worldPanning: true };
    expect([resources.sizeOf('texture', 'WALL'), resources.texture('WALL')]).toMatchObject([
      expected,
      expected,
    ]);
  });

  it('reads no lump until it is asked for one', () => {
    const unreadable = withLumps(
      iwad,
      iwad.lumps.map((lump) => ({ ...lump, read: () => expect.fail('read') })),
    );
    expect(seenBy('srb2', unreadable).flatNames()).toHaveLength(3);
  });

  it('keeps pictures across an edit, except those that it touches', () => {
    const before = seenBy('doom2', iwad);
    const patch = iwad.lumps.find(({ name }) => name === 'P')!;
    const after = seenBy('doom2', replaceData(iwad, patch.id, patchOf('56', '78')));
    expect(before.flat('NUKAGE1')).toBe(after.flat('NUKAGE1'));
    expect([rowsOf(before.texture('WALL')), rowsOf(after.texture('WALL'))]).toEqual([
      ['12', '34'],
      ['56', '78'],
    ]);
  });

  it('gives nothing for what is damaged, and a palette of its own', () => {
    const resources = seenBy(
      'zdoom',
      archiveOf([
        ['PLAYPAL', 'x'],
        ['TEXTURE1', 'junk!'],
        ['PNAMES', 'x'],
        'TX_START',
        ['BAD', '\x01\x02\x03'],
        'TX_END',
      ]),
    );
    expect([resources.texture('BAD'), resources.sizeOf('texture', 'BAD')]).toEqual([
      undefined,
      undefined,
    ]);
    expect(resources.palette).toBe(fallbackPalette());
  });
});

describe('composites', () => {
  const compose = (id: string, texture: ReturnType<typeof textureOf>) =>
    rowsOf(seenBy(id, iwad).compose(texture));
  const fromText = (body: string) =>
    compose(
      'zdoom',
      readTexturesText(`Texture T, 2, 2 { Patch P, 0, 0 { ${body} } }`).entries[0].texture,
    );

  it('honours a negative x offset and clips the patch at the left edge', () => {
    expect(compose('doom2', textureOf('T', 3, 2, ['P', -1, 0], ['P', 2, 0]))).toEqual([
      '2.1',
      '4.3',
    ]);
  });

  it('ignores the y offset of a lone patch in vanilla only', () => {
    const raised = textureOf('T', 2, 2, ['P', 0, -1]);
    expect([compose('doom2', raised), compose('zdoom', raised)]).toEqual([
      ['12', '34'],
      ['34', '..'],
    ]);
  });

  it.each([
    ['FlipX', ['21', '43']],
    ['FlipY', ['34', '12']],
    ['Rotate 90', ['31', '42']],
    ['Rotate 180', ['43', '21']],
    ['Rotate -90', ['24', '13']],
    ['FlipX Rotate 90', ['42', '31']],
  ])('draws %s', (body, rows) => expect(fromText(body)).toEqual(rows));

  it('survives textures and includes that name each other', () => {
    const text =
      '#include "TEXTURES.txt"\nTexture A, 2, 2 { Patch B, 0, 0 } Texture B, 2, 2 { Patch A, 0, 0 Patch P, 0, 0 }';
    expect(
      rowsOf(seenBy('zdoom', iwad, archiveOf([['TEXTURES.txt', text]], 'zip')).texture('A')),
    ).toEqual(['12', '34']);
  });
});

describe('texture lists', () => {
  it.each(['doom', 'strife'] as const)("round-trips %s's layout", (layout) => {
    const textures = [
      { ...textureOf('A', 64, 128, ['P', -3, 4], ['Q', 0, 0]), scaleX: 2, worldPanning: true },
      textureOf('B', 8, 8, ['P', 1, 1]),
    ];
    const { list, patchNames } = writeTextureList(textures, ['OLD'], layout);
    expect([textureLayoutOf(list), patchNames]).toEqual([layout, ['OLD', 'P', 'Q']]);
    expect(readTextureList(list, readPatchNames(writePatchNames(patchNames)))).toEqual(textures);
  });

  it('round-trips a TEXTURES entry with properties that it does not draw', () => {
    const text =
      'sprite optional "A B", 4, 5 { xscale 1.2 NoDecals Offset 1, -2 Graphic P, -1, 2 { Blend "#ff0000", 0.5 alpha .25 } }';
    const [{ texture }] = readTexturesText(text).entries;
    expect(texture).toMatchObject({
      scaleX: 1.2,
      top: -2,
      patches: [{ alpha: 0.25, carried: ['Blend "#ff0000", 0.5'] }],
    });
    expect(readTexturesText(writeTextureEntry(texture)).entries[0].texture).toEqual(texture);
  });

  it('keeps the entries before a fault, and names its line', () => {
    const { entries, fault } = readTexturesText(
      'Texture A, 1, 1 {}\r\n/* two\r\nlines */ Texture B, wide, 1 {}',
    );
    expect([entries.length, fault?.message]).toEqual([
      1,
      'line 3: expected a number, but found "wide"',
    ]);
  });
});

describe('sprites', () => {
  it('mirrors the second half of a name', () => {
    const resources = seenBy('doom2', iwad);
    expect([1, 2, 8].map((rotation) => rowsOf(resources.sprite('TROOA', rotation)))).toEqual([
      ['11'],
      ['12'],
      ['21'],
    ]);
  });

  it('reads a caret in a PK3 as the backslash frame', () => {
    expect(
      rowsOf(
        seenBy('zdoom', archiveOf([['sprites/VILE^1.lmp', patchOf('5')]], 'zip')).sprite('VILE\\'),
      ),
    ).toEqual(['5']);
  });

  it("keeps SRB2's lower-case frames apart, and reads its long names", () => {
    const pk3 = archiveOf(
      [
        ['Sprites/RINGA0', patchOf('1')],
        ['Sprites/RINGa0', patchOf('2')],
        ['LongSprites/BIGTREE/1_2+1_8.lmp', patchOf('34')],
      ],
      'zip',
    );
    const resources = seenBy('srb2', pk3);
    expect(['RINGA', 'RINGa', 'BIGTREEB'].map((name) => rowsOf(resources.sprite(name, 8)))).toEqual(
      [['1'], ['2'], ['43']],
    );
  });
});

describe('animations', () => {
  const cycle = (resources: Resources, name: string) =>
    resources.animationOf('flat', name)?.map((frame) => `${frame.name} ${frame.tics}`);

  it("has the game's own, each starting at the name that is asked for", () => {
    expect(cycle(seenBy('doom2', iwad), 'nukage2')).toEqual([
      'NUKAGE2 8',
      'NUKAGE3 8',
      'NUKAGE1 8',
    ]);
  });

  it('lets ANIMATED replace them from Boom on', () => {
    const pwad = archiveOf([
      ['ANIMATED', encodeText('\0NUKAGE2\0\0NUKAGE1\0\0\x04\0\0\0\xff', 'latin1')],
    ]);
    expect(['doom2', 'boom'].map((id) => cycle(seenBy(id, iwad, pwad), 'NUKAGE1')?.length)).toEqual(
      [3, 2],
    );
  });

  it('reads ANIMDEFS frames by name and by number', () => {
    const pwad = archiveOf([
      ['ANIMDEFS', 'warp flat X ; old comment\nflat NUKAGE1 pic 3 tics 2 pic nukage1 rand 4 8'],
    ]);
    expect(cycle(seenBy('zdoom', iwad, pwad), 'NUKAGE1')).toEqual(['NUKAGE3 2', 'NUKAGE1 6']);
  });
});
