import { FRONT, SIDES } from '../../../base/elements';
import { lumpOf } from '../../../builders/lumps';
import { nodeRules } from '../../../games/rules/nodes';
import type { Rule } from '../../rule';
import type { MapSurvey } from '../../survey';

const MOST_CLIPPED_CORNERS = 20;

export const badBlockmap: Rule = {
  id: 'bad-blockmap',
  severity: 'warning',
  title: 'The BLOCKMAP is missing or leaves out a wall',
  *check(survey) {
    const { map, stored } = survey;
    if (!stored || map.format === 'udmf' || map.count('linedef') === 0) return;
    const isNeeded = survey.engine.hasVanillaRenderer || !nodeRules(map.game).canDoWithoutBlockmap;
    if (isNeeded && lumpOf(stored, 'BLOCKMAP').length === 0) {
      yield {
        message: 'There is no BLOCKMAP, so in the original game nothing is solid. Build the map.',
        severity: 'error',
      };
    }
    const faults = survey
      .buildFaults()
      .filter(
        ({ kind, elements }) =>
          kind === 'blockmap' && elements.some(({ id }) => matters(survey, id)),
      );
    if (faults.length === 0) return;
    const [{ message, at, elements }] = faults;
    // Most builders miss the odd block that a line only clips at its corner.
    yield faults.length <= MOST_CLIPPED_CORNERS
      ? { message: `${message} Building the map mends it.`, at, elements, severity: 'note' }
      : {
          message: `The BLOCKMAP leaves out many walls, so shots and players can pass through them. Build the map. ${message}`,
          at,
          elements,
        };
  },
};

/** Some builders save room by leaving out the lines that nothing can ever run into. */
function matters(survey: MapSurvey, lineId: number): boolean {
  const { map } = survey;
  const line = map.get('linedef', lineId);
  const [front, back] = SIDES.map((side) => map.get('sector', map.sectorOf(lineId, side)));
  if (!line || !survey.inPlay().has(map.sectorOf(lineId, FRONT))) return false;
  const isStep =
    front?.heightfloor !== back?.heightfloor || front?.heightceiling !== back?.heightceiling;
  return isStep || Boolean(line.blocking || line.special);
}
