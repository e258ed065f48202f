import { KINDS } from '../../base/elements';
import { convertRecord } from '../../formats/convert/records';
import type { Game } from '../../games/game';
import { gameFor } from '../../games/games';
import type { Clip } from './copy';

/** A clip as another game or format can hold it, and what that cost. */
export function adaptClip(clip: Clip, game: Game): { clip: Clip; losses: string[] } {
  const route = { from: gameFor(clip.game), to: game };
  const losses = new Set<string>();
  const tables = KINDS.map((kind) => [
    kind,
    clip[kind].map((record) =>
      convertRecord(kind, record, route, (what) => losses.add(`${kind}: ${what}`)),
    ),
  ]);
  return { clip: { ...clip, ...Object.fromEntries(tables), game: game.key }, losses: [...losses] };
}
