/** No operation may leave a wall in view without a texture, on level ground or on terrain. */
import { describe, expect, it } from 'vitest';
import { makeDoor } from '@shared/edit/door';
import { linesOf, sectorsBeside } from '@shared/edit/elements';
import { raiseSectors } from '@shared/edit/heights';
import { joinSectors, mergeSectors } from '@shared/edit/sectors';
import { bothSides, lineOfKey, sidedefAt } from '@shared/edit/sides';
import { triangulateForSlopes } from '@shared/edit/slopes/triangulate';
import { buildStairs } from '@shared/edit/stairs';
import { exposedParts } from '@shared/edit/walls';
import { doorKinds } from '@shared/games/rules/doors';
import { textureOn } from '@shared/geometry/walls';
import type { MapDocument } from '@shared/map/document';
import type { Edit } from '@shared/map/edit';
import { bigMap } from '../support/bigMap';
import { Monkey } from './gestures';

const SEEDS = 20 * Number(process.env.WADWRIGHT_FUZZ ?? 1);

const holesIn = (map: MapDocument) =>
  bothSides(map.ids('linedef')).flatMap((key) =>
    exposedParts(map, key)
      .filter((part) => !textureOn(sidedefAt(map, key), part))
      .map((part) => `${part} of linedef ${lineOfKey(key)}`),
  );

function operationsOf(map: MapDocument, monkey: Monkey): Record<string, (edit: Edit) => unknown> {
  const lines = () => linesOf(map, ...monkey.selection()).slice(0, 2);
  const sectors = () => sectorsBeside(map, lines());
  return {
    ...monkey.gestures,
    stairs: (edit) => buildStairs(edit, lines(), { steps: 3, depth: 32, rise: 16 }),
    ...(doorKinds(map.game).length > 0 && {
      door: (edit) => makeDoor(edit, sectors().slice(0, 1)),
    }),
    ...(map.format === 'udmf' && { triangulate: (edit) => triangulateForSlopes(edit, sectors()) }),
    join: (edit) => joinSectors(edit, sectors()),
    merge: (edit) => mergeSectors(edit, sectors()),
    raise: (edit) => raiseSectors(edit, sectors(), 'floor', 24),
  };
}

describe.each([
  { id: 'zdoom', format: 'udmf' },
  { id: 'srb2', format: 'udmf' },
  { id: 'doom2', format: 'doom' },
] as const)('in $id $format', (key) => {
  const monkeyOn = (map: MapDocument, seed: number) =>
    new Monkey(map, seed, { x: -192, y: -192 }, 32, 12);
  const sample = bigMap(200, key);

  it.each(Object.keys(operationsOf(sample, monkeyOn(sample, 0))))(
    '%s leaves no hole',
    { timeout: 1000 * SEEDS },
    (name) => {
      for (let seed = 0; seed < SEEDS; seed++) {
        const map = bigMap(200, key);
        const operations = operationsOf(map, monkeyOn(map, seed));
        // The stroke's lines have no textures to fall back on.
        for (const each of ['draw', name]) map.edit(each, operations[each]);
        expect(holesIn(map), `seed ${seed}`).toEqual([]);
      }
    },
  );
});
