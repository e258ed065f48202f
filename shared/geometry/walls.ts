/** Which parts of a wall a side shows, and their exact shapes between sloped planes. */
import {
  BACK,
  FRONT,
  NONE,
  type Linedef,
  type Point,
  type Sector,
  type Side,
  type Sidedef,
} from '../base/elements';
import type { Game } from '../games/game';
import { isSkyFlat, lookRules } from '../games/rules/look';
import type { MapDocument } from '../map/document';
import type { WallPart } from '../map/selection';
import { distance } from './measure';
import { heightAt, type Plane } from './plane';
import { planesOf } from './planes';

export const WALL_PARTS: readonly WallPart[] = ['top', 'middle', 'bottom'];
export const TEXTURE_FIELDS = {
  top: 'texturetop',
  middle: 'texturemiddle',
  bottom: 'texturebottom',
} as const;

/** A sector as a wall meets it. */
export interface Flank {
  readonly id: number;
  readonly sector: Sector;
  readonly floor: Plane;
  readonly ceiling: Plane;
  readonly hasSkyFloor: boolean;
  readonly hasSkyCeiling: boolean;
}

/** One side of a linedef, as seen from its own sector: `start` is on the left. */
export interface Wall {
  readonly game: Game;
  readonly lineId: number;
  readonly side: Side;
  readonly line: Linedef;
  readonly sidedef: Sidedef;
  readonly start: Point;
  readonly end: Point;
  readonly length: number;
  readonly own: Flank;
  /** Absent where the game draws the line as one-sided. */
  readonly other: Flank | undefined;
}

/** A straight line across a wall, as its heights at the wall's start and end. */
export type Level = readonly [number, number];

/** A point on a wall; `along` runs from 0 at its start to 1 at its end. */
export interface WallPoint {
  readonly along: number;
  readonly z: number;
}

/** A convex outline, anticlockwise as it is seen. Empty where there is nothing to see. */
export type Outline = readonly WallPoint[];

/** Slivers thinner than this come of rounding where two slopes meet. */
const LEAST_HEIGHT = 1 / 1024;
const NOTHING: Outline = [];

export function flankOf(map: MapDocument, id: number): Flank {
  const sector = map.need('sector', id);
  const { floor, ceiling } = planesOf(map).of(id);
  const hasSkyFloor = isSkyFlat(map.game, sector.texturefloor);
  const hasSkyCeiling = isSkyFlat(map.game, sector.textureceiling);
  return { id, sector, floor, ceiling, hasSkyFloor, hasSkyCeiling };
}

/** Undefined where the side, its sector or its vertices are missing, or the line has no length. */
export function wallOf(
  map: MapDocument,
  lineId: number,
  side: Side,
  flankFor: (sectorId: number) => Flank = (id) => flankOf(map, id),
): Wall | undefined {
  const line = map.get('linedef', lineId);
  const sidedef = map.sidedefOf(lineId, side);
  const ends = map.endsOf(lineId);
  const ownId = map.sectorOf(lineId, side);
  if (!line || !sidedef || !ends || ownId === NONE) return undefined;
  const start = ends[side];
  const end = ends[1 - side];
  const length = distance(start, end);
  if (length === 0) return undefined;
  const { game } = map;
  const isSolid = !line.twosided && game.format !== 'udmf' && lookRules(game).isSidedByFlag;
  const otherId = isSolid ? NONE : map.sectorOf(lineId, side === FRONT ? BACK : FRONT);
  const other = otherId === NONE ? undefined : flankFor(otherId);
  return { game, lineId, side, line, sidedef, start, end, length, own: flankFor(ownId), other };
}

export function levelOf(wall: Wall, plane: Plane): Level {
  return [heightAt(plane, wall.start), heightAt(plane, wall.end)];
}

export function heightOn(level: Level, along: number): number {
  return level[0] + (level[1] - level[0]) * along;
}

