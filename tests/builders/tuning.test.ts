import { expect, it } from 'vitest';
import type { Job } from '@shared/builders/job';
import type { Quality } from '@shared/builders/options';
import { tuningFor } from '@shared/builders/tuning';

const SIZES = [100, 50_000, 75_000, 100_000, 400_000];

const tuningsAt = (quality: Quality) =>
  SIZES.map((linedefs) => {
    const plan = { lineEnds: new Int32Array(linedefs * 2), polyobjectSpots: [] };
    return tuningFor({ quality, plan, rules: {} } as Job, false);
  });

it('scores fewer partitions only past 50,000 linedefs, and never at best', () => {
  expect(tuningsAt('normal').map(({ candidates }) => candidates)).toEqual([96, 96, 60, 24, 24]);
  expect(tuningsAt('best').map(({ candidates }) => candidates)).toEqual(SIZES.map(() => 256));
});

it('never tries harder for few segs at fast than at normal', () => {
  const normal = tuningsAt('normal');
  for (const [index, fast] of tuningsAt('fast').entries()) {
    expect(fast.candidates).toBeLessThanOrEqual(normal[index].candidates);
    expect(fast.balancePrice).toBeGreaterThanOrEqual(normal[index].balancePrice);
  }
});
