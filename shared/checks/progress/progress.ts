/** Can it be finished? One answer for each group of skills that plays alike. */
import type { Point } from '../../base/elements';
import { groupBy } from '../../base/groups';
import { progressRules } from '../../games/rules/progress';
import { sectorTriangles } from '../../geometry/triangles';
import { centreOf } from '../../map/boxes';
import type { MapDocument } from '../../map/document';
import { Sides } from '../sides';
import { placedThings, SKILLS, type Placed } from '../things';
import { Approaches } from './approaches';
import type { Cell } from './cell';
import { allowancesFor, blindSpotsOf } from './doubts';
import { Explainer, type Hindrance } from './explain';
import { Explorer, type Milestone } from './explorer';
import { goalsLeft, type Goal } from './goals';
import type { TextureHeight } from './heights';
import { Level, type Cast } from './level';

export interface ProgressOptions {
  /** These two are for a caller that has them already. */
  readonly sides?: Sides;
  readonly things?: readonly Placed[];
  readonly textureHeight?: TextureHeight;
  /** From `ruleChangersIn`. */
  readonly ruleChangers?: readonly string[];
  /** Go on to every ledge once all goals are met, and return the area. It takes twice as long. */
  readonly wantsArea?: boolean;
}

export interface Unreached extends Omit<Goal, 'explain'> {
  readonly hindrance: Hindrance;
  /** What might get a player there after all. With none, it is proved to be out of reach. */
  readonly doubts: readonly string[];
}

/** Plain data, so that a worker can return it. */
export interface Progress {
  readonly skills: readonly number[];
  readonly isFinishable: boolean;
  /** Whether the map has any way to end at all. */
  readonly hasExit: boolean;
  /** What might end the level or move its floors in ways that we cannot follow. */
  readonly blindSpots: readonly string[];
  readonly milestones: readonly (Milestone & { readonly at: Point })[];
  readonly unreached: readonly Unreached[];
  /** The one-sided linedefs that a player was seen to get to. */
  readonly walls: readonly number[];
  /** The floor that can be reached, as x and y for each corner of each triangle. */
  readonly area?: Float32Array;
  /** The part of it that takes no leap. Leaps are where the model is most generous. */
  readonly walkedArea?: Float32Array;
}

/** Undefined where we have no model of the game. Empty for a map with no start to play from. */
export function progressOf(
  map: MapDocument,
  options: ProgressOptions = {},
): Progress[] | undefined {
  const rules = progressRules(map.game);
  if (!rules) return undefined;
  const { sides = new Sides(map), things = placedThings(map) } = options;
  const level = new Level(map, rules, sides, things, options.textureHeight ?? (() => undefined));
  const wantsMore = (explorer: Explorer): boolean =>
    options.wantsArea || goalsLeft(explorer).length > 0;
  const plays = SKILLS.map((skill) => ({ skill, cast: level.castOn(skill) }));
  const alike = groupBy(plays, ({ cast }) => courseOf(level, cast));
  return [...alike.values()].flatMap((group) => {
    // The hardest of the group has the most monsters that might help.
    const explorer = new Explorer(level, group[group.length - 1].cast, wantsMore);
    const start = explorer.starts.at(-1);
    if (!start || !level.cellOf(start)) return [];
    explorer.exploreFrom(start);
    return { skills: group.map(({ skill }) => skill), ...outcomeOf(explorer, options) };
  });
}

/** The same for two skills that have the same keys, bosses and landings for a player's teleports. */
function courseOf(level: Level, cast: Cast): string {
  // The boss of another map counts too if its tag is here, since the map may be renamed.
  const bossTypes = level.rules.bosses
    .filter(
      ({ map, tag }) => (map ?? level.map.name) === level.map.name || level.sectorsByTag.has(tag),
    )
    .map((boss) => boss.type);
  const prizes = cast.things
    .filter(({ thing, spec }) => spec?.role === 'key' || bossTypes.includes(thing.type))
    .map(({ id }) => id);
  const landings = level.teleports
    .filter(({ action }) => action.by !== 'monsters')
    .map((trigger) => level.destinationsOf(trigger, cast)[0]?.index);
  return `${prizes.join()} ${landings.join()}`;
}

function outcomeOf(
  explorer: Explorer,
  { ruleChangers = [], wantsArea }: ProgressOptions,
): Omit<Progress, 'skills'> {
  const { level, reached } = explorer;
  const { map } = level;
  const blindSpots = blindSpotsOf(explorer, ruleChangers);
  const goals = goalsLeft(explorer);
  const approaches = new Approaches(explorer);
  const hindrances = goals.map((goal) => goal.explain(new Explainer(approaches)));
  const outcome = {
    isFinishable: explorer.hasExited,
    hasExit: explorer.hasExited || goals.some((goal) => goal.kind === 'exit'),
    blindSpots,
    milestones: explorer.milestones.flatMap((milestone) => {
      const box = map.boxOf(milestone.element.kind, milestone.element.id);
      return box ? { ...milestone, at: centreOf(box) } : [];
    }),
    walls: level.cells.wallsAround(reached),
    ...(wantsArea && {
      area: areaOf(map, reached.list),
      walkedArea: areaOf(map, reached.list.slice(0, explorer.walkedCount)),
    }),
  };
  const helps = whatWouldHelp(explorer, goals);
  const unreached = goals.map(({ kind, name, element }, index) => ({
    kind,
    name,
    element,
    hindrance: hindrances[index],
    doubts: [...helps[index], ...blindSpots],
  }));
  return { ...outcome, unreached };
}

/** For each goal, the allowance after which it is reached, if there is one. */
function whatWouldHelp(explorer: Explorer, goals: readonly Goal[]): string[][] {
  const helps = goals.map((): string[] => []);
  for (const { title, grant } of goals.length > 0 ? allowancesFor(explorer) : []) {
    grant();
    const left = new Set(goalsLeft(explorer).map(({ element }) => `${element.kind} ${element.id}`));
    goals.forEach(({ element }, index) => {
      if (helps[index].length === 0 && !left.has(`${element.kind} ${element.id}`))
        helps[index].push(title);
    });
  }
  return helps;
}

function areaOf(map: MapDocument, cells: readonly Cell[]): Float32Array {
  const numbers = cells.flatMap(({ sector, corners }) =>
    corners ? corners.flatMap(({ x, y }) => [x, y]) : [...sectorTriangles(map, sector)],
  );
  return Float32Array.from(numbers);
}