/** The piece of an outline above a level (`sign` 1) or below it (-1). */
export function cutOutline(outline: Outline, level: Level, sign: 1 | -1): Outline {
  let least = Infinity;
  let most = -Infinity;
  for (const { along, z } of outline) {
    const margin = sign * (z - heightOn(level, along));
    least = Math.min(least, margin);
    most = Math.max(most, margin);
  }
  if (most < LEAST_HEIGHT) return NOTHING;
  if (least >= 0) return outline;
  const margins = outline.map(({ along, z }) => sign * (z - heightOn(level, along)));
  const kept: WallPoint[] = [];
  outline.forEach((point, i) => {
    const j = (i + 1) % outline.length;
    if (margins[i] >= 0) kept.push(point);
    if (margins[i] * margins[j] >= 0) return;
    const share = margins[i] / (margins[i] - margins[j]);
    const along = point.along + (outline[j].along - point.along) * share;
    kept.push({ along, z: heightOn(level, along) });
  });
  return kept;
}

/** What lies above one level and below another. Where they cross, it ends in a point. */
export function outlineBetween(bottom: Level, top: Level): Outline {
  const left = top[0] - bottom[0];
  const right = top[1] - bottom[1];
  if (left < LEAST_HEIGHT && right < LEAST_HEIGHT) return NOTHING;
  const outline: WallPoint[] = [];
  if (right > 0) outline.push({ along: 1, z: bottom[1] }, { along: 1, z: top[1] });
  if (left > 0) outline.push({ along: 0, z: top[0] }, { along: 0, z: bottom[0] });
  const along = left / (left - right);
  if (outline.length < 4) outline.push({ along, z: heightOn(bottom, along) });
  return outline;
}

function dipsBelow({ start, end }: Wall, a: Plane, b: Plane): boolean {
  return (
    heightAt(b, start) - heightAt(a, start) >= LEAST_HEIGHT ||
    heightAt(b, end) - heightAt(a, end) >= LEAST_HEIGHT
  );
}

/**
 * The shape of one part of a wall, whether or not it has a texture. A two-sided middle's shape is
 * the whole opening. Where upper and lower would overlap, the upper wins, as it does in the games.
 */
export function partOutline(wall: Wall, part: WallPart): Outline {
  const { own, other } = wall;
  if (!other && part !== 'middle') return NOTHING;
  // Most parts of most walls are not there at all.
  if (other && part === 'top' && !dipsBelow(wall, other.ceiling, own.ceiling)) return NOTHING;
  if (other && part === 'bottom' && !dipsBelow(wall, own.floor, other.floor)) return NOTHING;
  const floor = levelOf(wall, own.floor);
  const ceiling = levelOf(wall, own.ceiling);
  if (!other) return outlineBetween(floor, ceiling);
  const otherFloor = levelOf(wall, other.floor);
  const otherCeiling = levelOf(wall, other.ceiling);
  const isOpenSky = own.hasSkyCeiling && other.hasSkyCeiling;
  if (part === 'top') {
    return isOpenSky ? NOTHING : cutOutline(outlineBetween(otherCeiling, ceiling), floor, 1);
  }
  if (part === 'middle') {
    const aboveFloors = cutOutline(outlineBetween(floor, ceiling), otherFloor, 1);
    return cutOutline(aboveFloors, otherCeiling, -1);
  }
  if (own.hasSkyFloor && other.hasSkyFloor && lookRules(wall.game).skyFloorsHideWalls) {
    return NOTHING;
  }
  const lower = cutOutline(outlineBetween(floor, otherFloor), otherCeiling, -1);
  return isOpenSky ? lower : cutOutline(lower, ceiling, -1);
}

/** Whether a part shows, so that it must have a texture. A two-sided middle never must. */
export function needsTexture(wall: Wall, part: WallPart): boolean {
  return !(wall.other && part === 'middle') && partOutline(wall, part).length > 0;
}

/** The texture that a part of a sidedef names, or undefined for "-". */
export function textureOn(sidedef: Sidedef | undefined, part: WallPart): string | undefined {
  const name = sidedef?.[TEXTURE_FIELDS[part]];
  return name && !String(name).startsWith('-') ? String(name) : undefined;
}
