import { groupBy } from '../../../base/groups';
import type { Unreached } from '../../progress/progress';
import type { Fault } from '../../rule';
import type { MapSurvey } from '../../survey';
import { SKILLS } from '../../things';

/** As in "skills 1, 2" or "skill 3". */
export function nameOfSkills(skills: readonly number[]): string {
  return `${skills.length > 1 ? 'skills' : 'skill'} ${skills.join(', ')}`;
}

/** One fault for each goal of a kind that is out of reach, with the skills on which it is. */
export function unreachedFaults(
  survey: MapSurvey,
  accepts: (goal: Unreached, isFinishable: boolean) => boolean,
): Fault[] {
  const cases = (survey.progress() ?? []).flatMap(({ skills, unreached, isFinishable }) =>
    unreached.filter((goal) => accepts(goal, isFinishable)).map((goal) => ({ skills, goal })),
  );
  const alike = groupBy(cases, ({ goal }) => `${goal.element.id} ${goal.hindrance.reason}`);
  return [...alike.values()].map((group) => {
    const { name, element, hindrance, doubts } = group[0].goal;
    const skills = group.flatMap((each) => each.skills).sort();
    const when = skills.length < SKILLS.length ? ` on ${nameOfSkills(skills)}` : '';
    const verdict =
      doubts.length > 0
        ? `The ${name} was not proved to be within reach${when}, as that may rest on ${doubts.join(' or ')}. Otherwise it is`
        : `The ${name} cannot be reached${when}: it is`;
    return {
      message: `${verdict} ${hindrance.reason}.`,
      elements: [element, ...hindrance.elements],
      at: hindrance.at,
    };
  });
}
