import { expect, it } from 'vitest';
import { ASSET_TARGETS } from './assetTargets';
import { describeFind, fuzz, samplesFor } from './fuzz';
import { IMPORT_TARGETS } from './importTargets';
import { MAP_TARGETS } from './mapTargets';

const SEEDS = Array.from({ length: 150 }, (_, seed) => seed);

it.each([...MAP_TARGETS, ...ASSET_TARGETS, ...IMPORT_TARGETS])(
  '$name: damage gives a result or a message',
  (target) => {
    const { finds, accepted } = fuzz(target, SEEDS);
    expect(finds.map(describeFind)).toEqual([]);
    expect(accepted).toBeGreaterThan(0);
  },
);

it('the fuzzer itself finds a crash and a hang', () => {
  const bytes = Uint8Array.of(1, 2, 3, 4);
  const crash = (data: Uint8Array) => new DataView(data.buffer).getUint32(0);
  const hang = (data: Uint8Array) => {
    while (data !== bytes);
  };
  const findsOf = (use: typeof hang, seeds: number[], timeout?: number) =>
    fuzz({ name: 'faulty', samples: () => samplesFor(use, bytes) }, seeds, timeout).finds.map(
      describeFind,
    );
  expect(findsOf(crash, SEEDS).join()).toContain('RangeError');
  expect(findsOf(hang, [0], 20).join()).toContain('timed out');
});
