import { FRONT, NONE, type ElementRef } from '../../base/elements';
import type { Effect, Lock } from '../../games/actions';
import type { BossAction } from '../../games/rules/progress';
import type { Placed } from '../things';
import { hasEffect, type Trigger } from '../triggers';
import { Agenda, Watch } from './agenda';
import { CellSet, type Cell, type Passage } from './cell';
import { Ground, type Knacks } from './ground';
import { Heights } from './heights';
import type { Cast, Level } from './level';

/** Something that a player does on the way. */
export interface Milestone {
  readonly kind: 'key' | 'switch' | 'boss' | 'exit';
  readonly title: string;
  readonly element: ElementRef;
}

const TIMED_DOOR: Effect = { kind: 'door', motion: 'open-close', speed: 'slow' };

function crushes(effect: Effect): boolean {
  return effect.kind === 'crusher' || ('crushes' in effect && effect.crushes === true);
}

/** Plays a level on one skill: goes wherever it can and sets off all it can, until nothing is new. */
export class Explorer {
  readonly reached: CellSet;
  readonly keys = new Set<string>();
  /** In an order in which they can be done. */
  readonly milestones: Milestone[] = [];
  readonly heights: Heights;
  readonly ground: Ground;
  /** The lines not yet set off, and the keys not yet taken. */
  readonly waiting: Set<Trigger>;
  readonly lyingKeys: Set<Placed>;
  readonly livingBosses: Set<BossAction>;
  hasExited = false;
  /** How many of the reached cells took no leap. */
  walkedCount = Infinity;
  private readonly crushed = new Set<number>();
  private readonly watch: Watch;
  private readonly toDo: {
    readonly walks: Agenda<Passage>;
    readonly leaps: Agenda<Passage>;
    readonly keys: Agenda<Placed>;
    readonly triggers: Agenda<Trigger>;
    readonly bosses: Agenda<BossAction>;
  };

  constructor(
    readonly level: Level,
    readonly cast: Cast,
    /** Leaps are dear to work out, so they are tried last, and only while this wants more. */
    private readonly wantsMore: (explorer: Explorer) => boolean,
  ) {
    const { map, rules } = level;
    const watch = (this.watch = new Watch(map.table('sector').length));
    const reached = (this.reached = new CellSet(level.cells.count));
    this.heights = new Heights(map, level.sides, level.textureHeight, (sector) =>
      watch.changed(sector),
    );
    const ground = (this.ground = new Ground(
      level,
      this.heights,
      reached,
      watch,
      level.gatewaysFor(cast),
    ));
    this.waiting = new Set(level.triggers);
    this.lyingKeys = new Set(cast.things.filter(({ spec }) => spec?.key));
    this.livingBosses = new Set(
      rules.bosses.filter(
        (boss) => (boss.map ?? map.name) === map.name && this.monstersOf(boss).length > 0,
      ),
    );
    this.toDo = {
      walks: new Agenda(watch, (way) => reached.has(way.to) || !ground.obstacleIn(way)),
      leaps: new Agenda(watch, (way) => reached.has(way.to) || ground.canLeapOnto(way)),
      keys: new Agenda(watch, (key) => this.canTake(key), this.lyingKeys),
      triggers: new Agenda(watch, (trigger) => this.canSetOff(trigger), this.waiting),
      bosses: new Agenda(watch, (boss) => this.canKill(boss), this.livingBosses),
    };
    map.each('sector', ({ special }, sector) => {
      const effect = special ? map.game.sectorSpecials.get(special)?.effect : undefined;
      if (effect?.timedDoor !== 'open-close') return;
      this.heights.add({ sector, effect: TIMED_DOOR, isRepeatable: false, triggerSector: NONE });
    });
  }

  /** Of several starts, the last is the player's and the others are voodoo dolls. */
  get starts(): Placed[] {
    return this.cast.things.filter(({ spec }) => spec?.player === 1);
  }

  canUnlock(lock: Lock | undefined): boolean {
    return lock?.needs.every((anyOf) => anyOf.some((key) => this.keys.has(key))) ?? true;
  }

  monstersOf(boss: BossAction): Placed[] {
    return this.cast.things.filter(({ thing }) => thing.type === boss.type);
  }

  exploreFrom(start: Placed): void {
    this.enter(this.level.cellOf(start));
    this.explore();
  }

  /** Goes on as if monsters had tripped each of their lines that lies open to the player's noise. */
  letMonstersHelp(): void {
    const isInEarshot = (trigger: Trigger): boolean => {
      const cell = this.level.cells.beside(trigger.line, FRONT);
      return cell !== undefined && this.ground.canShoot(cell, trigger);
    };
    const theirs = [...this.waiting].filter(
      (trigger) => trigger.action.by !== 'players' && !hasEffect(trigger, 'teleport'),
    );
    const agenda = new Agenda(this.watch, isInEarshot, theirs);
    for (let tripped = agenda.takePossible(); tripped.length > 0; tripped = agenda.takePossible()) {
      for (const trigger of tripped) this.setOff(trigger);
      this.explore();
    }
  }

  /** Goes on as if every key had been carried to the player. */
  deliverKeys(): void {
    for (const key of this.lyingKeys) this.take(key);
    this.explore();
  }

  /** Goes on as if something had got at the bosses that are walled in. */
  killWalledIn(): void {
    for (const boss of this.livingBosses) if (boss.isWalledIn) this.kill(boss);
    this.explore();
  }

