/** "Can it be finished?" in words. */
import { groupBy } from '../../base/groups';
import { capitalized } from '../../base/text';
import type { Progress } from '../progress/progress';
import { nameOfSkills } from '../rules/progress/wording';

/** Why a map has no route. `routes` is what `progressOf` gave. */
export function whyNoRoute(routes: readonly Progress[] | undefined): string {
  return routes
    ? 'There is no player start in the map to play from.'
    : 'Not proved to be finishable: this game’s specials and scripts are not followed.';
}

export function isProvedStuck({ isFinishable, unreached, blindSpots }: Progress): boolean {
  const exits = unreached.filter(({ kind }) => kind === 'exit');
  return (
    !isFinishable && blindSpots.length === 0 && exits.every((exit) => exit.doubts.length === 0)
  );
}

export function verdictOf(route: Progress): string {
  if (route.isFinishable) return 'It can be finished.';
  const exits = route.unreached.filter(({ kind }) => kind === 'exit');
  const exit = exits.find(({ doubts }) => doubts.length > 0) ?? exits.at(0);
  const cause = exit ? `the ${exit.name} is ${exit.hindrance.reason}` : 'it has no exit';
  if (isProvedStuck(route)) return `It cannot be finished: ${cause}.`;
  const doubts = (exit?.doubts ?? route.blindSpots).join(' or ');
  return `Not proved to be finishable, as that may rest on ${doubts}. Otherwise ${cause}.`;
}

/** One sentence if all skills fare alike, otherwise one for each outcome. */
export function verdictsOf(routes: readonly Progress[] | undefined): string[] {
  if (!routes?.length) return [whyNoRoute(routes)];
  const outcomes = groupBy(routes, verdictOf);
  return [...outcomes].map(([verdict, alike]) => {
    const skills = nameOfSkills(alike.flatMap((route) => route.skills).sort());
    return outcomes.size > 1 ? `${capitalized(skills)}. ${verdict}` : verdict;
  });
}
