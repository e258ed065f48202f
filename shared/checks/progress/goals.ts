/** The exits, keys and secrets that an Explorer has not got to. */
import type { ElementRef } from '../../base/elements';
import { groupBy } from '../../base/groups';
import type { Cell } from './cell';
import type { Explainer, Hindrance } from './explain';
import type { Explorer } from './explorer';

export interface Goal {
  readonly kind: 'exit' | 'key' | 'secret';
  /** As a sentence would name it: "secret exit", "blue card". */
  readonly name: string;
  readonly element: ElementRef;
  explain(explainer: Explainer): Hindrance;
}

export function goalsLeft(explorer: Explorer): Goal[] {
  return [
    ...exitLinesLeft(explorer),
    ...otherExitsLeft(explorer),
    ...keysLeft(explorer),
    ...secretsLeft(explorer),
  ];
}

/** An exit is often several lines, so a kind of exit counts as reached when any of them is. */
function exitLinesLeft({ level, waiting }: Explorer): Goal[] {
  const byName = groupBy(level.exitLines, ({ action }) => {
    const exit = action.effects.find((effect) => effect.kind === 'exit');
    return exit && (exit.secret ? 'secret exit' : 'exit');
  });
  return (['exit', 'secret exit'] as const).flatMap((name): Goal[] => {
    const lines = byName.get(name) ?? [];
    if (lines.length === 0 || !lines.every((line) => waiting.has(line))) return [];
    const element = { kind: 'linedef', id: lines[0].line } as const;
    return [{ kind: 'exit', name, element, explain: (explainer) => explainer.ofTrigger(lines[0]) }];
  });
}

/** Floors that end the level, and bosses whose death does. */
function otherExitsLeft(explorer: Explorer): Goal[] {
  if (explorer.hasExited) return [];
  const { exitSectors, cells } = explorer.level;
  const floors = [...exitSectors].map((id) =>
    placeGoal('exit', 'exit', { kind: 'sector', id }, cells.of(id)),
  );
  const bosses = [...explorer.livingBosses]
    .filter((boss) => boss.effect.kind === 'exit')
    .map((boss) => explorer.monstersOf(boss)[0])
    .map((boss) =>
      placeGoal('exit', 'boss that ends the level', { kind: 'thing', id: boss.id }, [
        explorer.level.cellOf(boss),
      ]),
    );
  return [...floors, ...bosses].slice(0, 1);
}

function keysLeft({ lyingKeys, keys, level }: Explorer): Goal[] {
  return [...groupBy(lyingKeys, ({ spec }) => spec?.key ?? '')]
    .filter(([name]) => !keys.has(name))
    .map(([name, lying]) => {
      const cells = lying.map((key) => level.cellOf(key));
      return placeGoal('key', name, { kind: 'thing', id: lying[0].id }, cells);
    });
}

function secretsLeft({ level: { secretSectors, cells }, reached }: Explorer): Goal[] {
  return secretSectors
    .filter((id) => !cells.of(id).some((cell) => reached.has(cell)))
    .map((id) => placeGoal('secret', 'secret', { kind: 'sector', id }, cells.of(id)));
}

function placeGoal(
  kind: Goal['kind'],
  name: string,
  element: ElementRef,
  cells: readonly (Cell | undefined)[],
): Goal {
  return { kind, name, element, explain: (explainer) => explainer.ofPlace(cells) };
}
