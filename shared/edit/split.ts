import {
  BACK,
  FRONT,
  NONE,
  type Fields,
  type Linedef,
  type Point,
  type Side,
  type Sidedef,
  type Vertex,
} from '../base/elements';
import type { Game } from '../games/game';
import { scrollsByOffsets } from '../games/rules/scrolling';
import { distance, fractionAlong } from '../geometry/measure';
import { PART_FIELDS } from '../geometry/pegging';
import { makesSlab } from '../geometry/slabs';
import type { Edit } from '../map/edit';
import { numberIn } from '../map/fields';
import type { MapStore } from '../map/store';
import { NO_SPECIAL } from './fields';
import { roundLength } from './precision';
import { hasTagsInOffsets } from './slopes/cornerTags';

/** Offsets are 16 bits wide, and every classic texture's width divides that range. */
export const wrapOffset = (offset: number): number => (Math.round(offset) << 16) >> 16;

const ALL_PART_FIELDS = Object.values(PART_FIELDS);
/** The fields that say how far along its textures a side starts. */
export const X_OFFSETS = ['offsetx', ...ALL_PART_FIELDS.map(({ offsetX }) => offsetX)];

/** Then they are a speed or tags, and do not follow the wall. */
export function hasSettingsInOffsets(game: Game, line: Linedef): boolean {
  return scrollsByOffsets(game, line.special) || hasTagsInOffsets(game, line);
}

/** The offsets with which a side's textures run on, `length` further along the wall. */
function advanced(map: MapStore, sidedef: Sidedef, length: number): Fields {
  if (length === 0) return {};
  const fields: Record<string, number> = { offsetx: wrapOffset((sidedef.offsetx ?? 0) + length) };
  for (const { scaleX, offsetX } of ALL_PART_FIELDS) {
    const scale = Math.abs(numberIn(sidedef, scaleX) || 1);
    if (scale === 1) continue;
    const offset = numberIn(sidedef, offsetX) + length * (scale - 1);
    fields[offsetX] = roundLength(map.format, offset);
  }
  return fields;
}

/** A vertex on a sloped edge takes the edge's height there. */
function heightsBetween(map: MapStore, start: Vertex, end: Vertex, vertex: Vertex): Fields {
  const fields: Record<string, number> = {};
  for (const name of ['zfloor', 'zceiling'] as const) {
    const [from, to] = [start[name], end[name]];
    if (from === undefined || to === undefined || vertex[name] !== undefined) continue;
    fields[name] = roundLength(map.format, from + (to - from) * fractionAlong(start, end, vertex));
  }
  return fields;
}

/** Leads a linedef through vertices, given in order. Returns its pieces, itself first. */
export function splitThrough(edit: Edit, lineId: number, vertexIds: readonly number[]): number[] {
  const { map } = edit;
  const line = map.need('linedef', lineId);
  const stops = [line.v1, ...vertexIds, line.v2];
  const points: Point[] = stops.map((id) => map.need('vertex', id));
  const reached = [0];
  for (let i = 1; i < points.length; i++) {
    reached.push(reached[i - 1] + distance(points[i - 1], points[i]));
  }
  const total = reached[reached.length - 1];
  const [start, end] = [map.need('vertex', line.v1), map.need('vertex', line.v2)];
  // A stroke that is only being laid down follows the ground, not the straight way between its ends.
  for (const id of line.sidefront === NONE && line.sideback === NONE ? [] : vertexIds) {
    edit.set('vertex', id, heightsBetween(map, start, end, map.need('vertex', id)));
  }

  const areSettings = hasSettingsInOffsets(map.game, line);
  const runOn = (sidedef: Sidedef, length: number): Fields =>
    areSettings ? {} : advanced(map, sidedef, length);
  const copySide = (side: Side, length: number): number => {
    const sidedef = map.sidedefOf(lineId, side);
    if (!sidedef) return NONE;
    return edit.add('sidedef', { ...sidedef, ...runOn(sidedef, length) });
  };
  // Each piece would make a 3D floor of its own.
  const once = makesSlab(map, lineId) ? NO_SPECIAL : {};
  const pieces = vertexIds.map((v1, i) =>
    edit.add('linedef', {
      ...line,
      ...once,
      v1,
      v2: stops[i + 2],
      sidefront: copySide(FRONT, reached[i + 1]),
      sideback: copySide(BACK, total - reached[i + 2]),
    }),
  );
  const back = map.sidedefOf(lineId, BACK);
  if (back) edit.setSide(lineId, BACK, runOn(back, total - reached[1]));
  edit.set('linedef', lineId, { v2: stops[1] });
  return [lineId, ...pieces];
}
