import { describe, expect, it } from 'vitest';
import type { MapFormat } from '@shared/base/elements';
import type { BaseGame } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { builtInAnimations, isNamedByEngine, switchPartner } from '@shared/games/rules/animations';
import { slopeRules } from '@shared/games/rules/slopes';

const game = (id: string, format: MapFormat = 'udmf') => gameFor({ id, format });
const zdoomOver = (base: BaseGame, format: MapFormat = 'udmf') =>
  gameFor({ id: 'zdoom', format, base });

describe('ports in the Doom format', () => {
  it.each(['zdoom', 'eternity'])('list as slopes just the lines that slope in %s', (id) => {
    const port = game(id, 'doom');
    const listed = port.lineSpecials.all.filter(({ category }) => category === 'Slopes');
    expect(listed.map(({ special }) => `${special}`)).toEqual(Object.keys(slopeRules(port).lines));
  });

  it("keep ZDoom's mirror and horizon from Eternity", () => {
    const titles = (id: string) =>
      [336, 337].map((n) => game(id, 'doom').lineSpecials.get(n)?.title);
    expect(titles('zdoom')).toEqual(['Mirror', 'Horizon']);
    expect(titles('eternity')).toEqual([undefined, undefined]);
  });
});

describe('arguments', () => {
  const argsOf = (id: string, special: number) => game(id).lineSpecials.get(special)?.args ?? [];

  it.each([
    ['zdoom', [3, 4]],
    ['dsda', [3, 4]],
    ['eternity', [5, 6]],
  ])('copy flat and special in %s by %j', (id, values) => {
    const both = argsOf(id, 20)[3].choices?.filter(({ title }) => title.includes('and special'));
    expect(both).toEqual([
      { value: values[0], title: 'Flat and special of trigger' },
      { value: values[1], title: 'Flat and special of neighbour' },
    ]);
  });

  it('time a door that closes and reopens in octics', () => {
    expect(argsOf('zdoom', 249)[2]).toMatchObject({ title: 'Wait in octics', default: 240 });
  });

  it('clear the same kinds of blocking that they set', () => {
    const [, sets, clears] = argsOf('zdoom', 55);
    expect(sets.bits).toHaveLength(12);
    expect(clears).toMatchObject({ name: 'arg2', title: 'Clears', bits: sets.bits });
  });

  it('name no script by text in Hexen', () => {
    const names = (id: string) => argsOf(id, 81).map(({ name }) => name);
    expect(names('hexen')).toEqual(['arg0', 'arg1']);
    expect(names('zdoom')).toContain('arg0str');
  });
});

describe('Strife', () => {
  const { lineSpecials, sectorSpecials } = game('strife', 'doom');

  it('has these exits and no others', () => {
    const exits = lineSpecials.all.filter((spec) => spec.exits).map(({ special }) => special);
    expect(new Set(exits)).toEqual(new Set([11, 51, 52, 124, 145, 186]));
    for (const special of [145, 186])
      expect(lineSpecials.get(special)?.args?.[0].title).toBe('Map × 100 + entrance');
  });

  it.each([
    [40, 'S1 Door splits open'],
    [58, 'W1 Floor rises by 64'],
    [92, 'WR Floor rises by 64'],
    [186, 'W Go to a map and entrance, from the front'],
    [197, 'W1 Door closes fast, with Sigil pieces'],
  ])('means by line %i "%s"', (special, title) => {
    expect(lineSpecials.get(special)?.title).toBe(title);
  });

  it('opens locked doors fast by switch, and only in ZDoom do some close again', () => {
    const once = [133, 135, 137, 162, 163, 164, 167];
    const repeatable = [99, 134, 136, 151, 152, 153, 168];
    const inZdoom = zdoomOver('strife', 'doom').lineSpecials;
    for (const special of [...once, ...repeatable]) {
      const motion = once.includes(special) ? 'open' : 'open-close';
      expect(lineSpecials.get(special)?.action?.effects).toMatchObject([
        { motion: 'open', speed: 'fast' },
      ]);
      expect(inZdoom.get(special)?.action?.effects).toMatchObject([{ motion, speed: 'fast' }]);
    }
  });

  it.each([
    [4, 104, 'Hurts by 5, light flashes fast'],
    [5, 105, 'Poison that builds up slowly'],
    [16, 116, 'Poison that builds up quickly'],
  ])('means by sector %i, like ZDoom\'s %i, "%s"', (own, inZdoom, title) => {
    expect(sectorSpecials.get(own)?.title).toBe(title);
    expect(game('zdoom').sectorSpecials.get(inZdoom)?.title).toBe(title);
  });
});

