/** Boom's generalized lines, whose number spells out what they do. */
import { capitalized } from '../../base/text';
import type { DoorEffect, Effect, LineAction, Lock, Speed, Target } from '../actions';
import type { SpecialFamily, SpecialPart, SpecialSpec } from '../game';
import { familyOf, partOf, switchPart } from '../tables/specialTable';
import { colorLock, TRIGGERS } from './actionRows';
import { specialOf } from './describeAction';

/** The position of the choice that a number makes under a mask. */
type Reader = (mask: number) => number;

interface Family extends SpecialFamily {
  decode(read: Reader, speed: Speed): { effect: Effect; monsters: boolean; lock?: Lock };
}

export const GENERALIZED = { first: 0x2f80, last: 0x7fff };

const SPEEDS: readonly Speed[] = ['slow', 'normal', 'fast', 'turbo'];
const DOOR_MOTIONS: readonly DoorEffect['motion'][] = ['open-close', 'open', 'close-open', 'close'];
const DOOR_WAITS = [1, 4, 9, 30];
const LIFT_WAITS = [1, 3, 5, 10];
const LIFT_TARGETS: readonly Target[] = ['lowest-floor', 'next-floor', 'lowest-ceiling'];
const STEPS = [4, 8, 16, 24];
const COLORS = ['red', 'blue', 'yellow'];
const KEYS = ['card', 'skull'].flatMap((shape) => COLORS.map((color) => `${color} ${shape}`));
const PLANE_TARGETS: Record<'floor' | 'ceiling', readonly Target[]> = {
  floor: ['highest-floor', 'lowest-floor', 'next-floor', 'lowest-ceiling', 'own-ceiling'],
  ceiling: ['highest-ceiling', 'lowest-ceiling', 'next-ceiling', 'highest-floor', 'own-floor'],
};
const FIXED_MOVES = [0, 0, 0, 0, 0, 0, 24, 32];

const spelled = (name: string): string => capitalized(name).replace('-', ' ');
const seconds = (wait: number): string => `${wait} s`;

function partsAfterTrigger(...parts: SpecialPart[]): SpecialPart[] {
  const triggers = ['W walk', 'S switch', 'G shoot', 'D push'].flatMap((trigger) => [
    `${trigger.replace(' ', '1 ')} once`,
    `${trigger.replace(' ', 'R ')} repeatedly`,
  ]);
  return [partOf('Trigger', 0x7, triggers), partOf('Speed', 0x18, SPEEDS.map(spelled)), ...parts];
}

function planeFamily(kind: 'floor' | 'ceiling', first: number): Family {
  const targets: readonly Target[] = [...PLANE_TARGETS[kind], 'shortest-texture'];
  return {
    title: spelled(kind),
    first,
    parts: partsAfterTrigger(
      partOf('Direction', 0x40, ['Down', 'Up']),
      partOf('Target', 0x380, [...targets.map(spelled), 'By 24', 'By 32']),
      switchPart('Crushes', 0x1000),
      partOf('Copies', 0xc00, ['Nothing', 'Flat, clearing special', 'Flat', 'Flat and special']),
      partOf('Model or monsters', 0x20, ['This line / no monsters', 'Neighbour / monsters too']),
    ),
    decode(read, speed) {
      const direction = read(0x40) ? 'up' : 'down';
      const distance = FIXED_MOVES[read(0x380)] ?? 0;
      const offset = direction === 'up' ? distance : 0 - distance;
      const target = targets[read(0x380)] ?? 'current';
      const changesFlat = read(0xc00) > 0;
      const crushes = read(0x1000) > 0;
      // The bit that chooses the model says instead, where nothing is copied, who may trigger it.
      const monsters = !changesFlat && read(0x20) > 0;
      return { effect: { kind, direction, target, offset, speed, crushes, changesFlat }, monsters };
    },
  };
}

function doorEffect(motionIndex: number, speed: Speed, wait?: number): DoorEffect {
  const motion = DOOR_MOTIONS[motionIndex] ?? 'open';
  return { kind: 'door', motion, speed, waitSeconds: motion.includes('-') ? wait : undefined };
}

function doorFamily(): Family {
  return {
    title: 'Door',
    first: 0x3c00,
    parts: partsAfterTrigger(
      partOf('Motion', 0x60, ['Open, then close', 'Open', 'Close, then open', 'Close']),
      partOf('Wait', 0x300, DOOR_WAITS.map(seconds)),
      switchPart('Monsters too', 0x80),
    ),
    decode: (read, speed) => ({
      effect: doorEffect(read(0x60), speed, DOOR_WAITS[read(0x300)]),
      monsters: read(0x80) > 0,
    }),
  };
}

