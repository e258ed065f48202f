import type { Fields } from '../base/elements';
import type { Game } from '../games/game';

/** A numeric field, or `fallback` where it is absent or holds something else. */
export function numberIn(record: Fields, name: string, fallback = 0): number {
  const value = record[name];
  return typeof value === 'number' ? value : fallback;
}

const ARG_FIELDS = Array.from({ length: 10 }, (_, index) => `arg${index}`);

export function argOf(record: Fields, index: number): number {
  return numberIn(record, ARG_FIELDS[index]);
}

/** Whether a binary map's linedef has a bit of its flags word set, whatever the bit is called. */
export function hasLineBit(game: Game, line: Fields, mask: number): boolean {
  const bit = game.flagBits.linedef.find((candidate) => candidate.mask === mask);
  return bit !== undefined && Boolean(line[bit.field]) !== Boolean(bit.inverted);
}
