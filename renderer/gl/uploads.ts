import type { BufferAttribute, InterleavedBuffer } from 'three';
import type { Span } from '@shared/scene/patchwork';

/** Values that have not changed are sent along where that saves a call. */
const LONGEST_GAP = 1024;

/** Has these parts of a buffer uploaded when it is next drawn. */
export function markChanged(
  buffer: BufferAttribute | InterleavedBuffer,
  spans: readonly Span[],
): void {
  // To WebGL, a count of none means all that follow.
  const sorted = spans.filter(({ count }) => count > 0).sort((a, b) => a.start - b.start);
  for (let i = 0; i < sorted.length;) {
    const { start } = sorted[i];
    let end = start;
    for (; i < sorted.length && sorted[i].start <= end + LONGEST_GAP; i++) {
      end = Math.max(end, sorted[i].start + sorted[i].count);
    }
    buffer.addUpdateRange(start, end - start);
    buffer.needsUpdate = true;
  }
}