function lockOf(choice: number, eitherShape: boolean): Lock {
  const key = KEYS[choice - 1];
  if (choice === 0) return { title: 'any key', needs: [KEYS] };
  if (key) return eitherShape ? colorLock(key.replace(/ .*/, '')) : { title: key, needs: [[key]] };
  return eitherShape
    ? { title: 'all three colours', needs: COLORS.flatMap((color) => colorLock(color).needs) }
    : { title: 'all six keys', needs: KEYS.map((each) => [each]) };
}

function lockedDoorFamily(): Family {
  return {
    title: 'Locked door',
    first: 0x3800,
    parts: partsAfterTrigger(
      partOf('Motion', 0x20, ['Open, then close', 'Open']),
      partOf('Key', 0x1c0, ['Any key', ...KEYS.map(spelled), 'All keys']),
      switchPart('Card or skull will do', 0x200),
    ),
    decode: (read, speed) => ({
      effect: doorEffect(read(0x20), speed, 4),
      monsters: false,
      lock: lockOf(read(0x1c0), read(0x200) > 0),
    }),
  };
}

/** Lifts, stairs and crushers all keep "monsters too" in the same bit. */
function sharedFamily(
  heading: Pick<Family, 'title' | 'first'>,
  parts: SpecialPart[],
  effectOf: (read: Reader, speed: Speed) => Effect,
): Family {
  return {
    ...heading,
    parts: partsAfterTrigger(...parts, switchPart('Monsters too', 0x20)),
    decode: (read, speed) => ({ effect: effectOf(read, speed), monsters: read(0x20) > 0 }),
  };
}

function liftFamily(): Family {
  const parts = [
    partOf('Target', 0x300, [...LIFT_TARGETS.map(spelled), 'Up and down for ever']),
    partOf('Wait', 0xc0, LIFT_WAITS.map(seconds)),
  ];
  return sharedFamily({ title: 'Lift', first: 0x3400 }, parts, (read, speed) => {
    const target = LIFT_TARGETS[read(0x300)];
    const motion = target ? 'down-up' : 'perpetual';
    const waitSeconds = LIFT_WAITS[read(0xc0)];
    return { kind: 'lift', motion, target: target ?? 'lowest-floor', speed, waitSeconds };
  });
}

function stairsFamily(): Family {
  const parts = [
    partOf('Direction', 0x100, ['Down', 'Up']),
    partOf('Step', 0xc0, STEPS.map(String)),
    switchPart('Across any flat', 0x200),
  ];
  return sharedFamily({ title: 'Stairs', first: 0x3000 }, parts, (read, speed) => {
    const step = (STEPS[read(0xc0)] ?? 0) * (read(0x100) ? 1 : -1);
    return { kind: 'stairs', step, speed, ignoresFlats: read(0x200) > 0 };
  });
}

function crusherFamily(): Family {
  const parts = [switchPart('Silent', 0x40)];
  return sharedFamily({ title: 'Crusher', first: GENERALIZED.first }, parts, (read, speed) => ({
    kind: 'crusher',
    speed,
    silent: read(0x40) > 0,
  }));
}

export function generalizedLines(tagField: string): {
  families: SpecialFamily[];
  decode(special: number): SpecialSpec | undefined;
} {
  const families = [
    doorFamily(),
    lockedDoorFamily(),
    planeFamily('floor', 0x6000),
    planeFamily('ceiling', 0x4000),
    liftFamily(),
    stairsFamily(),
    crusherFamily(),
  ];
  const decode = (special: number): SpecialSpec | undefined => {
    const family = familyOf(families, special);
    if (!family) return undefined;
    const read: Reader = (mask) => ((special - family.first) & mask) / (mask & -mask);
    const { effect, monsters, lock } = family.decode(read, SPEEDS[read(0x18)] ?? 'slow');
    const action: LineAction = {
      trigger: TRIGGERS[read(0x6)] ?? 'walk',
      repeatable: read(0x1) > 0,
      by: monsters ? 'both' : 'players',
      ...(lock && { lock }),
      effects: [effect],
    };
    return specialOf(special, action, tagField);
  };
  return { families, decode };
}
