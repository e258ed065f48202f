import { describe, expect, it } from 'vitest';
import type { Fields } from '@shared/base/elements';
import type { GameKey } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { controlOf } from '@shared/games/rules/controls';

const control = (key: GameKey, fields: Fields, texturetop?: string) =>
  controlOf(
    gameFor(key),
    { v1: 0, v2: 1, sidefront: 0, sideback: -1, id: 7, ...fields },
    { sector: 0, texturetop },
    undefined,
  );

describe("ZDoom's Doom-style lines", () => {
  const ZDOOM: GameKey = { id: 'zdoom', format: 'doom' };

  it.each([
    [400, { action: 'slab', tag: 7, style: { isSolid: true, opacity: 1, light: 'below' } }],
    [401, { style: { sideTexture: 'texturetop' } }],
    [405, { style: { isSolid: false, hasInsides: true, opacity: 0.6, light: 'within' } }],
    [417, { style: { isThin: true, opacity: 0.2 } }],
    [289, { style: { light: 'nowhere' } }],
    [409, { action: 'blend', tag: 7, blend: { opacity: 0.8 } }],
    [350, { action: 'heights', isFloorOnly: true }],
    [337, { action: 'horizon' }],
  ])('draw %i, which Eternity does not', (special, expected) => {
    expect(control(ZDOOM, { special })).toMatchObject(expected);
    expect(control({ id: 'eternity', format: 'doom' }, { special })).toBeUndefined();
  });

  it('have titles and tags from 400 to 417', () => {
    for (let special = 400; special <= 417; special++)
      expect(gameFor(ZDOOM).lineSpecials.get(special)?.args).toMatchObject([{ name: 'id' }]);
  });

  it.each([400, 242])('aim %i by the first argument in UDMF', (special) => {
    const key: GameKey = { id: 'zdoom', format: 'udmf', namespace: 'zdoomtranslated' };
    expect(control(key, { special, arg0: 3 })?.tag).toBe(3);
  });
});

describe("SRB2's binary FOFs", () => {
  const SRB2: GameKey = { id: 'srb2', format: 'doom' };

  it.each([
    ...[140, 143, 145, 172, 175, 194, 195].map((special) => [special, 'below', 'nowhere'] as const),
    ...[104, 221, 222].map((special) => [special, 'nowhere', 'below'] as const),
  ])('let the light of %i fall %s, or with noclimb %s', (special, plain, flagged) => {
    expect(control(SRB2, { special })).toMatchObject({ style: { light: plain } });
    expect(control(SRB2, { special, noclimb: true })).toMatchObject({ style: { light: flagged } });
  });

  it.each([
    [{ special: 102, noclimb: true }, { hasInsides: true }],
    [{ special: 172 }, { hasInsides: true }],
    [{ special: 194 }, { hasInsides: true }],
    [{ special: 100, noskew: true }, { isSolid: false }],
    [{ special: 170, noskew: true }, { isSolid: false }],
    [
      { special: 250, skewtd: true },
      { hasPlanes: false, hasSides: false },
    ],
  ])('draw %o with %o', (line, style) => {
    expect(control(SRB2, line)).toMatchObject({ tag: 7, style });
  });

  it('take opacity and blending from the upper texture', () => {
    expect(control(SRB2, { special: 102 }, '#0501')).toMatchObject({
      style: { opacity: 0.2, isAdditive: true },
    });
  });
});
