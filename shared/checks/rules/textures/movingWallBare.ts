import { Heights } from '../../progress/heights';
import { BACK, FRONT, NONE, type Side } from '../../../base/elements';
import { textureOf } from '../../../edit/walls';
import { sectorEdges } from '../../../geometry/outlines';
import { about, type Rule } from '../../rule';

export const movingWallBare: Rule = {
  id: 'moving-wall-bare',
  severity: 'warning',
  title: 'A wall that a moving floor exposes has no texture',
  *check(survey) {
    const { map } = survey;
    const heights = new Heights(map, (name) => survey.assets.textures[name.toUpperCase()]?.height);
    const told = new Set<number>();
    for (const { line: trigger, action, tag } of survey.triggers()) {
      const movers = action.trigger === 'push' ? [] : (survey.tagged().sector.get(tag) ?? []);
      for (const sector of movers.filter((id) => survey.inPlay().has(id))) {
        const [low, high] = heights.reachOf(
          sector,
          action.effects[0],
          map.sectorOf(trigger, FRONT),
        ).floor;
        for (const { lineId, side } of sectorEdges(map, sector)) {
          const back = side === FRONT ? BACK : FRONT;
          const other = map.sectorOf(lineId, back);
          // A neighbour that can move too may well move along with it.
          if (other === NONE || map.need('sector', other).id || told.has(lineId)) continue;
          const [[start], [beside], [roof]] = [
            heights.floor[sector],
            heights.floor[other],
            heights.ceiling[other],
          ];
          const isBare = (facing: Side): boolean =>
            !textureOf(map.sidedefOf(lineId, facing), 'bottom');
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
