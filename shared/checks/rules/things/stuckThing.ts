import { NONE, type Thing } from '../../../base/elements';
import { rightness } from '../../../geometry/predicates';
import { boxAround, cornersOf } from '../../../map/boxes';
import type { MapStore } from '../../../map/store';
import { about, type Rule } from '../../rule';
import type { MapSurvey, Standing } from '../../survey';

/** A monster that overlaps by less than one step of its walk gets free. */
const STRIDE = 8;

export const stuckThing: Rule = {
  id: 'stuck-thing',
  severity: 'warning',
  title: 'A player or monster starts inside a wall or another thing',
  *check(survey) {
    if (survey.engine.forgivesOverlaps) return;
    const things = new Map(survey.things().map((standing) => [standing.id, standing]));
    const playerOne = survey.things().findLast(({ spec }) => spec?.player === 1);
    for (const standing of things.values()) {
      const { id, spec, sector, name } = standing;
      const isStart =
        spec?.role?.endsWith('start') && (spec.player !== 1 || standing === playerOne);
      const walks = isStart || spec?.role === 'monster';
      if (!spec || !walks || spec.hangs || !survey.inPlay().has(sector)) continue;
      const wall = wallWithin(survey.map, standing, spec.radius - (isStart ? 1 : STRIDE));
      const other = wall === undefined ? thingWithin(survey, standing, things) : undefined;
      const obstacle = wall === undefined ? other?.name.toLowerCase() : `linedef ${wall}`;
      if (!obstacle) continue;
      yield {
        message: `${name} is stuck in ${obstacle}, and may be unable to move.`,
        elements: about('thing', id, other?.id ?? []),
        severity: standing === playerOne && wall !== undefined ? 'error' : 'warning',
      };
    }
  },
};

function wallWithin(map: MapStore, { thing, spec }: Standing, radius: number): number | undefined {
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

const WIDEST_THING = 128;

function thingWithin(
  survey: MapSurvey,
  own: Standing,
  things: ReadonlyMap<number, Standing>,
): Standing | undefined {
  const radius = own.spec?.radius ?? 0;
  const isInTheWay = ({ id, thing, spec }: Standing): boolean => {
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
    .near('thing', boxAround(own.thing, radius + WIDEST_THING))
    .map((id) => things.get(id))
    .find((other) => other && isInTheWay(other));
}

const SKILL_FLAGS = ['skill1', 'skill2', 'skill3', 'skill4', 'skill5'];

/** Whether some game has both. Starts heed no flags, but belong to their own modes. */
function canMeet({ thing, spec }: Standing, other: Thing, isMonster: boolean): boolean {
  if (spec?.role === 'deathmatch-start') return Boolean(other.dm) && !isMonster;
  if (spec?.player) return Boolean(spec.player === 1 ? other.single : other.coop);
  return spawnTogether(thing, other);
}

export function spawnTogether(one: Thing, other: Thing): boolean {
  const shareAny = (flags: readonly string[]): boolean =>
    flags.some((flag) => one[flag] && other[flag]);
  return shareAny(SKILL_FLAGS) && shareAny(['single', 'coop', 'dm']);
}
