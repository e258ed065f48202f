import type { BaseGame, Game } from '../game';

const HAS_EPISODES: readonly BaseGame[] = ['doom', 'heretic'];

/** The first of a game's map slots that is not among `taken`. */
export function freeMapName(game: Game, taken: readonly string[] = []): string {
  for (let slot = 0; ; slot++) {
    const name = HAS_EPISODES.includes(game.base)
      ? `E${Math.floor(slot / 9) + 1}M${(slot % 9) + 1}`
      : `MAP${String(slot + 1).padStart(2, '0')}`;
    if (!taken.includes(name)) return name;
  }
}
