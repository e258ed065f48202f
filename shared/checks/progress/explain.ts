/** Says what stands between a player and a place, once an Explorer can get no further. */
import { FRONT, NONE, type ElementRef, type Point } from '../../base/elements';
import type { Lock } from '../../games/actions';
import { along } from '../../geometry/measure';
import type { Trigger } from '../triggers';
import type { Approaches } from './approaches';
import { search, type Cell, type Passage } from './cell';
import type { Explorer } from './explorer';
import type { Obstacle } from './ground';

export interface Hindrance {
  /** Ends a sentence such as "The exit is ...". */
  readonly reason: string;
  /** What is in the way, where that is one place. */
  readonly at?: Point;
  readonly elements: readonly ElementRef[];
}

const IMMOVABLE: readonly Obstacle[] = ['fence', 'scenery', 'teleport'];
/** Of a chain of switches and keys. Nobody reads more in one sentence. */
const MOST_LINKS = 12;
const WALLED_OFF: Hindrance = { reason: 'walled off, and no teleport leads there', elements: [] };

export class Explainer {
  /** Locks and lines already spoken of, since a key can lie behind its own door. */
  private readonly told = new Set<string>();
  private readonly explorer: Explorer;

  constructor(private readonly approaches: Approaches) {
    this.explorer = approaches.explorer;
  }

  ofPlace(cells: readonly (Cell | undefined)[]): Hindrance {
    const targets = new Set(cells.filter((cell) => cell !== undefined));
    const shut = this.approaches.firstObstacleBefore(targets);
    const teleport = !shut || !this.approaches.moverOf(shut) ? this.teleportTo(targets) : undefined;
    if (teleport) return this.ofMeans(teleport, 'beyond a teleport');
    return shut ? this.ofPassage(shut) : WALLED_OFF;
  }

  ofTrigger(trigger: Trigger): Hindrance {
    const { explorer } = this;
    const { lock } = trigger.action;
    const cell = explorer.level.cells.beside(trigger.line, FRONT);
    if (lock && explorer.ground.canGetAt(trigger))
      return this.atLine(trigger.line, `locked${this.keyClause(lock)}`);
    if (!cell || !explorer.reached.has(cell)) return this.ofPlace([cell]);
    const across = cell.passages.find((passage) => passage.line === trigger.line);
    return across
      ? this.ofPassage(across)
      : this.atLine(trigger.line, 'on a wall that cannot be crossed');
  }

  private teleportTo(targets: ReadonlySet<Cell>): Trigger | undefined {
    const { level, waiting, cast, reached, ground } = this.explorer;
    const leadsOn = (passage: Passage): boolean =>
      !reached.has(passage.to) &&
      (!ground.obstacleIn(passage) || this.approaches.moverOf(passage) !== undefined);
    return level.teleports
      .filter((trigger) => waiting.has(trigger))
      .filter(({ action, line }) => action.by !== 'monsters' && !this.told.has(`line ${line}`))
      .find((trigger) =>
        level
          .destinationsOf(trigger, cast)
          .some((cell) => search(cell, leadsOn, (near) => targets.has(near))),
      );
  }

  private ofPassage(passage: Passage): Hindrance {
    const { ground, heights } = this.explorer;
    const [from, to] = [passage.from.sector, passage.to.sector];
    const place = {
      at: along(passage.start, passage.end, 0.5),
      elements: passage.line === NONE ? [] : [{ kind: 'linedef', id: passage.line } as const],
    };
    const obstacle = ground.obstacleIn(passage);
    const mover =
      obstacle && IMMOVABLE.includes(obstacle) ? undefined : this.approaches.moverOf(passage);
    const lock = mover?.action.lock;
    if (lock && !this.explorer.canUnlock(lock)) {
      return { ...place, reason: `behind ${doorOf(lock)}${this.keyClause(lock)}` };
    }
    if (mover) return { ...this.ofMeans(mover, `behind sector ${to}`), ...place };
    const opening = heights.opening(from, to);
    const reason = {
      fence: 'behind an impassable line',
      low:
        opening > 0
          ? `beyond an opening only ${opening} high`
          : `behind sector ${to}, which nothing opens`,
      step: `above a step of ${heights.floor[to][0] - heights.floor[from][1]}, which is too high`,
      narrow: 'beyond a gap too narrow for a player',
      teleport: 'behind a line that teleports a player away',
      scenery: 'behind solid scenery',
    }[obstacle ?? 'narrow'];
    return { ...place, reason };
  }

  private ofMeans(trigger: Trigger, where: string): Hindrance {
    const name = `line ${trigger.line}`;
    if (this.told.has(name)) return this.atLine(trigger.line, `${where} too`);
    if (this.told.size >= MOST_LINKS) return this.atLine(trigger.line, `${where}, and so on`);
    this.told.add(name);
    const { reason } = this.ofTrigger(trigger);
    return this.atLine(
      trigger.line,
      `${where}; linedef ${trigger.line}, which works that, is ${reason}`,
    );
  }

  private keyClause(lock: Lock): string {
    const { explorer } = this;
    if (this.told.has(lock.title)) return '';
    this.told.add(lock.title);
    const lacking = lock.needs.find((anyOf) => !anyOf.some((key) => explorer.keys.has(key))) ?? [];
    const lying = [...explorer.lyingKeys].filter(({ spec }) => lacking.includes(spec?.key ?? ''));
    const name = lock.needs.length === 1 ? lock.title : lacking[0];
    if (lying.length === 0) return `, and there is no ${name}`;
    const { reason } = this.ofPlace(lying.map((key) => explorer.level.cellOf(key)));
    return `, and the ${name} is ${reason}`;
  }

  private atLine(line: number, reason: string): Hindrance {
    const ends = this.explorer.level.map.endsOf(line);
    return { reason, at: ends && along(...ends, 0.5), elements: [{ kind: 'linedef', id: line }] };
  }
}

function doorOf({ title }: Lock): string {
  const colour = /^(\w+) key$/.exec(title)?.[1];
  return colour && colour !== 'any' ? `the ${colour} door` : `a door that needs ${title}`;
}
