import { NONE, type Thing } from '../../../base/elements';
import { rightness } from '../../../geometry/predicates';
import { boxAround, cornersOf } from '../../../map/boxes';
import type { MapStore } from '../../../map/store';
import { about, type Rule } from '../../rule';
import type { MapSurvey } from '../../survey';
import { spawnTogether, type Placed } from '../../things';

/** A monster that overlaps by less than one step of its walk gets free. */
const STRIDE = 8;

export const stuckThing: Rule = {
  id: 'stuck-thing',
  severity: 'warning',
  title: 'A player or monster starts inside a wall or another thing',
  *check(survey) {
    if (survey.engine.forgivesOverlaps) return;
    const things = new Map(survey.things().map((placed) => [placed.id, placed]));
    const widest = survey
      .things()
      .reduce(
        (most, { spec }) =>
          Math.max(most, spec?.solid || spec?.role === 'monster' ? spec.radius : 0),
        0,
      );
    const playerOne = survey.things().findLast(({ spec }) => spec?.player === 1);
    for (const placed of things.values()) {
      const { id, spec, sector, name } = placed;
      const isStart = spec?.role?.endsWith('start') && (spec.player !== 1 || placed === playerOne);
      const walks = isStart || spec?.role === 'monster';
      if (!spec || !walks || spec.hangs || !survey.inPlay().has(sector)) continue;
      const wall = wallWithin(survey.map, placed, spec.radius - (isStart ? 1 : STRIDE));
      const other = wall === undefined ? thingWithin(survey, placed, things, widest) : undefined;
      const obstacle = wall === undefined ? other?.name.toLowerCase() : `linedef ${wall}`;
      if (!obstacle) continue;
      yield {
        message: `${name} is stuck in ${obstacle}, and may be unable to move.`,
        elements: about('thing', id, other?.id ?? []),
        severity: placed === playerOne && wall !== undefined ? 'error' : 'warning',
      };
    }
  },
};

function wallWithin(map: MapStore, { thing, spec }: Placed, radius: number): number | undefined {
  const box = boxAround(thing, radius);
  return map.near('linedef', box).find((id) => {
    const line = map.need('linedef', id);
    const isFence = line.blocking && !line.special && spec?.role !== 'monster';
    const ends = map.endsOf(id);
    if (!ends || (line.sideback !== NONE && !isFence)) return false;
    const sides = cornersOf(box).map((corner) => Math.sign(rightness(...ends, corner)));
    return sides.includes(1) && sides.includes(-1);
  });
}

function thingWithin(
  survey: MapSurvey,
  own: Placed,
  things: ReadonlyMap<number, Placed>,
  widest: number,
): Placed | undefined {
  const radius = own.spec?.radius ?? 0;
  const isInTheWay = ({ id, thing, spec }: Placed): boolean => {
    const gap = Math.max(Math.abs(thing.x - own.thing.x), Math.abs(thing.y - own.thing.y));
    if (!spec || spec.hangs || gap >= radius + spec.radius - STRIDE) return false;
    const isMonster = spec.role === 'monster';
    // Two stuck monsters are one finding, which the later of them makes.
    const isObstacle = isMonster
      ? own.spec?.role !== 'monster' || id < own.id
      : spec.solid && !spec.role;
    const isAbove = Math.abs((thing.height ?? 0) - (own.thing.height ?? 0)) >= spec.height;
    return Boolean(isObstacle) && !isAbove && canMeet(own, thing, isMonster);
  };
  return survey.map
    .near('thing', boxAround(own.thing, radius + widest))
    .map((id) => things.get(id))
    .find((other) => other && isInTheWay(other));
}

/** Whether some game has both. Starts heed no flags, but belong to their own modes. */
function canMeet({ thing, spec }: Placed, other: Thing, isMonster: boolean): boolean {
  if (spec?.role === 'deathmatch-start') return Boolean(other.dm) && !isMonster;
  if (spec?.player) return Boolean(spec.player === 1 ? other.single : other.coop);
  return spawnTogether(thing, other);
}
