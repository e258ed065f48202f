/** What each Doom-style line special is among ZDoom's, which have arguments. */
import type { DoorEffect, Effect, LineAction, Lock, PlaneEffect, Speed } from '../../games/actions';
import { GENERALIZED } from '../../games/doom/generalized';

/** Stands for the line's tag among a call's arguments. */
export const TAG = 'tag';

/** A special and its arguments. Speeds are eighths of a unit a tic. */
export type Call = readonly [special: number, ...args: (number | typeof TAG)[]];

const DOOR_WAIT_TICS = 150;
const LIFT_WAIT_TICS = 105;
const CRUSH_DAMAGE = 10;
const SPEED_STEPS: Record<Speed, number> = { slow: 0, normal: 1, fast: 2, turbo: 3 };
const STAIR_SPEEDS: Record<Speed, number> = { slow: 2, normal: 4, fast: 16, turbo: 32 };
/** Doom has two specials for "up by 24 with a new flat". These are the slower, made as lifts. */
const LIFTS_BY_24 = [15, 66, 143, 148];

const planeSpeed = (speed: Speed): number => 8 << SPEED_STEPS[speed];

/** Scrollers, by special: what moves, and whether by itself, with a sector, or ever faster. */
function scrollers(): [number, Call][] {
  const columns = [
    [250, 251, 252, 253, 254],
    [245, 246, 247, 248, 249],
    [214, 215, 216, 217, 218],
  ];
  return columns.flatMap(([ceiling, floor, things, both, walls], mode): [number, Call][] => [
    [ceiling, [224, TAG, 4 + mode]],
    [floor, [223, TAG, 4 + mode, 0]],
    [things, [223, TAG, 4 + mode, 1]],
    [both, [223, TAG, 4 + mode, 2]],
    [walls, [222, TAG, mode]],
  ]);
}

const PASSIVE = new Map<number, Call>([
  ...scrollers(),
  [48, [100, 64]],
  [85, [101, 64]],
  // Heretic's number for the same. In Doom it is a door, and so never looked up here.
  [99, [101, 64]],
  [213, [210, TAG]],
  [223, [219, TAG]],
  [224, [218, TAG, 0, 0, 1]],
  [225, [220, TAG, 0, 0, 1]],
  [226, [227, TAG, 0, 0, 1]],
  [242, [209, TAG]],
  [255, [225]],
  [260, [208, TAG, 168]],
  [261, [211, TAG]],
  [271, [190, TAG, 255]],
  [272, [190, TAG, 255, 1]],
]);

/** Undefined where ZDoom has no one special that does the same. */
export function callFor(special: number, action: LineAction | undefined): Call | undefined {
  if (!action) return PASSIVE.get(special);
  const [effect, second] = action.effects;
  if (second) return [251, TAG, 8, 8];
  if (special >= GENERALIZED.first) return generalizedCall(special, effect, action);
  return effect.kind === 'door' ? doorCall(effect, action) : listedCall(special, effect);
}

function doorCall({ motion, speed }: DoorEffect, { trigger, lock }: LineAction): Call {
  // A door that is pushed needs no tag, so Boom lets its tag name a light that follows it.
  const [target, light] = trigger === 'push' ? ([0, TAG] as const) : ([TAG, 0] as const);
  const pace = 2 * planeSpeed(speed);
  const wait = motion === 'open-close' ? DOOR_WAIT_TICS : 0;
  if (lock) return [13, target, pace, wait, lockNumber(lock), light];
  if (motion === 'open-close') return [12, target, pace, wait, light];
  if (motion === 'close-open') return [249, target, pace, 240];
  return [motion === 'open' ? 11 : 10, target, pace, light];
}

function lockNumber({ needs }: Lock): number {
  const EITHER_SHAPE = 128;
  const [keys] = needs;
  if (needs.length > 1) return keys.length > 1 ? 101 + EITHER_SHAPE : 101;
  if (keys.length > 2) return 100;
  const [color, shape] = keys[0].split(' ');
  const number = { blue: 2, yellow: 3 }[color] ?? 1;
  return keys.length > 1 ? number + EITHER_SHAPE : number + (shape === 'skull' ? 3 : 0);
}

