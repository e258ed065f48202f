import { KINDS, type Thing } from '../../base/elements';
import { convertRecord } from '../../formats/convert/records';
import type { Game } from '../../games/game';
import { gameFor } from '../../games/games';
import { PLANE_PARTS } from '../../games/rules/slopes';
import { VERTEX_HEIGHT_FIELDS } from '../../geometry/slopes/own';
import { withFields } from '../../map/diff';
import { slopeThingType } from '../slopes/vertexHeights';
import type { Clip } from './copy';

/** A clip as another game or format can hold it, and what that cost. */
export function adaptClip(source: Clip, game: Game): { clip: Clip; losses: string[] } {
  const route = { from: gameFor(source.game), to: game };
  const { vertex, markers } = withHeightsAsThings(source, game);
  const losses = new Set<string>();
  const tables = KINDS.map((kind) => [
    kind,
    (kind === 'vertex' ? vertex : source[kind]).map((record) =>
      convertRecord(kind, record, route, (what) => losses.add(`${kind}: ${what}`)),
    ),
  ]);
  const clip: Clip = { ...source, ...Object.fromEntries(tables), game: game.key };
  return { clip: { ...clip, thing: [...clip.thing, ...markers] }, losses: [...losses] };
}

/** For a format without vertex height fields, in a game that has things to stand in for them. */
function withHeightsAsThings(clip: Clip, game: Game): { vertex: Clip['vertex']; markers: Thing[] } {
  let { vertex } = clip;
  const markers: Thing[] = [];
  for (const part of PLANE_PARTS) {
    const field = VERTEX_HEIGHT_FIELDS[part];
    const type = slopeThingType(game, 'vertex', part);
    if (type === undefined || game.fields.vertex.has(field)) continue;
    for (const { x, y, [field]: z } of vertex) {
      if (z !== undefined)
        markers.push({ ...game.starters.thing, type, x, y, height: Math.round(z) });
    }
    vertex = vertex.map((each) => withFields(each, { [field]: undefined }));
  }
  return { vertex, markers };
}
