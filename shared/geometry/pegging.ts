/** Where a texture lies on a wall or a flat. */
import { FRONT, type Point, type Sector, type Sidedef } from '../base/elements';
import { lookRules } from '../games/rules/look';
import type { PlanePart } from '../games/rules/slopes';
import { numberIn } from '../map/fields';
import type { WallPart } from '../map/selection';
import type { MapStore } from '../map/store';
import { radians } from './measure';
import type { Slab } from './slabs';
import { plainHeight } from './slopes/own';
import { levelOf, type Flank, type Level, type Wall } from './walls';

/** A picture's size in pixels. A scale of 2 makes it half as large in the world. */
export interface TextureSize {
  readonly width: number;
  readonly height: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** Offsets count map units, not the picture's pixels. */
  readonly worldPanning?: boolean;
}

/** A point `d` units along the wall shows column (shiftX + d) × scaleX, row (top - z) × scaleY. */
export interface WallMapping {
  readonly shiftX: number;
  /** The height of the picture's top row, which a slope may skew. */
  readonly top: Level;
  /** Pixels to a map unit; negative where the picture is mirrored. */
  readonly scaleX: number;
  readonly scaleY: number;
  /** The map units that the picture moves for each unit of offset. */
  readonly unitsPerOffsetX: number;
  readonly unitsPerOffsetY: number;
}

const fieldsFor = (part: WallPart, suffix: string = part) =>
  ({
    offsetX: `offsetx_${suffix}`,
    offsetY: `offsety_${suffix}`,
    scaleX: `scalex_${suffix}`,
    scaleY: `scaley_${suffix}`,
    skew: `skew_${part}`,
    light: `light_${suffix}`,
    lightAbsolute: `lightabsolute_${suffix}`,
  }) as const;

/** The names of the sidedef fields that belong to one part of a wall. */
export const PART_FIELDS = {
  top: fieldsFor('top'),
  middle: fieldsFor('middle', 'mid'),
  bottom: fieldsFor('bottom'),
};

const flatFieldsFor = (part: PlanePart) =>
  ({
    rotation: `rotation${part}`,
    panX: `xpanning${part}`,
    panY: `ypanning${part}`,
    scaleX: `xscale${part}`,
    scaleY: `yscale${part}`,
  }) as const;

/** The names of the sector fields that lay a flat on its floor or its ceiling. */
export const FLAT_FIELDS = { floor: flatFieldsFor('floor'), ceiling: flatFieldsFor('ceiling') };

/** A level, and whether the picture stands on it or hangs from it. */
interface Peg {
  readonly level: Level;
  readonly isStanding?: boolean;
}

function plain(flank: Flank, part: PlanePart): Level {
  const z = plainHeight(flank.sector, part);
  return [z, z];
}

function tighter(part: PlanePart, a: Level, b: Level): Level {
  const pick = part === 'floor' ? Math.max : Math.min;
  return [pick(a[0], b[0]), pick(a[1], b[1])];
}

/** ZDoom's `skew_*` fields tilt the picture like one of the four planes around the wall. */
function skewed(wall: Wall, part: WallPart, peg: Peg): Peg {
  const choice = wall.game.format === 'udmf' ? numberIn(wall.sidedef, PART_FIELDS[part].skew) : 0;
  const flank = choice > 2 ? wall.other : wall.own;
  if (!choice || !flank) return peg;
  const [start, end] = levelOf(wall, choice % 2 ? flank.floor : flank.ceiling);
  return { ...peg, level: [peg.level[0], peg.level[1] + end - start] };
}

function doomPeg({ line, own, other }: Wall, part: WallPart): Peg {
  if (!other || part === 'middle') {
    const plane = line.dontpegbottom ? 'floor' : 'ceiling';
    const level = tighter(plane, plain(own, plane), plain(other ?? own, plane));
    return { level, isStanding: plane === 'floor' };
  }
  if (part === 'top') {
    if (line.dontpegtop) return { level: plain(own, 'ceiling') };
    return { level: plain(other, 'ceiling'), isStanding: true };
  }
  if (!line.dontpegbottom) return { level: plain(other, 'floor') };
  return { level: plain(own.hasSkyCeiling && other.hasSkyCeiling ? other : own, 'ceiling') };
}

