import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OVERSIZED, runCapped, writeOversized } from '../fuzz/oversized';
import { report } from './harness';

/** Whole processes, each with its heap capped. */
export default function () {
  for (const input of OVERSIZED) {
    const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
    try {
      writeOversized(input, folder);
      const start = performance.now();
      const { stderr, peakMebibytes } = runCapped(input, folder);
      const value = performance.now() - start;
      const isRefused = input.refusal.test(stderr);
      report({
        what: `Refuse ${input.what}`,
        value: isRefused ? value : Infinity,
        unit: 'ms',
        atMost: 2000,
        detail: isRefused
          ? `${Math.round(peakMebibytes)} MiB at the peak`
          : stderr.trim().slice(0, 80),
      });
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
