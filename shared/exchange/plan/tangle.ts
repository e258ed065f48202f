import { InputError } from '../../base/errors';
import { figure } from '../../base/figures';
import { DRAWING_LIMITS } from '../../base/limits';
import { segmentsCross } from '../../geometry/predicates';
import { boxBetween, grownBox } from '../../map/boxes';
import { PackedBoxes } from '../../map/packedBoxes';
import { ROUNDING_REACH, type Span } from './lines';

/**
 * Stitching costs more for each pair of lines that cross or crowd each other, and a few thousand
 * lines can make millions of pairs. Counting them first is cheap, and stops at the limit.
 */
export function expectUntangled(lines: readonly Span[]): void {
  const boxes = lines.map(({ from, to }) => boxBetween(from, to));
  const index = new PackedBoxes(boxes);
  let [neighbours, crossings] = [0, 0];
  for (let i = 0; i < lines.length; i++) {
    const line = lines[i];
    for (const found of index.search(grownBox(boxes[i], ROUNDING_REACH))) {
      const other = lines[found];
      neighbours += 0.5;
      if (segmentsCross(line.from, line.to, other.from, other.to)) crossings += 0.5;
    }
    if (crossings <= DRAWING_LIMITS.crossings && neighbours <= DRAWING_LIMITS.neighbours) continue;
    const fault =
      crossings > DRAWING_LIMITS.crossings
        ? `cross each other more than ${figure(DRAWING_LIMITS.crossings)} times`
        : 'lie too thickly on top of each other';
    throw new InputError(`its lines ${fault}; import fewer layers`);
  }
}
