import { describe, expect, it } from 'vitest';
import { Resources } from '@shared/assets/resources';
import { KINDS, type MapFormat } from '@shared/base/elements';
import { binaryMisfit } from '@shared/formats/binary/write';
import { basesOf, gameFor, gameInFormat, GAMES } from '@shared/games/games';
import { familyOf, partValue, withPart } from '@shared/games/tables/specialTable';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { openArchive } from '../support/wads';

const game = (id: string, format: MapFormat = 'doom') => gameFor({ id, format });
const everyKey = GAMES.flatMap(({ id, formats }) =>
  formats.flatMap((format) => basesOf(id).map((base) => ({ id, format, base }))),
);
const upTo = (last: number) => Array.from({ length: last }, (_, n) => n + 1);

describe.each(everyKey)('$id in the $format format, running $base', (key) => {
  it('has tables that agree with its fields and with the codec', () => {
    const { things, lineSpecials, sectorSpecials, fields, format, starters } = gameFor(key);
    expect(things.get(1)).toMatchObject({ role: 'player-start', player: 1 });
    const specs = [...things.all, ...lineSpecials.all, ...sectorSpecials.all];
    const words = specs.flatMap((spec) => [spec, ...(spec.args ?? [])]).map(({ title }) => title);
    // A shared argument that nobody defined would show with its short, lower-case name.
    expect(words.filter((title) => !/^[A-Z\d][^|;=$]*(; F[^|;=$]*)?$/.test(title))).toEqual([]);
    expect(things.all.filter(({ radius, height }) => !(radius >= 0 && height >= 0))).toEqual([]);
    const argumentNames = new Set(
      lineSpecials.all.flatMap(({ args = [] }) => args.map(({ name }) => name)),
    );
    expect(
      [...argumentNames].filter((name) => !fields.linedef.has(name) && name !== 'arg0str'),
    ).toEqual([]);
    for (const name of Object.keys(starters.sector))
      expect(fields.sector.has(name), name).toBe(true);
    if (format === 'udmf') return;
    const unstorable = KINDS.flatMap((kind) =>
      [...fields[kind].values()]
        .filter(
          ({ name, type }) => type === 'boolean' && binaryMisfit(gameFor(key), kind, name, true),
        )
        .map(({ name }) => `${kind} ${name}`),
    );
    expect(unstorable).toEqual([]);
  });
});

describe('the list of games', () => {
  it('refuses an unknown game, and a format that a game lacks, naming the choices', () => {
    expect(() => game('quake')).toThrow(/no game "quake"; choose from doom, doom2/);
    expect(() => game('constructor')).toThrow(/no game "constructor"/);
    expect(() => game('doom2', 'hexen')).toThrow(
      /Doom II has no maps in the hexen format; choose from hexen/,
    );
  });

  it('keeps the game, or else its base, through a change of format', () => {
    expect(gameInFormat({ id: 'srb2', format: 'doom' }, 'udmf')).toEqual({
      id: 'srb2',
      format: 'udmf',
    });
    expect(gameInFormat({ id: 'heretic', format: 'doom' }, 'hexen')).toEqual({
      id: 'zdoom',
      format: 'hexen',
      base: 'heretic',
    });
  });
});

describe('Doom-style specials', () => {
  const missing = (id: string, last: number) =>
    upTo(last).filter((n) => !game(id).lineSpecials.get(n));

  it('cover every number that each engine has, and no other', () => {
    expect(missing('doom2', 142)).toEqual([78, 85, 142]);
    expect(missing('heretic', 108)).toEqual([78, 85, 108]);
    expect(missing('boom', 272)).toEqual([270]);
    expect(
      ['doom2', 'boom', 'mbf21'].map((id) => Boolean(game(id).lineSpecials.get(1024))),
    ).toEqual([false, false, true]);
    expect(game('doom2').lineSpecials.get(0x3c00)).toBeUndefined();
  });

  it('say what they do, and what they need', () => {
    expect(game('doom2').lineSpecials.get(133)).toMatchObject({
      title: 'S1 Door opens and stays (blue key, fast)',
      args: [{ name: 'id', type: 'sector-tag', required: true }],
      action: {
        trigger: 'switch',
        repeatable: false,
        lock: { needs: [['blue card', 'blue skull']] },
      },
    });
    expect(game('doom2').lineSpecials.get(1)?.args).toEqual([]);
    expect(game('doom2', 'udmf').lineSpecials.get(2)?.args?.[0].name).toBe('arg0');
    expect(game('heretic').lineSpecials.get(28)?.action?.lock?.needs).toEqual([['green key']]);
    expect(game('heretic').lineSpecials.get(105)?.exits).toBe(true);
  });

  it.each(['doom', 'boom', 'heretic'])('lock %s doors only with keys that the game has', (id) => {
    const keys = game(id).things.all.flatMap(({ key }) => key ?? []);
    const needed = game(id).lineSpecials.all.flatMap(
      ({ action }) => action?.lock?.needs.flat() ?? [],
    );
    expect(new Set(needed)).toEqual(new Set(keys));
  });
});

