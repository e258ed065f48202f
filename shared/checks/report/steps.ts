import type { ElementRef, Point } from '../../base/elements';
import { distance } from '../../geometry/measure';
import type { Milestone } from '../progress/explorer';
import type { Progress } from '../progress/progress';

/** What a player would call one thing to do. */
export interface Step extends Omit<Milestone, 'element'> {
  readonly at: Point;
  readonly elements: ElementRef[];
}

const SAME_PLACE_UNITS = 128;

/** The four lines round an exit pad, or round a pillar of switches, make one step. */
export function stepsOf({ milestones }: Pick<Progress, 'milestones'>): Step[] {
  const steps: Step[] = [];
  for (const { kind, title, element, at } of milestones) {
    // Joining any but the last could put a switch before what opens the way to it.
    const twin = (kind === 'exit' ? steps : steps.slice(-1)).find(
      (step) => step.title === title && distance(step.at, at) <= SAME_PLACE_UNITS,
    );
    if (twin) twin.elements.push(element);
    else steps.push({ kind, title, at, elements: [element] });
  }
  // What was reached after an exit is optional, but has to be done before leaving.
  return steps.sort((a, b) => Number(a.kind === 'exit') - Number(b.kind === 'exit'));
}
