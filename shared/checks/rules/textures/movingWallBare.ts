import { BACK, FRONT, NONE, type Side } from '../../../base/elements';
import { textureOn } from '../../../geometry/walls';
import { followsTrigger, Heights } from '../../progress/heights';
import { about, type Rule } from '../../rule';

export const movingWallBare: Rule = {
  id: 'moving-wall-bare',
  severity: 'warning',
  title: 'A wall that a moving floor exposes has no texture',
  *check(survey) {
    const { map } = survey;
    const heights = new Heights(map, survey.sides(), survey.textureHeight);
    const told = new Set<number>();
    const tried = new Set<string>();
    for (const { line: trigger, action, tag } of survey.triggers()) {
      const movers = action.trigger === 'push' ? [] : (survey.tagged().sector.get(tag) ?? []);
      const front = map.sectorOf(trigger, FRONT);
      // A lift or a trap has many lines that all do the same.
      const from = action.effects.some(followsTrigger) ? front : NONE;
      const deed = `${map.need('linedef', trigger).special} ${tag} ${from}`;
      if (tried.has(deed)) continue;
      tried.add(deed);
      for (const sector of movers.filter((id) => survey.inPlay().has(id))) {
        const movement = {
          sector,
          effect: action.effects[0],
          isRepeatable: false,
          triggerSector: front,
        };
        const [low, high] = heights.floorReachOf(movement);
        for (const { lineId, side } of survey.sides().edgesOf(sector)) {
          const back = side === FRONT ? BACK : FRONT;
          const other = map.sectorOf(lineId, back);
          // A neighbour that can move too may well move along with it.
          if (other === NONE || map.need('sector', other).id || told.has(lineId)) continue;
          const start = heights.floor[sector][0];
          const beside = heights.floor[other][0];
          const roof = heights.ceiling[other][0];
          const isBare = (facing: Side): boolean =>
            !textureOn(map.sidedefOf(lineId, facing), 'bottom');
          const sinksPast = low < beside && start >= beside && isBare(side);
          const risesPast = high > beside && start <= beside && roof > beside && isBare(back);
          if (!sinksPast && !risesPast) continue;
          told.add(lineId);
          yield {
            message: `Linedef ${lineId} has no lower texture, which shows once linedef ${trigger} moves sector ${sector}.`,
            elements: about('linedef', lineId),
          };
        }
      }
    }
  },
};
