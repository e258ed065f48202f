/** Boom's ANIMATED and SWITCHES, and the animations in an ANIMDEFS. */
import { readName, viewOf } from '../base/bytes';
import { InputError, unlessFaulty } from '../base/errors';
import type { AnimatedRange } from '../games/rules/animations';
import { Scanner } from './scanner';

export type SurfaceKind = AnimatedRange['kind'];

/** Frames given one by one. A number counts from the base picture, which is 1. */
export interface AnimatedSequence {
  readonly kind: SurfaceKind;
  readonly first: string;
  readonly frames: readonly { readonly picture: string | number; readonly tics: number }[];
}

export interface Switch {
  readonly off: string;
  readonly on: string;
  /** 1 for the shareware game, 2 for the registered one, 3 for Doom II. */
  readonly episode: number;
}

export const ANIMATED_RECORD_BYTES = 23;
export const SWITCH_RECORD_BYTES = 20;

export function readAnimated(data: Uint8Array): AnimatedRange[] {
  const ranges: AnimatedRange[] = [];
  for (let at = 0; at < data.length && data[at] !== 255; at += ANIMATED_RECORD_BYTES) {
    if (at + ANIMATED_RECORD_BYTES > data.length) {
      throw new InputError('it ends in the middle of an animation', { offset: at });
    }
    ranges.push({
      kind: data[at] & 1 ? 'texture' : 'flat',
      last: readName(data, at + 1),
      first: readName(data, at + 10),
      tics: viewOf(data).getInt32(at + 19, true),
    });
  }
  return ranges;
}

export function readSwitches(data: Uint8Array): Switch[] {
  const switches: Switch[] = [];
  for (let at = 0; at + SWITCH_RECORD_BYTES <= data.length; at += SWITCH_RECORD_BYTES) {
    const episode = viewOf(data).getInt16(at + 18, true);
    if (episode === 0) break;
    switches.push({ off: readName(data, at), on: readName(data, at + 9), episode });
  }
  return switches;
}

/** A random time is shown as its mean. */
function readTics(scanner: Scanner): number {
  if (scanner.skip('rand')) return Math.round((scanner.number() + scanner.number()) / 2);
  return scanner.skip('tics') ? scanner.number() : scanner.fail('expected "tics" or "rand"');
}

function readAnimation(scanner: Scanner, kind: SurfaceKind): AnimatedRange | AnimatedSequence {
  scanner.skip('optional');
  const first = scanner.word();
  const frames: AnimatedSequence['frames'][number][] = [];
  for (;;) {
    if (scanner.skip('range'))
      return { kind, first, last: scanner.word(), tics: readTics(scanner) };
    if (scanner.skip('pic')) {
      const picture = /^\d+$/.test(scanner.next) ? scanner.number() : scanner.word();
      frames.push({ picture, tics: readTics(scanner) });
    } else if (!['allowdecals', 'oscillate', 'random'].some((word) => scanner.skip(word))) {
      return { kind, first, frames };
    }
  }
}

/** Passes over all else in the lump (switches, doors, warps), and over entries that are faulty. */
export function readAnimdefs(text: string): (AnimatedRange | AnimatedSequence)[] {
  const scanner = new Scanner(text);
  const animations: (AnimatedRange | AnimatedSequence)[] = [];
  while (!scanner.done) {
    const kind = scanner.next;
    scanner.word();
    if (kind !== 'flat' && kind !== 'texture') continue;
    const animation = unlessFaulty(() => readAnimation(scanner, kind));
    if (animation && ('last' in animation || animation.frames.length > 0))
      animations.push(animation);
  }
  return animations;
}
