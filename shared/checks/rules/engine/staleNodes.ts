import { BACK, FRONT, NONE } from '../../../base/elements';
import { segPoints } from '../../../builders/tree';
import type { FaultKind } from '../../../builders/verify/faults';
import { distance, distanceToSegment } from '../../../geometry/measure';
import type { Rule } from '../../rule';
import type { MapSurvey } from '../../survey';

/** Sound builders leave a few of the other faults round tricks and mistakes; only stale nodes leave these. */
const SIGNS_OF_STALENESS: readonly FaultKind[] = ['structure', 'seg-off-line', 'uncovered'];
/** How far rounding by a sound builder can carry a seg from its linedef. */
const MOST_DRIFT = 4;
/** Some old builders cut a seg that they have rounded already, so their errors add up. */
const DRIFT_PER_CUT = Math.SQRT1_2;

export const staleNodes: Rule = {
  id: 'stale-nodes',
  severity: 'error',
  title: 'The nodes are damaged, or were built for another shape',
  *check(survey) {
    const faults = survey.buildFaults().filter(({ kind }) => SIGNS_OF_STALENESS.includes(kind));
    if (faults.length === 0) return;
    const [{ message, at, elements }] = faults;
    const isStale = faults.some(({ kind }) => kind === 'structure') || hasStraySegs(survey);
    yield {
      message: isStale
        ? `The nodes do not fit the map, so walls will be missing or the game will crash. Build the map. ${message}`
        : `The nodes are a little off, which can leave slime trails. Building the map may mend it. ${message}`,
      at,
      elements,
      severity: isStale ? 'error' : 'note',
    };
  },
};

/** Whether some seg lies well away from its linedef, or some wall has no seg at all. */
function hasStraySegs(survey: MapSurvey): boolean {
  const { map } = survey;
  const tree = survey.tree();
  if (!tree) return true;
  const lines = map.ids('linedef');
  const covered = new Float64Array(lines.length);
  const pieces = new Int32Array(lines.length * 2);
  const sideOf = (seg: number): number => tree.segLinedefs[seg] * 2 + tree.segSides[seg];
  tree.segLinedefs.forEach((index, seg) => index !== NONE && pieces[sideOf(seg)]++);
  for (const [seg, index] of tree.segLinedefs.entries()) {
    const ends = map.endsOf(lines[index]);
    if (!ends) continue;
    const points = segPoints(tree, seg);
    const mostDrift = Math.max(MOST_DRIFT, (pieces[sideOf(seg)] - 1) * DRIFT_PER_CUT);
    if (points.some((point) => distanceToSegment(...ends, point) > mostDrift)) return true;
    covered[index] += distance(...points);
  }
  return lines.some((line, index) => {
    const ends = map.endsOf(line);
    const isBorder =
      map.sectorOf(line, FRONT) !== map.sectorOf(line, BACK) &&
      survey.inPlay().has(map.sectorOf(line, FRONT));
    return ends && isBorder && covered[index] < distance(...ends) / 2 - MOST_DRIFT;
  });
}
