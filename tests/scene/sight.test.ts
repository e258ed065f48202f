import { expect, it } from 'vitest';
import { Resources } from '@shared/assets/resources';
import { findMaps } from '@shared/formats/maps';
import { Lens, startingCamera } from '@shared/scene/camera';
import { pick } from '@shared/scene/pick';
import { Scene } from '@shared/scene/scene';
import { sectorsInSight } from '@shared/scene/sight';
import { Skins } from '@shared/scene/skins';
import { blankMap, drawRoom, rectangle, roomAt } from '../support/maps';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { openArchive, openEntry } from '../support/wads';

const [WIDTH, HEIGHT] = [640, 360];

const lensAt = (x: number, yawDegrees: number, pitchDegrees = 0) =>
  new Lens({ x, y: 64, z: 41, yawDegrees, pitchDegrees }, WIDTH, HEIGHT, 1.2);

function corridor() {
  const map = blankMap();
  for (let x = 0; x < 512; x += 128) drawRoom(map, rectangle(x, 0, x + 128, 128));
  return { map, rooms: [64, 192, 320, 448].map((x) => roomAt(map, x, 64)) };
}

it('sees ahead but not behind, and a shut door but nothing past it', () => {
  const { map, rooms } = corridor();
  expect(sectorsInSight(map, lensAt(192, 0))).toEqual(new Set(rooms.slice(1)));
  map.edit('Shut', (edit) => edit.set('sector', rooms[2], { heightceiling: 0 }));
  expect(sectorsInSight(map, lensAt(192, 0))).toEqual(new Set(rooms.slice(1, 3)));
});

it('gives no answer for a camera that is tilted or in the void', () => {
  const { map } = corridor();
  expect(sectorsInSight(map, lensAt(192, 0, 30))).toBeUndefined();
  expect(sectorsInSight(map, lensAt(-500, 0))).toBeUndefined();
});

describeWith([FREEDOOM2], "the first frame of Freedoom 2's maps", () => {
  it('shows what the whole scene shows, from a small part of it', () => {
    const archive = openArchive(FREEDOOM2.path);
    const skins = new Skins(new Resources([archive]));
    let [built, all] = [0, 0];
    for (const entry of findMaps(archive).slice(0, 10)) {
      const map = openEntry(archive, entry);
      const lens = new Lens(startingCamera(map), WIDTH, HEIGHT, 1.2);
      const [first, whole] = [new Scene(map, skins, { isLazy: true }), new Scene(map, skins)];
      expect(first.buildInSight(lens), entry.name).toBe(true);
      for (let x = 1; x < WIDTH; x += 29) {
        for (let y = 1; y < HEIGHT; y += 47) {
          const ray = lens.rayThrough({ x, y });
          expect(pick(first, ray), `${entry.name} at ${x}, ${y}`).toEqual(pick(whole, ray));
        }
      }
      all += map.count('sector');
      built += map.count('sector') - first.unbuiltCount;
    }
    expect(built / all).toBeLessThan(0.25);
  });
});
