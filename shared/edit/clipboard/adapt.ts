import {
  KINDS,
  type Fields,
  type Kind,
  type Records,
  type Sector,
  type Thing,
} from '../../base/elements';
import { srb2Converter } from '../../formats/convert/convert';
import { Losses } from '../../formats/convert/losses';
import { convertRecord } from '../../formats/convert/records';
import type { Game, GameKey } from '../../games/game';
import { gameFor } from '../../games/games';
import { movesSrb2Settings } from '../../games/rules/conversion';
import { PLANE_PARTS, slopeRules } from '../../games/rules/slopes';
import { VERTEX_HEIGHT_FIELDS } from '../../geometry/slopes/own';
import { withFields } from '../../map/diff';
import { newMap } from '../../map/document';
import { shiftBy } from '../affine';
import { carriedEquations } from '../slopes/equations';
import { slopeThingType } from '../slopes/vertexHeights';
import type { Clip } from './copy';

interface Adapter {
  readonly losses: ReadonlySet<string>;
  adapt(kind: Kind, record: Fields): Fields;
}

/** Converts records from one game or format to another, and gathers in words what that costs. */
export function adapter(from: GameKey, to: Game): Adapter {
  const route = { from: gameFor(from), to };
  const losses = new Set<string>();
  return {
    losses,
    adapt(kind, given) {
      const record = kind === 'sector' ? withUnitNormals(given, route.from, to) : given;
      const lose = (what: string): unknown => losses.add(`${kind}: ${what}`);
      return convertRecord(kind, record as Records[Kind], route, lose);
    },
  };
}

/** Engines that read equations differently agree on these. */
function withUnitNormals(sector: Sector, from: Game, to: Game): Sector {
  if (slopeRules(from).equations === slopeRules(to).equations) return sector;
  return { ...sector, ...carriedEquations(from, sector, shiftBy({ x: 0, y: 0 })) };
}

/** A clip as another game or format can hold it, and what that cost. */
export function adaptClip(source: Clip, game: Game): { clip: Clip; losses: string[] } {
  if (movesSrb2Settings(gameFor(source.game), game)) return withSrb2SettingsMoved(source, game);
  const { adapt, losses } = adapter(source.game, game);
  const { vertex, markers } = withHeightsAsThings(source, game);
  const tables = KINDS.map((kind) => [
    kind,
    (kind === 'vertex' ? vertex : source[kind]).map((record) => adapt(kind, record)),
  ]);
  const clip: Clip = { ...source, ...Object.fromEntries(tables), game: game.key };
  return { clip: { ...clip, thing: [...clip.thing, ...markers] }, losses: [...losses] };
}

function withSrb2SettingsMoved(source: Clip, game: Game): { clip: Clip; losses: string[] } {
  const losses = new Losses();
  const convert = srb2Converter(newMap('', gameFor(source.game), source), game, losses);
  const tables = KINDS.map((kind) => [
    kind,
    source[kind].map((record, rank) => convert(kind, record, rank)),
  ]);
  return {
    clip: { ...source, ...Object.fromEntries(tables), game: game.key },
    losses: losses.all.map(({ kind, what }) => `${kind}: ${what}`),
  };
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
