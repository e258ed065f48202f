import { BACK, FRONT, NONE, type ElementRef } from '../../base/elements';
import type { Effect, Lock } from '../../games/actions';
import { playerBody } from '../../games/rules/look';
import type { BossAction } from '../../games/rules/progress';
import { CellSet, type Cell, type Passage } from './cell';
import { Ground } from './ground';
import { Heights } from './heights';
import type { Level, Placed, Trigger } from './level';

/** Something that a player does on the way. */
export interface Milestone {
  readonly kind: 'key' | 'switch' | 'boss' | 'exit';
  readonly title: string;
  readonly element: ElementRef;
}

const TIMED_DOOR: Effect = { kind: 'door', motion: 'open-close', speed: 'slow' };

/** Plays a level on one skill: goes wherever it can and sets off all it can, until nothing is new. */
export class Explorer {
  readonly reached: CellSet;
  readonly keys = new Set<string>();
  /** In an order in which they can be done. */
  readonly milestones: Milestone[] = [];
  readonly heights: Heights;
  ground: Ground;
  /** The lines not yet set off, and the keys not yet taken. */
  readonly waiting: Set<Trigger>;
  readonly lyingKeys: Set<Placed>;
  readonly livingBosses: Set<BossAction>;
  /** Passages out of the reached cells that were shut when last tried. */
  private shut: Passage[] = [];

  constructor(
    readonly level: Level,
    readonly things: readonly Placed[],
    /** Leaps are dear to work out, so they are tried last, and only while this wants more. */
    private readonly wantsMore: (explorer: Explorer) => boolean,
  ) {
    const { map, rules } = level;
    this.heights = new Heights(map, level.textureHeight);
    this.reached = new CellSet(level.cells.count);
    this.ground = new Ground(level, this.heights, this.reached, playerBody(map.game));
    this.waiting = new Set(level.triggers);
    this.lyingKeys = new Set(things.filter(({ spec }) => spec?.key));
    this.livingBosses = new Set(
      rules.bosses.filter(
        (boss) => (boss.map ?? map.name) === map.name && this.monstersOf(boss).length > 0,
      ),
    );
    map.each('sector', ({ special = 0 }, sector) => {
      if (map.game.sectorSpecials.get(special)?.effect?.timedDoor !== 'open-close') return;
      this.heights.add({ sector, effect: TIMED_DOOR, isRepeatable: false, triggerSector: NONE });
    });
  }

  get hasExited(): boolean {
    return this.milestones.some((milestone) => milestone.kind === 'exit');
  }

  /** Of several starts, the last is the player's and the others are voodoo dolls. */
  get starts(): Placed[] {
    return this.things.filter(({ spec }) => spec?.player === 1);
  }

  canUnlock(lock: Lock | undefined): boolean {
    return lock?.needs.every((anyOf) => anyOf.some((key) => this.keys.has(key))) ?? true;
  }

  monstersOf(boss: BossAction): Placed[] {
    return this.things.filter(({ thing }) => thing.type === boss.type);
  }

  exploreFrom(start: Placed): void {
    this.enter(this.level.cells.at(start.thing));
    this.explore();
  }

  /** Goes on as if monsters had tripped each of their lines that lies open to the player's noise. */
  letMonstersHelp(): void {
    const { map, cells } = this.level;
    const isInEarshot = ({ line }: Trigger): boolean => {
      const [cell, ends] = [cells.beside(line, FRONT), map.endsOf(line)];
      return Boolean(cell && ends && this.ground.canShoot(cell, ends));
    };
    const isTheirs = ({ action }: Trigger): boolean =>
      action.by !== 'players' && action.effects[0].kind !== 'teleport';
    for (;;) {
      const tripped = [...this.waiting].filter(
        (trigger) => isTheirs(trigger) && isInEarshot(trigger),
      );
      if (tripped.length === 0) return;
      for (const trigger of tripped) this.setOff(trigger);
      this.explore();
    }
  }

  /** Goes on as if every key had been carried to the player. */
  deliverKeys(): void {
    for (const key of this.lyingKeys) this.take(key);
    this.explore();
  }

  climbHigher(by: number): void {
    const body = playerBody(this.level.map.game);
    this.ground = new Ground(this.level, this.heights, this.reached, {
      ...body,
      stepHeight: body.stepHeight + by,
    });
    this.explore();
  }

  private explore(): void {
    do {
      this.heights.settle();
      this.retry((passage) => !this.ground.obstacleIn(passage));
    } while (this.act() || (this.wantsMore(this) && this.leap()));
  }

  private leap(): boolean {
    const { ground } = this;
    return this.retry(
      (passage) => ground.obstacleIn(passage) === 'step' && ground.canLeapOnto(passage),
    );
  }

  private retry(isPassable: (passage: Passage) => boolean): boolean {
    const before = this.reached.list.length;
    const passages = this.shut;
    this.shut = [];
    for (const passage of passages) {
      if (this.reached.has(passage.to)) continue;
      if (isPassable(passage)) this.enter(passage.to);
      else this.shut.push(passage);
    }
    return this.reached.list.length > before;
  }

