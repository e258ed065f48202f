import { expect, it } from 'vitest';
import type { MapFormat } from '@shared/base/elements';
import { blankMap, roomWithDais } from '../../support/maps';
import { findingsOf, rawLine } from '../support';

it.each<[string, MapFormat, number[], number]>([
  ['doom2', 'doom', [48], 64],
  ['heretic', 'doom', [48, 99], 64],
  ['hexen', 'hexen', [100, 101, 102, 103], 64],
  ['strife', 'doom', [48, 142, 143, 149], 96],
])('in %s (%s format), lines %j share %i scrolling walls', (id, format, specials, most) => {
  const map = roomWithDais(blankMap(format, id));
  for (let n = 0; n <= most; n++) {
    const line = rawLine(map, [n, 8], [n, 16]);
    map.edit('Scroll', (edit) =>
      edit.set('linedef', line, { special: specials[n % specials.length] }),
    );
  }
  expect(findingsOf(map, 'engine-limit')).toMatchObject([
    { message: expect.stringContaining(`${most + 1} scrolling walls, past the ${most} `) },
  ]);
});
