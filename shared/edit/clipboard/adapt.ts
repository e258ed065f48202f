import { KINDS, type Fields, type Kind } from '../../base/elements';
import { fieldOf, type Game } from '../../games/game';
import { gameFor } from '../../games/games';
import { specialsTakeArgs } from '../../games/rules/slopes';
import type { Clip } from './copy';

/** A clip as another game or format can hold it, and what that cost. */
export function adaptClip(clip: Clip, game: Game): { clip: Clip; losses: string[] } {
  const source = gameFor(clip.game);
  if (source.key.id === game.key.id && source.format === game.format) return { clip, losses: [] };
  const losses = new Set<string>();
  const isForeign = (name: string): boolean =>
    specialsTakeArgs(source) !== specialsTakeArgs(game) && /^(special|arg\d)$/.test(name);
  const adapt = (kind: Kind, record: Fields): Fields => {
    const kept = Object.entries(record).filter(([name, value]) => {
      if (game.fields[kind].has(name) && !isForeign(name)) return true;
      if (value !== fieldOf(source, kind, {}, name)) losses.add(`${kind} field ${name}`);
      return false;
    });
    return Object.fromEntries(kept);
  };
  const tables = KINDS.map((kind) => [kind, clip[kind].map((record) => adapt(kind, record))]);
  return { clip: { ...clip, ...Object.fromEntries(tables), game: game.key }, losses: [...losses] };
}