function listedCall(special: number, effect: Exclude<Effect, DoorEffect>): Call | undefined {
  switch (effect.kind) {
    case 'floor':
      return effect.direction === 'up' ? raiseFloor(special, effect) : lowerFloor(effect);
    case 'ceiling':
      return moveCeiling(effect);
    case 'lift':
      if (effect.motion === 'toggle') return [231, TAG];
      if (effect.motion === 'perpetual') return [207, TAG, 8, LIFT_WAIT_TICS];
      return [206, TAG, effect.speed === 'slow' ? 32 : 64, LIFT_WAIT_TICS];
    case 'stairs':
      return [217, TAG, STAIR_SPEEDS[effect.speed === 'slow' ? 'slow' : 'turbo'], effect.step];
    case 'crusher':
      return [effect.silent ? 104 : 168, TAG, 8, effect.speed === 'slow' ? 8 : 16, CRUSH_DAMAGE];
    case 'elevator':
      return [effect.direction ? { up: 245, down: 247 }[effect.direction] : 246, TAG, 32];
    case 'teleport':
      if (effect.to === 'line') return [215, TAG, TAG, Number(effect.reversed ?? false)];
      return effect.silent ? [71, 0, 2, TAG, 1] : [70, 0, TAG];
    case 'light':
      if (typeof effect.level === 'number') return [112, TAG, effect.level];
      if (effect.level === 'blinking') return [232, TAG, 5, 35];
      return [effect.level === 'dimmest' ? 233 : 234, TAG];
    case 'stop':
      return [effect.what === 'lift' ? 61 : 44, TAG];
    case 'flat':
      return [effect.from === 'line' ? 235 : 236, TAG];
    case 'donut':
      return [250, TAG, 4, 4];
    case 'exit':
      return [effect.secret ? 244 : 243];
    default:
      return undefined;
  }
}

function lowerFloor({ target, offset, speed, changesFlat }: PlaneEffect): Call | undefined {
  const pace = planeSpeed(speed);
  if (target === 'lowest-floor') return [changesFlat ? 241 : 21, TAG, pace];
  if (target === 'highest-floor') return [242, TAG, pace, 128 + offset];
  return target === 'next-floor' ? [22, TAG, pace] : undefined;
}

function raiseFloor(special: number, effect: PlaneEffect): Call | undefined {
  const { target, offset, changesFlat, crushes } = effect;
  const pace = planeSpeed(effect.speed);
  if (target === 'next-floor') return changesFlat ? [228, TAG, 4] : [25, TAG, pace];
  if (target === 'shortest-texture') return [240, TAG, pace];
  if (target === 'lowest-ceiling')
    return crushes ? [99, TAG, pace, CRUSH_DAMAGE, 2] : [238, TAG, pace];
  if (target !== 'current') return undefined;
  if (!changesFlat) return offset > 255 ? [35, TAG, pace, offset / 8] : [23, TAG, pace, offset];
  const isLift = offset !== 24 || LIFTS_BY_24.includes(special);
  return isLift ? [230, TAG, 4, offset / 8] : [239, TAG, pace, offset];
}

function moveCeiling({ target, offset, speed }: PlaneEffect): Call | undefined {
  const pace = planeSpeed(speed);
  if (target === 'own-floor') return offset > 0 ? [43, TAG, pace, 0, 2] : [254, TAG, pace];
  if (target === 'lowest-ceiling') return [253, TAG, pace];
  if (target === 'highest-floor') return [192, TAG, pace];
  return target === 'highest-ceiling' ? [201, TAG, pace, 0, 1, 8] : undefined;
}

/** ZDoom's generic specials take the parts of Boom's number nearly as they are. */
function generalizedCall(special: number, effect: Effect, action: LineAction): Call | undefined {
  const part = (mask: number): number => (special & mask) / (mask & -mask);
  const target = action.trigger === 'push' ? 0 : TAG;
  const pace = 8 << part(0x18);
  switch (effect.kind) {
    case 'floor':
    case 'ceiling': {
      const distance = Math.abs(effect.offset);
      const options = part(0xc00) | (part(0x60) << 2) | (part(0x1000) << 4);
      const number = effect.kind === 'floor' ? 200 : 201;
      return [number, target, pace, distance, distance > 0 ? 0 : part(0x380) + 1, options];
    }
    case 'door':
      if (!action.lock)
        return [202, target, 2 * pace, 64 + part(0x60), [8, 34, 69, 240][part(0x300)]];
      return [202, target, 2 * pace, part(0x20), part(0x20) ? 0 : 34, lockNumber(action.lock)];
    case 'lift':
      return [203, target, 2 * pace, 8 * (effect.waitSeconds ?? 0), part(0x300) + 1];
    case 'stairs':
      return [204, target, STAIR_SPEEDS[effect.speed], Math.abs(effect.step), part(0x300)];
    case 'crusher':
      return [205, target, pace, pace, part(0x40), CRUSH_DAMAGE];
    default:
      return undefined;
  }
}
