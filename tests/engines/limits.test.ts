import { expect, it } from 'vitest';
import { overflowsOf } from '@shared/checks/limits/heat';
import { Sampler } from '@shared/checks/limits/sampler';
import type { HotSpot } from '@shared/checks/limits/samples';
import { addThing } from '@shared/edit/things';
import { readMap, writeMap } from '@shared/formats/codec';
import type { PackedMap } from '@shared/map/packed';
import { hallOfGrates, tiledHall } from '../checks/limits/halls';
import { build, packedMaps, wadOf } from '../support/building';
import { CHOCOLATE_DOOM, demoOf, playInChocolate, tics } from '../support/engines';
import { describeWith, FREEDOOM2 } from '../support/outside';

/** Among the views near a map's worst, one of exactly 128 visplanes and one of `over`. */
function viewsAtTheLimit(map: PackedMap, over: number) {
  const [worst] = overflowsOf(map)!.visplanes;
  const { counter, standing } = new Sampler(map);
  const views = new Map<number, { x: number; y: number; angle: number }>();
  for (let step = 0; step < 64; step++) {
    // A start stands on the floor at its middle, whatever it overhangs.
    const eye = standing.eyeOnArrival({ x: worst.x + (step % 8), y: worst.y + (step >> 3) })!;
    for (let angle = 0; angle < 360; angle += 360 / 256) {
      views.set(counter.count(eye, angle).visplanes, { ...eye, angle });
    }
    if (views.has(128) && views.has(over)) break;
  }
  return [views.get(128)!, views.get(over)!];
}

const DEMO_TURN_DEGREES = 360 / 256;

/** What Chocolate Doom says when it is made to draw one view: that it did, or why it stopped. */
function verdictOn(packed: PackedMap, { x, y, angle }: Omit<HotSpot, 'count' | 'z'>) {
  const map = readMap(packed);
  map.edit('Stand', (edit) => {
    for (const id of map.ids('thing')) edit.remove('thing', id);
    addThing(edit, { type: 1, x, y, angle: 0 });
  });
  const { finished, log } = playInChocolate({
    wad: wadOf({ name: 'MAP01', lumps: writeMap(map) }),
    // It turns before it first draws.
    demo: demoOf([{ turn: angle / DEMO_TURN_DEGREES }, ...tics(2)]),
    draws: true,
    settings: ['screenblocks 11'],
  });
  return finished
    ? 'drawn'
    : (/no more visplanes|\w+ overflow/.exec(log)?.[0] ?? (log || 'died without a word'));
}

describeWith([CHOCOLATE_DOOM, FREEDOOM2], 'Chocolate Doom and our counts', () => {
  it.each([
    // Each tile has a floor and a ceiling, so the count is never odd.
    ['a tiled hall', 130, () => build(tiledHall(72))],
    ['a Freedoom map', 129, () => packedMaps(FREEDOOM2.path).find(({ name }) => name === 'MAP11')!],
  ])('draws 128 visplanes in %s, and stops at %i', (_, over, mapOf) => {
    const map = mapOf();
    const verdicts = viewsAtTheLimit(map, over).map((view) => verdictOn(map, view));
    expect(verdicts).toEqual(['drawn', 'no more visplanes']);
  });

  it.each([
    [21, 20160, /drawn/],
    // The table is overrun before it is checked, so the engine may not live to say so.
    [22, 21120, /opening overflow|died/],
  ])('agree on the openings of %i grates', (grates, openings, verdict) => {
    const map = build(hallOfGrates(grates));
    const eye = { x: 32, y: 0, z: 41 };
    expect(new Sampler(map).counter.count(eye, 0).openings).toBe(openings);
    expect(verdictOn(map, { ...eye, angle: 0 })).toMatch(verdict);
  });
});
