import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tiledHall } from '../checks/limits/halls';
import { wadwright } from '../support/cli';
import { wadOfMap } from '../support/maps';
import { scratchFolder } from '../support/scratch';

it('check finds a visplane overflow in a map without nodes, unless told not to look', () => {
  const file = join(scratchFolder(), 'hall.wad');
  writeFileSync(file, wadOfMap(tiledHall(72)));
  const overflowsWith = (...flags: string[]) =>
    JSON.parse(wadwright('check', file, '--json', ...flags).stdout).findings.filter(
      ({ rule }: { rule: string }) => rule === 'visplane-overflow',
    );
  expect(overflowsWith()[0]).toMatchObject({
    severity: 'error',
    map: 'MAP01',
    at: { x: expect.any(Number), y: expect.any(Number) },
    angle: expect.any(Number),
  });
  expect(overflowsWith('--no-limits')).toEqual([]);
});
