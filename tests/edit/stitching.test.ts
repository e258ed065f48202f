import { describe, expect, it } from 'vitest';
import { sameBytes } from '@shared/base/bytes';
import { InputError } from '@shared/base/errors';
import { drawLines } from '@shared/edit/draw';
import { writeMap } from '@shared/formats/codec';
import { findMaps } from '@shared/formats/maps';
import { traceSector } from '@shared/geometry/outlines';
import { grownBox } from '@shared/map/boxes';
import type { MapDocument } from '@shared/map/document';
import { touchedBy } from '@shared/map/touched';
import {
  blankMap,
  drawRoom,
  faultsOf,
  floorArea,
  misplacedSides,
  recordsOf,
  rectangle,
} from '../support/maps';
import { CORPUS, describeWith, FREEDOOM2 } from '../support/outside';
import { corpusFiles, openArchive, openEntry, openMap } from '../support/wads';
import { Monkey } from './gestures';

/** Raise this to search for longer. */
const EFFORT = Number(process.env.WADWRIGHT_FUZZ ?? 1);
const FIRST_SEED = Number(process.env.WADWRIGHT_SEED ?? 0);
const TIMEOUT_MS = 120_000 * EFFORT;

const seeds = (count: number) => Array.from({ length: count }, (_, i) => FIRST_SEED + i);

/** Few cells make for many coincidences; cells as small as the format's step make for rounding. */
const GRIDS = [
  { format: 'doom', grid: 64, cells: 4 },
  { format: 'doom', grid: 1, cells: 12 },
  { format: 'doom', grid: 1, cells: 300 },
  { format: 'udmf', grid: 64, cells: 5 },
  { format: 'udmf', grid: 1, cells: 12 },
  { format: 'udmf', grid: 0.001, cells: 12 },
  { format: 'udmf', grid: 0.37, cells: 200 },
] as const;

describe.each(GRIDS)(
  'on a blank $format map with $cells cells of $grid',
  ({ format, grid, cells }) => {
    const corner = { x: -2 * grid, y: -2 * grid };

    it(
      'no sequence of edits does damage or is refused, and all can be undone',
      { timeout: TIMEOUT_MS },
      () => {
        for (const seed of seeds(300 * EFFORT)) {
          const map = blankMap(format);
          const monkey = new Monkey(map, seed, corner, grid, cells);
          for (let step = 0; step < 7; step++) {
            const gesture = monkey.act();
            expect(faultsOf(map), `seed ${seed}, step ${step}: ${gesture}`).toEqual([]);
          }
          expect(misplacedSides(map), `seed ${seed}`).toEqual([]);
          map.travelTo(0);
          expect(recordsOf(map).flat()).toEqual([]);
        }
      },
    );

    it('drawing inside a room keeps its floor area', { timeout: TIMEOUT_MS }, () => {
      for (const seed of seeds(40 * EFFORT)) {
        const map = blankMap(format);
        const monkey = new Monkey(map, seed, corner, grid, cells);
        const { minX, minY, maxX, maxY } = monkey.box;
        drawRoom(map, rectangle(minX, minY, maxX, maxY));
        const area = floorArea(map);
        for (let step = 0; step < 5; step++) {
          const { points, close } = monkey.stroke();
          map.edit('Draw', (edit) => drawLines(edit, points, { close }));
          expect(floorArea(map) / area, `seed ${seed}, step ${step}`).toBeCloseTo(1, 9);
        }
      }
    });
  },
);

/** Returns how many steps were refused, which may happen only where the map was already broken. */
function maul(map: MapDocument, sequences: readonly number[]) {
  const original = writeMap(map);
  const sectors = map.ids('sector');
  const wereOpen = new Set(sectors.filter((id) => !traceSector(map, id).closed));
  const lines = map.ids('linedef').filter((id) => map.endsOf(id));
  let refused = 0;
  for (const seed of sequences) {
    const [grid, cells] = [
      [32, 8],
      [1, 200],
      [1, 16],
    ][seed % 3];
    const [{ x, y }] = map.endsOf(lines[(seed * 7919) % lines.length])!;
    const snap = (value: number) => Math.round(value / grid - cells / 2) * grid;
    const monkey = new Monkey(map, seed, { x: snap(x), y: snap(y) }, grid, cells);
    const area = grownBox(monkey.box, 100);
    const wasSound = faultsOf(map, area).length === 0;
    for (let step = 0; step < 5; step++) {
      const where = `${map.name}, seed ${seed}, step ${step}`;
      try {
        monkey.act();
      } catch (error) {
        if (!(error instanceof InputError) || wereOpen.size === 0)
          throw new Error(where, { cause: error });
        refused++;
      }
      const diff = map.history.nextUndo?.diff;
      const touched = [...(diff ? touchedBy(map, diff).sectors : [])];
      const opened = touched.filter(
        (id) => id < sectors.length && !wereOpen.has(id) && !traceSector(map, id).closed,
      );
      expect(opened, where).toEqual([]);
      if (wasSound && !touched.some((id) => wereOpen.has(id)))
        expect(faultsOf(map, area), where).toEqual([]);
    }
    map.travelTo(0);
  }
  expect(writeMap(map).every(({ data }, i) => sameBytes(data, original[i].data))).toBe(true);
  return refused;
}

describeWith([FREEDOOM2], 'on Freedoom', () => {
  it.each(['MAP01', 'MAP07', 'MAP20'])(
    'no sequence damages %s',
    { timeout: TIMEOUT_MS },
    (name) => {
      expect(maul(openMap(FREEDOOM2.path, name), seeds(40 * EFFORT))).toBe(0);
    },
  );

  it('an arena outlives a drag on two of its sides, with its islands untouched between', () => {
    expect(maul(openMap(FREEDOOM2.path, 'MAP07'), [117])).toBe(0);
  });
});

describeWith([CORPUS], 'on other people’s maps', () => {
  it('no sequence does damage, and under 1% of steps are refused', { timeout: TIMEOUT_MS }, () => {
    let [steps, refused] = [0, 0];
    for (const archive of corpusFiles().map(openArchive)) {
      const map = findMaps(archive)
        .slice(0, 1)
        .map((entry) => openEntry(archive, entry))[0];
      if (!map || map.count('linedef') > 8000 * EFFORT) continue;
      refused += maul(map, seeds(3 * EFFORT));
      steps += 15 * EFFORT;
    }
    if (EFFORT > 1) console.log(`${refused} of ${steps} steps were refused`);
    expect(refused / steps).toBeLessThan(0.01);
  });
});
