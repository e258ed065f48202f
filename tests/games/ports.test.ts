import { describe, expect, it } from 'vitest';
import type { GameKey } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { argumentsFor, portsFor, type PortId, type Launch } from '@shared/games/rules/ports';

const game = (id: string, format: GameKey['format'] = 'doom') => gameFor({ id, format });

const LAUNCH: Launch = {
  game: game('doom2'),
  mapName: 'MAP07',
  skill: 4,
  hasMonsters: true,
  iwad: '/i.wad',
  files: ['/pack.wad', '/map.wad'],
};
const FILES = '/pack.wad /map.wad';

describe('command lines', () => {
  it.each<[PortId, Partial<Launch>, string]>([
    ['dsda', {}, `-iwad /i.wad -file ${FILES} -warp 7 -skill 4 -complevel 3 -no_message_box`],
    [
      'dsda',
      { game: game('heretic'), mapName: 'E2M3' },
      `-iwad /i.wad -file ${FILES} -warp 2 3 -skill 4 -heretic -no_message_box`,
    ],
    [
      'woof',
      { game: game('mbf21'), skill: 1, hasMonsters: false },
      `-iwad /i.wad -file ${FILES} -warp 7 -skill 1 -nomonsters -complevel mbf21 -nogui`,
    ],
    ['crispy', { files: [] }, '-iwad /i.wad -warp 7 -skill 4 -nogui -dehlump'],
    ['chocolate', {}, `-iwad /i.wad -merge ${FILES} -warp 7 -skill 4 -nogui -dehlump`],
    ['gzdoom', { mapName: 'HUB_1' }, `-iwad /i.wad -file ${FILES} +map HUB_1 -skill 4`],
    [
      'srb2',
      { game: game('srb2'), mapName: 'MAPA1', iwad: undefined },
      `-file ${FILES} -warp MAPA1`,
    ],
  ])('%s: %#', (port, changes, expected) => {
    expect(argumentsFor(port, { ...LAUNCH, ...changes })).toEqual(expected.split(' '));
  });

  it.each<[PortId, string]>([
    ['dsda', 'TOWN'],
    ['gzdoom', '-RECORD'],
    ['gzdoom', 'A;QUIT'],
    ['srb2', '+EXEC'],
  ])('refuse to start %s at a map named %s', (port, mapName) => {
    expect(() => argumentsFor(port, { ...LAUNCH, mapName })).toThrow(/cannot start at a map/);
  });

  it('say so when there is no IWAD', () => {
    expect(() => argumentsFor('woof', { ...LAUNCH, iwad: undefined })).toThrow(/needs an IWAD/);
  });
});

it('offers only the ports that can play a map, the preferred one first', () => {
  expect(portsFor(game('doom2'), 'chocolate').slice(0, 2)).toEqual(['chocolate', 'dsda']);
  expect(portsFor(game('boom'), 'chocolate')).toEqual(['dsda', 'woof', 'gzdoom']);
  expect(portsFor(game('zdoom', 'udmf'))).toEqual(['gzdoom']);
  expect(portsFor(game('srb2', 'udmf'))).toEqual(['srb2']);
  expect(portsFor(game('doom64', 'doom64'))).toEqual([]);
});
