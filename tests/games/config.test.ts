import { describe, expect, it } from 'vitest';
import { readGameConfig } from '@shared/games/config/read';
import { FIELD_TYPES, type GameConfig } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { loadGameConfig } from '../../electron/files/gameConfig';
import { EXAMPLE_CONFIG } from './support';

function read(text: string | Buffer, others: Record<string, string> = {}) {
  const file = (path: string, contents: string | Buffer) => ({ path, data: Buffer.from(contents) });
  return readGameConfig(file('main.cfg', text), (name) =>
    name in others ? file(name, others[name]) : undefined,
  );
}

describe('a configuration on the disk', () => {
  const gameOf = (config: GameConfig) => gameFor({ id: 'zdoom', format: 'udmf', config });

  it('follows includes in any case, and passes settings down through categories', async () => {
    const config = await loadGameConfig(EXAMPLE_CONFIG);
    expect(config).toMatchObject({
      title: 'Example "Quest" (UDMF)',
      gameId: 'zdoom',
      format: 'udmf',
      missingIncludes: [],
    });
    const { things } = gameOf(config);
    expect(things.get(7000)).toMatchObject({
      title: 'Newt',
      category: 'Critters',
      radius: 12,
      height: 20,
      solid: true,
      faces: true,
    });
    expect(things.get(7001)).toMatchObject({ height: 24, sprite: 'TOADA', className: 'Toad' });
    expect(things.get(7002)).toMatchObject({ category: 'Fliers', radius: 12, hangs: true });
    expect(things.get(7002)?.sprite).toBeUndefined();
  });

  it('lies over the built-in game, which keeps what a .cfg cannot say', async () => {
    const game = gameOf(await loadGameConfig(EXAMPLE_CONFIG));
    expect(game.things.get(1)).toMatchObject({ title: 'Hero', role: 'player-start' });
    expect(game.lineSpecials.get(300)?.args).toMatchObject([
      { type: 'thing-tag' },
      { default: 1, choices: [{ title: 'Calm' }, { title: 'Cross' }] },
    ]);
    expect(game.lineSpecials.get(12)?.title).toBe('Door_Raise');
    expect(game.sectorSpecials.get(250)?.title).toBe('Swamp');
    expect(game.fields.linedef.get('blocking')?.title).toBe('Solid wall');
    expect(game.fields.linedef.get('user_haunted')?.type).toBe('boolean');
    expect(game.starters.sidedef.texturemiddle).toBe('MOSS');
    expect(gameFor({ id: 'zdoom', format: 'udmf' }).things.get(7000)).toBeUndefined();
  });

  it('has all the field types, and is plain data', async () => {
    const config = await loadGameConfig(EXAMPLE_CONFIG);
    expect(JSON.parse(JSON.stringify(config))).toStrictEqual(config);
    const { thing } = gameOf(config).fields;
    expect(FIELD_TYPES.map((_, n) => thing.get(`t${n}`)?.type)).toEqual(FIELD_TYPES);
    expect(['t0', 't1', 't2', 't10'].map((name) => thing.get(name)?.default)).toEqual([
      5,
      0.5,
      'hello',
      0xff8000,
    ]);
    expect(thing.get('t16')?.choices?.[0]).toEqual({ value: 'Fire', title: 'Burning' });
    expect(thing.get('t26')).toMatchObject({ choices: [{}, {}], bits: [{ value: 8 }] });
  });
});

describe('the syntax', () => {
  const CLEAN = 'game = "Café";\n// note\nthingtypes\n{\n a { width = 8; 5 = "Five"; }\n}\n';

  it.each([
    ['a BOM and CRLF', Buffer.from(`\ufeff${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['CR alone', Buffer.from(CLEAN.replaceAll('\n', '\r'))],
    ['Latin-1 and a trailing NUL', Buffer.from(`${CLEAN}\0`, 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['no spaces', Buffer.from('game="Café";thingtypes{a{width=/**/0x8;5="Five";};}')],
  ])('reads a file with %s as a clean one', (_, bytes) => {
    expect(read(bytes)).toEqual(read(CLEAN));
  });

  it('names a new bit of a binary format, and gives Doom-style lines their tags', () => {
    const config = read(
      'game="G"; linedefflags { 1="Solid"; 1024="Haunted"; 3="Two bits"; } linedeftypes { d { 2 { title="Opens"; prefix="W1"; } } }',
    );
    const game = gameFor({ id: 'doom2', format: 'doom', config });
    expect(game.flagBits.linedef.slice(9)).toEqual([{ mask: 1024, field: 'flag1024' }]);
    expect(['blocking', 'flag1024'].map((name) => game.fields.linedef.get(name)?.title)).toEqual([
      'Solid',
      'Haunted',
    ]);
    expect(game.lineSpecials.get(2)).toMatchObject({ title: 'W1 Opens', args: [{ name: 'id' }] });
  });

  it('goes on without an include that is not there, and says so', () => {
    const config = read('game="G"; include("gone.cfg"); include("a.cfg", "no.such");', {
      'a.cfg': 'x=1;',
    });
    expect(config.missingIncludes).toEqual(['gone.cfg', 'no.such in a.cfg']);
  });

  it.each([
    ['game = "G"\nx = 1;', 'main.cfg: line 2: expected ";", but found x'],
    ['a {\n b = 1;\n', 'main.cfg: line 3: expected a name or "}", but the file ends'],
    ['a = wide;', 'line 1: expected a number, a string, true, false or null, but found wide'],
    ['\na = "open', 'line 2: a string is never closed'],
    ['/* open', 'a comment is never closed'],
    ['x = 1;', 'not a Doom Builder game configuration'],
    ['a{'.repeat(100), 'nested blocks are more than the limit'],
    ['include("bad.cfg");', 'bad.cfg: line 1: expected a name'],
    ['include("loop.cfg");', 'loop.cfg: it includes itself'],
  ])('refuses %j', (text, message) => {
    expect(() => read(text, { 'bad.cfg': '}', 'loop.cfg': 'include("loop.cfg");' })).toThrow(
      message,
    );
  });

  it('stops includes that double at every level', () => {
    const level = (n: number) => [
      `${n}.cfg`,
      `a { include("${n + 1}.cfg"); } b { include("${n + 1}.cfg"); }`,
    ];
    const files = Object.fromEntries(Array.from({ length: 40 }, (_, n) => level(n)));
    expect(() => read('include("0.cfg");', files)).toThrow('settings are more than the limit');
  });
});

it('drops an included entry that is set to null', () => {
  const { lineSpecials } = read('game = "G"; linedeftypes { a { include("b.cfg"); 6 = null; } }', {
    'b.cfg': '6 { title = "Gone"; } 7 { title = "Kept"; }',
  });
  expect(lineSpecials.map(({ title }) => title)).toEqual(['Kept']);
});
