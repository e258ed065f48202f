import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { OVERSIZED, PEAK_MIB, runCapped, writeOversized } from './oversized';

it.each(OVERSIZED)('refuses $what within a small heap', (input) => {
  const folder = scratchFolder();
  writeOversized(input, folder);
  const { status, stderr, peakMebibytes } = runCapped(input, folder);
  expect(stderr).toMatch(input.refusal);
  expect([status, stderr.split('\n').length, existsSync(join(folder, 'out.wad'))]).toEqual([
    2,
    2,
    false,
  ]);
  expect(peakMebibytes).toBeLessThan(PEAK_MIB);
});