  learn(knacks: Partial<Knacks>): void {
    this.ground.learn(knacks);
    for (const agenda of Object.values(this.toDo)) agenda.retryAll();
    this.explore();
  }

  private explore(): void {
    do {
      this.heights.settle();
      this.goThrough(this.toDo.walks);
    } while (this.act() || (this.wantsMore(this) && this.leap()));
  }

  private leap(): boolean {
    this.walkedCount = Math.min(this.walkedCount, this.reached.list.length);
    return this.goThrough(this.toDo.leaps);
  }

  /** Says whether that led anywhere new. */
  private goThrough(passages: Agenda<Passage>): boolean {
    const before = this.reached.list.length;
    for (const { to } of passages.takePossible()) this.enter(to);
    return this.reached.list.length > before;
  }

  private enter(start: Cell | undefined): void {
    const { reached, ground } = this;
    const stack = start ? [start] : [];
    for (let cell = stack.pop(); cell; cell = stack.pop()) {
      if (reached.has(cell)) continue;
      reached.add(cell);
      this.watch.changed(cell.sector);
      for (const passage of cell.passages) {
        if (reached.has(passage.to)) continue;
        const obstacle = ground.obstacleIn(passage);
        if (!obstacle) stack.push(passage.to);
        else if (obstacle !== 'fence') this.postpone(passage);
      }
      if (!this.hasExited && this.level.exitSectors.has(cell.sector)) {
        this.record('exit', 'Exit', { kind: 'sector', id: cell.sector });
      }
    }
  }

  private postpone(passage: Passage): void {
    this.toDo.walks.add(passage);
    if (passage.line !== NONE) this.toDo.leaps.add(passage);
  }

  private record(kind: Milestone['kind'], title: string, element: ElementRef): void {
    this.milestones.push({ kind, title, element });
    this.hasExited ||= kind === 'exit';
  }

  /** Does all that can be done from the reached cells, and says whether there was anything. */
  private act(): boolean {
    const keys = this.toDo.keys.takePossible();
    const triggers = this.toDo.triggers.takePossible();
    const bosses = this.toDo.bosses.takePossible();
    for (const key of keys) this.take(key);
    for (const trigger of triggers) this.setOff(trigger);
    for (const boss of bosses) this.kill(boss);
    return keys.length + triggers.length + bosses.length > 0;
  }

  private canTake(key: Placed): boolean {
    const cell = this.level.cellOf(key);
    return cell !== undefined && this.ground.canPickUp(cell, key.thing);
  }

  private take(placed: Placed): void {
    const { id, spec } = placed;
    this.lyingKeys.delete(placed);
    if (!spec?.key || this.keys.has(spec.key)) return;
    for (const key of [spec.key, ...(this.level.rules.standsInFor?.[spec.key] ?? [])])
      this.keys.add(key);
    this.toDo.triggers.retryAll();
    this.record('key', spec.title, { kind: 'thing', id });
  }

  private canSetOff(trigger: Trigger): boolean {
    return (
      trigger.action.by !== 'monsters' &&
      this.canUnlock(trigger.action.lock) &&
      this.ground.canGetAt(trigger)
    );
  }

  private setOff(trigger: Trigger): void {
    const { level } = this;
    const { line, action } = trigger;
    if (!this.waiting.delete(trigger)) return;
    const triggerSector = level.map.sectorOf(line, FRONT);
    for (const sector of level.sectorsOf(trigger)) {
      for (const effect of action.effects) {
        this.heights.add({ sector, effect, isRepeatable: action.repeatable, triggerSector });
      }
      if (!action.effects.some(crushes)) continue;
      this.crushed.add(sector);
      this.watch.changed(sector);
    }
    for (const cell of level.destinationsOf(trigger, this.cast)) this.enter(cell);

    const element = { kind: 'linedef', id: line } as const;
    const { special = 0 } = level.map.need('linedef', line);
    const title = level.map.game.lineSpecials.get(special)?.title ?? '';
    if (hasEffect(trigger, 'exit')) {
      this.record('exit', title, element);
    } else if (!action.repeatable && (action.trigger === 'switch' || action.trigger === 'gun')) {
      this.record('switch', title, element);
    }
  }

  /** Where monsters can teleport, any of them may come out to be shot. */
  private canKill(boss: BossAction): boolean {
    const isExposed = (monster: Placed): boolean => {
      const cell = this.level.cellOf(monster);
      const { thing, sector } = monster;
      if (this.crushed.has(sector)) return true;
      return cell !== undefined && this.ground.canShoot(cell, { start: thing, end: thing });
    };
    const monstersTeleport = this.level.teleports.some(({ action }) => action.by !== 'players');
    const monsters = this.monstersOf(boss);
    const isAnyEnough = boss.isWalledIn || monstersTeleport;
    return isAnyEnough ? monsters.some(isExposed) : monsters.every(isExposed);
  }

  private kill(boss: BossAction): void {
    if (!this.livingBosses.delete(boss)) return;
    for (const sector of this.level.sectorsByTag.get(boss.tag) ?? []) {
      this.heights.add({ sector, effect: boss.effect, isRepeatable: false, triggerSector: NONE });
    }
    const [{ id, spec }] = this.monstersOf(boss);
    const kind = boss.effect.kind === 'exit' ? 'exit' : 'boss';
    this.record(kind, spec?.title ?? 'Boss', { kind: 'thing', id });
  }
}