function srb2Peg(wall: Wall, part: WallPart): Peg {
  const { line, own, other } = wall;
  const isSkewed = part === 'middle' ? !line.noskew : line.skewtd;
  const at = (flank: Flank, plane: PlanePart): Level =>
    isSkewed ? levelOf(wall, flank[plane]) : plain(flank, plane);
  if (other && part === 'top') {
    return line.dontpegtop
      ? { level: at(own, 'ceiling') }
      : { level: at(other, 'ceiling'), isStanding: true };
  }
  if (other && part === 'bottom') return { level: at(line.dontpegbottom ? own : other, 'floor') };
  const byUnpegging = Boolean(line.dontpegbottom) && !(other && wall.game.format === 'udmf');
  const plane = byUnpegging !== Boolean(other && line.midpeg) ? 'floor' : 'ceiling';
  const level = tighter(plane, at(own, plane), at(other ?? own, plane));
  return { level, isStanding: plane === 'floor' };
}

/** The mapping of a picture that is pegged to `peg`, by a sidedef's offsets and scales. */
export function mappingFrom(
  sidedef: Sidedef,
  part: WallPart,
  texture: TextureSize,
  { level, isStanding }: Peg,
): WallMapping {
  const fields = PART_FIELDS[part];
  const scaleX = (texture.scaleX || 1) * (numberIn(sidedef, fields.scaleX) || 1);
  const scaleY = (texture.scaleY || 1) * (numberIn(sidedef, fields.scaleY) || 1);
  const unitsPerOffsetX = texture.worldPanning ? 1 : 1 / Math.abs(scaleX);
  const unitsPerOffsetY = texture.worldPanning ? 1 : 1 / Math.abs(scaleY);
  const offsetX = numberIn(sidedef, 'offsetx') + numberIn(sidedef, fields.offsetX);
  const offsetY = numberIn(sidedef, 'offsety') + numberIn(sidedef, fields.offsetY);
  const rise = offsetY * unitsPerOffsetY + (isStanding ? texture.height / Math.abs(scaleY) : 0);
  return {
    shiftX: offsetX * unitsPerOffsetX,
    top: [level[0] + rise, level[1] + rise],
    scaleX,
    scaleY,
    unitsPerOffsetX,
    unitsPerOffsetY,
  };
}

export function pegOf(wall: Wall, part: WallPart): Peg {
  return lookRules(wall.game).pegging === 'srb2'
    ? srb2Peg(wall, part)
    : skewed(wall, part, doomPeg(wall, part));
}

export function wallMapping(wall: Wall, part: WallPart, texture: TextureSize): WallMapping {
  return mappingFrom(wall.sidedef, part, texture, pegOf(wall, part));
}

/** The column and row of its flat that a floor or ceiling shows at a point. */
export function flatMapping(
  sector: Sector,
  part: PlanePart,
  flat: TextureSize,
): (point: Point) => Point {
  const fields = FLAT_FIELDS[part];
  const turn = radians(numberIn(sector, fields.rotation));
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const panX = numberIn(sector, fields.panX);
  const panY = numberIn(sector, fields.panY);
  const scaleX = (flat.scaleX || 1) * (numberIn(sector, fields.scaleX) || 1);
  const scaleY = (flat.scaleY || 1) * (numberIn(sector, fields.scaleY) || 1);
  return ({ x, y }) => ({
    x: (x * cos - y * sin + panX) * scaleX,
    y: (panY - x * sin - y * cos) * scaleY,
  });
}

/**
 * A 3D floor's side takes its scale from the control line, and its offsets from both that and the
 * side that it is seen from.
 */
export function slabMapping(
  map: MapStore,
  wall: Wall,
  slab: Slab,
  texture: TextureSize,
): WallMapping {
  const control = map.sidedefOf(slab.lineId, FRONT) ?? wall.sidedef;
  const controlLine = map.get('linedef', slab.lineId) ?? wall.line;
  const isSrb2 = lookRules(wall.game).pegging === 'srb2';
  const isStanding = Boolean((isSrb2 ? wall.line : controlLine).dontpegbottom);
  const isSkewed = isSrb2 && controlLine[map.format === 'udmf' ? 'skewtd' : 'dontpegtop'];
  const z = plainHeight(
    map.get('sector', slab.sectorId),
    isStanding === slab.isUpsideDown ? 'ceiling' : 'floor',
  );
  const level: Level = isSkewed ? levelOf(wall, isStanding ? slab.bottom : slab.top) : [z, z];
  const total = (side: Sidedef, axis: 'x' | 'y'): number =>
    numberIn(side, `offset${axis}`) + numberIn(side, `offset${axis}_mid`);
  const offsets = {
    offsetx: total(wall.sidedef, 'x') + (isSrb2 ? 0 : numberIn(control, 'offsetx')),
    offsety: numberIn(control, 'offsety') + (isSrb2 ? 0 : total(wall.sidedef, 'y')),
  };
  return mappingFrom({ ...control, ...offsets }, 'middle', texture, { level, isStanding });
}