describe('generalized specials', () => {
  const { lineSpecials } = game('boom');

  it.each([
    [0x3c07, 'DR Door opens, then closes (1 s)'],
    [0x3b2a, 'S1 Door opens and stays (red key, normal)'],
    [0x39e6, 'D1 Door opens and stays (all six keys)'],
    [0x73d9, 'WR Floor rises by 32 (turbo, crushes)'],
    [0x4220, 'W1 Ceiling lowers to its floor (monsters too)'],
    [0x3555, 'GR Lift to next floor and back (fast, 3 s)'],
    [0x3282, 'S1 Stairs sink by 16 (any flat)'],
    [0x2fe1, 'WR Crusher starts (monsters too, silent)'],
  ])('decode %i as "%s"', (special, title) => {
    expect(lineSpecials.get(special)?.title).toBe(title);
  });

  it('fill their whole range, and each is the sum of its parts', () => {
    const families = lineSpecials.families!;
    const wrong = upTo(0x8001).filter((special) => {
      const family = familyOf(families, special);
      if (special < 0x2f80 || special > 0x7fff) return family !== undefined;
      const rebuilt = family!.parts.reduce(
        (sum, part) => withPart(family!, part, sum, partValue(family!, part, special)),
        family!.first,
      );
      return rebuilt !== special;
    });
    expect(wrong).toEqual([]);
  });

  it('combine sector effects as each engine does', () => {
    expect(game('boom').sectorSpecials.get(0xc1)).toMatchObject({
      title: 'Light blinks at random + Hurts by 10 + Secret',
      effect: { secret: true },
    });
    expect(game('boom').sectorSpecials.get(0x1040)).toBeUndefined();
    expect(game('mbf21').sectorSpecials.get(0x1040)?.effect).toMatchObject({ exits: true });
    expect(game('zdoom', 'udmf').sectorSpecials.get(1024 + 75)?.effect).toEqual({
      exits: true,
      secret: true,
    });
    expect(game('srb2').sectorSpecials.get(8192 + 64)?.title).toBe(
      'Triggered by a player within + Exit',
    );
  });
});

describe('Hexen-style specials', () => {
  const titles = (id: string, special: number) =>
    game(id, 'hexen')
      .lineSpecials.get(special)
      ?.args?.map(({ title }) => title);

  it('have in Hexen only the arguments that it reads', () => {
    expect(titles('hexen', 12)).toEqual(['Sector tag', 'Speed', 'Wait in tics']);
    expect(titles('zdoom', 12)).toEqual(['Sector tag', 'Speed', 'Wait in tics', 'Light tag']);
    expect(titles('hexen', 160)).toBeUndefined();
  });

  it('name the locks of the game that is being run', () => {
    const firstLock = (base: 'doom2' | 'heretic') =>
      gameFor({ id: 'zdoom', format: 'udmf', base }).lineSpecials.get(13)?.args?.[3].choices?.[1];
    expect([firstLock('doom2'), firstLock('heretic')]).toEqual([
      { value: 1, title: 'Red card' },
      { value: 1, title: 'Green' },
    ]);
  });

  it("let a game's own thing keep a number that ZDoom also uses", () => {
    expect(gameFor({ id: 'zdoom', format: 'udmf', base: 'strife' }).things.get(118)?.title).toBe(
      'Entrance 1',
    );
    expect(game('zdoom', 'udmf').things.get(118)?.title).toBe('Glittering bridge');
  });
});

it("gives SRB2's things their own sprites, also late in its table", () => {
  const sprites = [301, 551, 1806].map((type) => game('srb2').things.get(type)?.sprite);
  expect(sprites).toEqual(['RNGBA', 'SPRRA', 'KOOPA']);
});

describeWith([FREEDOOM2], "Doom II's things", () => {
  it('each name a sprite and start with textures that Freedoom has', () => {
    const doom2 = game('doom2');
    const resources = new Resources([openArchive(FREEDOOM2.path)], doom2);
    const sprites = doom2.things.all.flatMap(({ sprite }) => sprite ?? []);
    expect(sprites.length).toBeGreaterThan(120);
    expect(sprites.filter((sprite) => !resources.sprite(sprite))).toEqual([]);
    expect(resources.has('texture', String(doom2.starters.sidedef.texturemiddle))).toBe(true);
    expect(resources.has('flat', String(doom2.starters.sector.texturefloor))).toBe(true);
  });
});
