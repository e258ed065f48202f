import type {
  DoorEffect,
  Effect,
  LiftEffect,
  LineAction,
  Lock,
  PlaneEffect,
  Speed,
  Target,
  Trigger,
} from '../actions';
import type { SpecialSpec } from '../game';
import { specialOf, TRIGGER_LETTERS } from './describeAction';

/**
 * An effect and the specials that have it, as in `W1 4m, SR 63`. After a number, `m` means that
 * monsters can set it off too, and `M` that only they can.
 */
export type ActionRow = readonly [effects: Effect | Effect[], specials: string, lock?: Lock];

export const TRIGGERS = Object.keys(TRIGGER_LETTERS) as Trigger[];

const WAITS: Partial<Record<DoorEffect['motion'], number>> = { 'open-close': 4, 'close-open': 30 };

export function door(motion: DoorEffect['motion'], speed: Speed = 'slow'): DoorEffect {
  return { kind: 'door', motion, speed, waitSeconds: WAITS[motion] };
}

type Extras = Partial<Pick<PlaneEffect, 'offset' | 'speed' | 'crushes' | 'changesFlat'>>;

export function floor(direction: 'up' | 'down', target: Target, extras: Extras = {}): PlaneEffect {
  return { kind: 'floor', direction, target, offset: 0, speed: 'slow', ...extras };
}

export function ceiling(direction: 'up' | 'down', target: Target, extras?: Extras): PlaneEffect {
  return { ...floor(direction, target, extras), kind: 'ceiling' };
}

export function lift(motion: LiftEffect['motion'], speed: Speed = 'slow'): LiftEffect {
  if (motion === 'toggle') return { kind: 'lift', motion, speed, target: 'own-ceiling' };
  return { kind: 'lift', motion, speed, target: 'lowest-floor', waitSeconds: 3 };
}

/** Doom's locks take either the card or the skull of their colour. */
export function colorLock(color: string): Lock {
  return { title: `${color} key`, needs: [[`${color} card`, `${color} skull`]] };
}

export function specialsOfRows(rows: readonly ActionRow[], tagField: string): SpecialSpec[] {
  return rows.flatMap(([effects, specials, lock]) =>
    [...specials.matchAll(/(\w)([1R]) (\d+)([mM]?)/g)].map(([, letter, times, number, who]) => {
      const action: LineAction = {
        trigger: TRIGGERS.find((trigger) => TRIGGER_LETTERS[trigger] === letter) ?? 'walk',
        repeatable: times === 'R',
        by: who === 'M' ? 'monsters' : who ? 'both' : 'players',
        ...(lock && { lock }),
        effects: [effects].flat(),
      };
      return specialOf(Number(number), action, tagField);
    }),
  );
}
