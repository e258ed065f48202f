import { expect, it } from 'vitest';
import { readArchive } from '@shared/archive/container';
import { Resources } from '@shared/assets/resources';
import { sameBytes } from '@shared/base/bytes';
import { once } from '@shared/base/remembered';
import { verifyMap } from '@shared/builders/verify/verify';
import { checkMap } from '@shared/checks/check';
import { packMap } from '@shared/formats/codec';
import { findMaps } from '@shared/formats/maps';
import { planesOf } from '@shared/geometry/planes';
import { makeSample } from '../../build/sample/sample';
import {
  CHOCOLATE_DOOM,
  DSDA_DOOM,
  playInChocolate,
  playInDsda,
  runAndUse,
} from '../support/engines';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { openEntry } from '../support/wads';

const LAST_PLAYER_START = 4;

const bytes = once(makeSample);
const archive = once(() => readArchive('sample.wad', bytes()));
const maps = once(() => findMaps(archive()).map((entry) => openEntry(archive(), entry)));

it('is the same every time', () => {
  expect(sameBytes(makeSample(), bytes())).toBe(true);
});

it('has a valley with sloped floors and ceilings, and the room with the dais', () => {
  const [valley, room] = maps();
  const sloped = (part: 'floor' | 'ceiling') =>
    valley
      .ids('sector')
      .filter((id) => planesOf(valley).of(id)[part].source?.kind === 'vertex-heights');
  expect([valley.format, room.format, room.count('sector')]).toEqual(['udmf', 'doom', 2]);
  expect(sloped('floor').length).toBeGreaterThan(1000);
  expect(sloped('ceiling').length).toBeGreaterThan(8);
  expect(maps().flatMap((map) => verifyMap(packMap(map)))).toEqual([]);
});

it('passes the release check without a warning', () => {
  const findings = maps().flatMap((map) => checkMap(map, { stored: packMap(map) }));
  expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
});

it('holds every picture that its maps name', () => {
  for (const map of maps()) {
    const resources = new Resources([archive()], map.game);
    const missing = new Set<string | undefined>();
    map.each('sector', ({ texturefloor, textureceiling }) => {
      for (const name of [texturefloor, textureceiling])
        if (!resources.has('flat', name!)) missing.add(name);
    });
    map.each('sidedef', ({ texturetop, texturemiddle, texturebottom }) => {
      for (const name of [texturetop, texturemiddle, texturebottom]) {
        if (name && name !== '-' && !resources.has('texture', name)) missing.add(name);
      }
    });
    map.each('thing', ({ type }) => {
      const { sprite } = map.game.things.get(type)!;
      if (type > LAST_PLAYER_START && !resources.sprite(sprite!, 1)) missing.add(sprite);
    });
    expect([...missing]).toEqual([]);
  }
});

describeWith([FREEDOOM2, DSDA_DOOM, CHOCOLATE_DOOM], 'the room with the dais', () => {
  it('is walked to its exit', () => {
    const play = { wad: bytes(), demo: runAndUse(90, { map: 2 }), draws: true };
    expect(playInDsda(play)).toMatchObject({ finished: true, exited: true });
    expect(playInChocolate(play)).toMatchObject({ finished: true, exited: true });
  });
});