it.each([
  [5, 82, 'Lava, hurts by 5 twice a second'],
  [16, 83, 'Lava, hurts by 8 twice a second'],
])("gives Heretic's sector %i and ZDoom's %i the same figures", (own, inZdoom, title) => {
  expect(game('heretic').sectorSpecials.get(own)?.title).toBe(title);
  const listed = game('zdoom').sectorSpecials.families?.[0].parts[0].choices;
  expect(listed?.filter(({ value }) => value === inZdoom)).toEqual([{ value: inZdoom, title }]);
});

describe("ZDoom's things", () => {
  const BASES = ['doom', 'doom2', 'heretic', 'hexen', 'strife'] as const;
  const basesWith = (type: number) => BASES.filter((base) => zdoomOver(base).things.get(type));

  it.each([888, 5001, 5002, 14101, 14164, 32000])('include %i over every game', (type) => {
    expect(basesWith(type)).toEqual(BASES);
  });

  it.each([4001, 4004])('include start %i over Doom and Heretic only', (type) => {
    expect(basesWith(type)).toEqual(['doom', 'doom2', 'heretic']);
  });

  it.each([5010, 5050, 9050, 9061, 9111])('include %i over Doom only', (type) => {
    expect(basesWith(type)).toEqual(['doom', 'doom2']);
    expect(game('dsda').things.get(type)).toBeUndefined();
  });

  it('make a stealth monster in the likeness of the plain one', () => {
    const { things } = zdoomOver('doom');
    expect(things.get(9050)).toMatchObject({ sprite: 'BSPIA', radius: 64, hitPoints: 500 });
    expect(things.get(9057)?.title).toBe('Imp, stealth');
  });

  it('number lights by shape, blend and kind, and sound markers by their last digits', () => {
    const titles = [9800, 9813, 9874, 1400, 14064].map((n) => game('zdoom').things.get(n)?.title);
    expect(titles).toEqual([
      'Point light',
      'Point light, by sector, additive',
      'Spot light, random, attenuated',
      'Sound sequence 0',
      'Ambient sound 64',
    ]);
  });
});

it("has SRB2's Haunted Heights things 1000 higher in Ring Racers", () => {
  const { things } = game('ringracers');
  expect(things.get(3000)?.title).toBe('Falling spike ball');
  expect(things.get(3006)).toMatchObject({ title: 'Pumpkin 1', args: [{ name: 'thingarg0' }] });
  expect(things.get(3010)?.title).toBe('Haunted tree');
});

describe('pictures that an engine knows by name', () => {
  it("include Strife's animations, but for the one that it misspells", () => {
    const ranges = builtInAnimations(game('strife', 'doom'));
    expect(ranges).toHaveLength(32);
    expect(ranges).toContainEqual({ kind: 'flat', first: 'F_PWATR1', last: 'F_PWATR3', tics: 11 });
    expect(ranges).toContainEqual({ kind: 'texture', first: 'COMP42', last: 'COMP49', tics: 10 });
  });

  it("include each game's backdrops", () => {
    const names = ['GRNROCK', 'FLAT513', 'floor25', 'FLTWAWA2', 'F_022', 'F_PAVE01', 'FLOOR03'];
    expect(names.filter((name) => !isNamedByEngine(name))).toEqual(['FLOOR03']);
  });

  it.each([
    ['SW1OFF', 'SW1ON'],
    ['SW2OFF', 'SW2ON'],
    ['SW1STON1', 'SW2STON1'],
  ])('pair the switch %s with %s', (one, other) => {
    expect([one, other].map(switchPartner)).toEqual([other, one]);
  });
});

it.each([
  ['zdoom', 'zdoom', true],
  ['zdoom', 'zdoomtranslated', false],
  ['zdoom', 'doom', false],
  ['boom', 'zdoom', false],
  ['srb2', 'doom', true],
])('in %s under the namespace %s, specials have arguments: %s', (id, namespace, expected) => {
  expect(gameFor({ id, format: 'udmf', namespace }).hasArguments).toBe(expected);
});
