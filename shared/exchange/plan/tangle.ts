import { InputError } from '../../base/errors';
import { DRAWING_LIMITS } from '../../base/limits';
import { segmentsCross } from '../../geometry/predicates';
import { ROUNDING_REACH, SpanIndex, type Span } from './lines';

/**
 * Stitching costs more for each pair of lines that cross or crowd each other, and a few thousand
 * lines can make millions of pairs. Counting them first is cheap, and stops at the limit.
 */
export function expectUntangled(lines: readonly Span[]): void {
  const index = new SpanIndex(lines);
  let [neighbours, crossings] = [0, 0];
  for (const line of lines) {
    for (const other of index.around(line, ROUNDING_REACH)) {
      neighbours += 0.5;
      if (segmentsCross(line.from, line.to, other.from, other.to)) crossings += 0.5;
    }
    if (crossings <= DRAWING_LIMITS.crossings && neighbours <= DRAWING_LIMITS.neighbours) continue;
    const fault =
      crossings > DRAWING_LIMITS.crossings
        ? `cross each other more than ${DRAWING_LIMITS.crossings.toLocaleString('en-US')} times`
        : 'lie too thickly on top of each other';
    throw new InputError(`its lines ${fault}; import fewer layers`);
  }
}