  private enter(start: Cell | undefined): void {
    const stack = start ? [start] : [];
    for (let cell = stack.pop(); cell; cell = stack.pop()) {
      if (this.reached.has(cell)) continue;
      this.reached.add(cell);
      for (const passage of cell.passages) {
        if (this.reached.has(passage.to)) continue;
        if (this.ground.obstacleIn(passage)) this.shut.push(passage);
        else stack.push(passage.to);
      }
      if (this.level.exitSectors.has(cell.sector) && !this.hasExited) {
        this.milestones.push({
          kind: 'exit',
          title: 'Exit',
          element: { kind: 'sector', id: cell.sector },
        });
      }
    }
  }

  /** Does all that can be done from the reached cells, and says whether there was anything. */
  private act(): boolean {
    const keys = [...this.lyingKeys].filter((key) => this.canTake(key));
    const triggers = [...this.waiting].filter((trigger) => this.canSetOff(trigger));
    const bosses = [...this.livingBosses].filter((boss) => this.canKill(boss));
    for (const key of keys) this.take(key);
    for (const trigger of triggers) this.setOff(trigger);
    for (const boss of bosses) this.kill(boss);
    return keys.length + triggers.length + bosses.length > 0;
  }

  private canTake({ thing }: Placed): boolean {
    const cell = this.level.cellOf(thing);
    return cell !== undefined && this.ground.canPickUp(cell, thing);
  }

  private take(placed: Placed): void {
    const { id, spec } = placed;
    this.lyingKeys.delete(placed);
    if (!spec?.key || this.keys.has(spec.key)) return;
    for (const key of [spec.key, ...(this.level.rules.standsInFor?.[spec.key] ?? [])])
      this.keys.add(key);
    this.milestones.push({ kind: 'key', title: spec.title, element: { kind: 'thing', id } });
  }

  private canSetOff(trigger: Trigger): boolean {
    return (
      trigger.action.by !== 'monsters' &&
      this.canUnlock(trigger.action.lock) &&
      this.canGetAt(trigger)
    );
  }

  canGetAt({ line, action }: Trigger): boolean {
    const { map, cells } = this.level;
    const front = cells.beside(line, FRONT);
    const back = cells.beside(line, BACK);
    const ends = map.endsOf(line);
    if (!front || !ends) return false;
    if (action.trigger === 'gun') {
      return [front, back].some((cell) => cell && this.ground.canShoot(cell, ends));
    }
    if (action.trigger !== 'walk') return this.ground.canUse(front, ends);
    // A teleport works only from the front, and a player may be across by dropping or leaping.
    const isOneWay = action.effects.some((effect) => effect.kind === 'teleport');
    const crosses = (cell: Cell | undefined): boolean =>
      cell !== undefined &&
      this.reached.has(cell) &&
      cell.passages.some((passage) => passage.line === line && this.canCross(passage));
    return (
      (front === back && this.reached.has(front)) || crosses(front) || (!isOneWay && crosses(back))
    );
  }

  private canCross(passage: Passage): boolean {
    const obstacle = this.ground.obstacleIn(passage);
    return !obstacle || (obstacle === 'step' && this.ground.canLeapOnto(passage));
  }

  private setOff(trigger: Trigger): void {
    const { level } = this;
    const { line, action } = trigger;
    this.waiting.delete(trigger);
    const triggerSector = level.map.sectorOf(line, FRONT);
    for (const sector of level.sectorsOf(trigger)) {
      for (const effect of action.effects) {
        this.heights.add({ sector, effect, isRepeatable: action.repeatable, triggerSector });
      }
    }
    for (const cell of level.destinationsOf(trigger, this.things)) this.enter(cell);

    const element = { kind: 'linedef', id: line } as const;
    const { special = 0 } = level.map.need('linedef', line);
    const title = level.map.game.lineSpecials.get(special)?.title ?? '';
    if (action.effects.some((effect) => effect.kind === 'exit')) {
      this.milestones.push({ kind: 'exit', title, element });
    } else if (!action.repeatable && (action.trigger === 'switch' || action.trigger === 'gun')) {
      this.milestones.push({ kind: 'switch', title, element });
    }
  }

  /** Where monsters can teleport, any of them may come out to be shot. */
  private canKill(boss: BossAction): boolean {
    const isExposed = ({ thing }: Placed): boolean => {
      const cell = this.level.cellOf(thing);
      return cell !== undefined && this.ground.canShoot(cell, [thing, thing]);
    };
    const monstersTeleport = this.level.triggers.some(
      ({ action }) => action.by !== 'players' && action.effects[0].kind === 'teleport',
    );
    const monsters = this.monstersOf(boss);
    return (
      boss.isWalledIn || (monstersTeleport ? monsters.some(isExposed) : monsters.every(isExposed))
    );
  }

  private kill(boss: BossAction): void {
    this.livingBosses.delete(boss);
    for (const sector of this.level.sectorsByTag.get(boss.tag) ?? []) {
      this.heights.add({ sector, effect: boss.effect, isRepeatable: false, triggerSector: NONE });
    }
    const [{ id, spec }] = this.monstersOf(boss);
    const kind = boss.effect.kind === 'exit' ? 'exit' : 'boss';
    this.milestones.push({ kind, title: spec?.title ?? 'Boss', element: { kind: 'thing', id } });
  }
}
