import { describe, expect, it } from 'vitest';
import { checkMap } from '@shared/checks/check';
import { heatOf, overflowsOf } from '@shared/checks/limits/heat';
import { Sampler } from '@shared/checks/limits/sampler';
import { joinedHeat } from '@shared/checks/limits/samples';
import { addThing } from '@shared/edit/things';
import { packMap } from '@shared/formats/codec';
import { build } from '../../support/building';
import { blankMap, drawRoom, drawStroke, lineAt, rectangle, roomAt } from '../../support/maps';
import { tiledHall } from './halls';

type Document = ReturnType<typeof blankMap>;

function findingsOf(map: Document, isInIwad = false) {
  return checkMap(map, {
    overflows: overflowsOf(packMap(map), isInIwad),
    only: ['visplane-overflow'],
  });
}

function moveStart(map: Document, x: number, y: number) {
  map.edit('Move', (edit) => edit.set('thing', map.ids('thing')[0], { x, y }));
}

describe('the overflow rules', () => {
  const crowded = tiledHall(72);

  it('say which way to face, and how much the view needs', () => {
    const [worst] = findingsOf(crowded);
    expect(worst).toMatchObject({ severity: 'error', angle: expect.any(Number) });
    expect(worst.message).toMatch(/needs \d+ visplanes, and vanilla Doom II has 128/);
  });

  it('only warn where the map may be meant for ports', () => {
    expect(findingsOf(crowded, true)[0].severity).toBe('warning');
    expect(overflowsOf(build(crowded, { nodes: 'xnod' }))?.visplanes[0].doubt).toMatch(
      /needs a port/,
    );
    expect(overflowsOf({ ...packMap(crowded), game: { id: 'boom', format: 'doom' } })).toBe(
      undefined,
    );
  });

  it('only warn of views that it takes a leap to get to', () => {
    const map = tiledHall(72);
    drawRoom(map, rectangle(-64, 0, 0, 64), { heightfloor: -64 });
    drawRoom(map, rectangle(-256, 0, -64, 64), { heightfloor: 0 });
    moveStart(map, -200, 32);
    const [worst] = findingsOf(map);
    expect([worst.severity, worst.message]).toEqual([
      'warning',
      expect.stringContaining('not proved that a player can get there'),
    ]);
  });

  it("go by each game's own limit", () => {
    expect(findingsOf(tiledHall(72, blankMap('doom', 'strife')))).toEqual([]);
  });

  it('leave out views that no player gets to', () => {
    const map = tiledHall(72);
    drawRoom(map, rectangle(-512, 0, -256, 256));
    moveStart(map, -400, 100);
    expect(findingsOf(map)).toEqual([]);
  });
});

describe('sampling', () => {
  it('stands only where a player fits, and on any step that they overhang', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 512, 512));
    drawRoom(map, rectangle(64, 64, 128, 128), { heightfloor: 16 });
    drawRoom(map, rectangle(256, 64, 320, 128), { heightfloor: 48 });
    drawRoom(map, rectangle(64, 256, 128, 320), { heightceiling: 40 });
    map.edit('Pillar', (edit) => addThing(edit, { type: 30, x: 400, y: 400 }));
    const { standing } = new Sampler(packMap(map));
    const eyeHeightAt = (x: number, y: number) => standing.eyeAt({ x, y })?.z;
    expect(eyeHeightAt(16, 200)).toBe(41);
    expect(eyeHeightAt(136, 96)).toBe(57);
    expect(eyeHeightAt(15, 200)).toBe(undefined);
    expect(eyeHeightAt(328, 96)).toBe(undefined);
    expect(eyeHeightAt(96, 288)).toBe(undefined);
    expect(eyeHeightAt(420, 400)).toBe(undefined);
  });

  it('sees through doors only when asked to', () => {
    const map = tiledHall(48);
    for (const x of [256, 272]) drawStroke(map, [x, -512], [x, 512]);
    map.edit('Door', (edit) => {
      const door = roomAt(map, 264, 0);
      edit.set('sector', door, { heightceiling: 0, id: 5 });
      edit.set('linedef', lineAt(map, 0, 0), { special: 63, id: 5 });
    });
    const planes = (opensDoors: boolean) =>
      new Sampler(packMap(map), opensDoors).counter.count({ x: 32, y: 0, z: 41 }, 0).visplanes;
    expect(planes(false)).toBe(2);
    expect(planes(true)).toBeGreaterThan(48);
  });

  it('gives the same grid however many jobs share it', () => {
    const map = packMap(tiledHall(24));
    const gridIn = (shares: number) =>
      joinedHeat(
        Array.from({ length: shares }, (_, share) =>
          heatOf(map, { spacing: 128, opensDoors: false, share, shares }),
        ),
      ).grid.toSorted((a, b) => a.x - b.x || a.y - b.y);
    expect(gridIn(1)).toHaveLength(80);
    expect(gridIn(3)).toEqual(gridIn(1));
  });
});
