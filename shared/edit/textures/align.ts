import { FRONT, SIDES, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { nearestLinedef } from '../../geometry/locate';
import {
  PART_FIELDS,
  slabMapping,
  wallMapping,
  type TextureSize,
  type WallMapping,
} from '../../geometry/pegging';
import { slabsIn, type Slab } from '../../geometry/slabs';
import { partOutline, textureOn, wallOf, type Wall, WALL_PARTS } from '../../geometry/walls';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import type { Surface, WallPart } from '../../map/selection';
import { lineOfKey, sideKey, sideOfKey, type SideKey } from '../sides';
import { hasPartFields, offsetsOf, setWallOffsets, type TextureSizes } from './offsets';
import { sidesNextTo } from './paint';

export interface AlignOptions {
  readonly x?: boolean;
  readonly y?: boolean;
  /** Where the surface was pointed at. A 3D floor's sides are all one surface; this tells which. */
  readonly at?: Point;
  /** Keeps to these linedefs. */
  readonly within?: ReadonlySet<number>;
}

/** A textured piece of wall: one of a side's own parts, or the side of a 3D floor behind it. */
interface Panel {
  readonly wall: Wall;
  readonly part: WallPart;
  readonly slab?: Slab;
  readonly texture: string;
}

/** Serves a texture that is not loaded. Only how offsets are wrapped depends on it. */
const UNKNOWN_SIZE: TextureSize = { width: 1024, height: 1024 };
const POINTING_REACH = 2;

function panelsOn(map: MapDocument, key: SideKey): Panel[] {
  const wall = wallOf(map, lineOfKey(key), sideOfKey(key));
  if (!wall) return [];
  const here = new Set(slabsIn(map, wall.own.id).map(({ lineId }) => lineId));
  const slabs = (wall.other ? slabsIn(map, wall.other.id) : []).filter(
    ({ lineId, style }) => style.hasSides && !here.has(lineId),
  );
  const slabTexture = ({ lineId, style }: Slab): string | undefined =>
    style.sideTexture
      ? wall.sidedef[style.sideTexture]
      : map.sidedefOf(lineId, FRONT)?.texturemiddle;
  return [
    ...WALL_PARTS.filter((part) => partOutline(wall, part).length > 0).map((part) => ({
      part,
      texture: textureOn(wall.sidedef, part),
    })),
    ...slabs.map((slab) => ({ part: 'middle' as const, slab, texture: slabTexture(slab) })),
  ].flatMap(({ texture, ...rest }) =>
    texture ? [{ wall, ...rest, texture: texture.toUpperCase() }] : [],
  );
}

function firstPanel(map: MapDocument, start: Surface, at: Point | undefined): Panel | undefined {
  if (start.kind !== 'linedef') return undefined;
  const slabSide = (lineId: number): Panel | undefined =>
    SIDES.flatMap((side) => panelsOn(map, sideKey(lineId, side))).find(
      ({ slab }) => slab?.lineId === start.id,
    );
  const pointedAt = at && nearestLinedef(map, at, POINTING_REACH, (id) => Boolean(slabSide(id)));
  if (pointedAt !== undefined && pointedAt >= 0) return slabSide(pointedAt);
  return panelsOn(map, sideKey(start.id, start.side)).find(({ part }) => part === start.part);
}

/**
 * Makes a wall's texture run on without a seam over all the walls that join it and wear it too.
 * The wall itself stays as it is. Returns how many sides were reached.
 */
export function autoAlign(
  edit: Edit,
  start: Surface,
  sizes: TextureSizes,
  { x = true, y = true, at, within }: AlignOptions = {},
): number {
  const { map } = edit;
  const first = firstPanel(map, start, at);
  if (!first) throw new InputError('point at a wall with a texture to align from');
  const size = sizes(first.texture) ?? UNKNOWN_SIZE;
  const origin = mappingOf(map, first, size);
  const firstKey = sideKey(first.wall.lineId, first.wall.side);
  // Distances are summed exactly and rounded for each wall alone, so that no error builds up.
  const reached = new Map([[firstKey, { shiftX: origin.shiftX, length: first.wall.length }]]);
  const matching = (key: SideKey): Panel[] =>
    (within?.has(lineOfKey(key)) ?? true)
      ? panelsOn(map, key).filter(({ texture }) => texture === first.texture)
      : [];
  for (const [key, { shiftX, length }] of reached) {
    const { after, before } = sidesNextTo(map, key);
    for (const next of [...after, ...before]) {
      const wall = reached.has(next) ? undefined : matching(next).at(0)?.wall;
      if (!wall) continue;
      const shift = shiftX + (after.includes(next) ? length : -wall.length);
      reached.set(next, { shiftX: shift, length: wall.length });
    }
    const panels = matching(key).filter((panel) => key !== firstKey || panel.part !== first.part);
    // Parts that share their offsets cannot all be suited, so the kind that began it is.
    const lead = panels.find(({ part }) => part === first.part) ?? panels.at(0);
    const settable = hasPartFields(map) ? panels : lead && key !== firstKey ? [lead] : [];
    for (const panel of settable) {
      const wanted = { shiftX: x ? shiftX : undefined, top: y ? origin.top[0] : undefined };
      alignPanel(edit, withScalesOf(edit, panel, first, { x, y }), size, wanted);
    }
  }
  return reached.size;
}

function mappingOf(map: MapDocument, { wall, part, slab }: Panel, size: TextureSize): WallMapping {
  return slab ? slabMapping(map, wall, slab, size) : wallMapping(wall, part, size);
}

/** A picture can only run on at the size, and the way round, that it began. */
function withScalesOf(edit: Edit, panel: Panel, model: Panel, axes: AlignOptions): Panel {
  const { lineId, side } = panel.wall;
  if (hasPartFields(edit.map) && !panel.slab && !model.slab) {
    const [to, from] = [PART_FIELDS[panel.part], PART_FIELDS[model.part]];
    if (axes.x) edit.setSide(lineId, side, { [to.scaleX]: model.wall.sidedef[from.scaleX] });
    if (axes.y) edit.setSide(lineId, side, { [to.scaleY]: model.wall.sidedef[from.scaleY] });
  }
  return { ...panel, wall: wallOf(edit.map, lineId, side) ?? panel.wall };
}

function alignPanel(
  edit: Edit,
  panel: Panel,
  size: TextureSize,
  wanted: { shiftX?: number; top?: number },
): void {
  const { map } = edit;
  const { wall, part } = panel;
  const surface = { kind: 'linedef', id: wall.lineId, side: wall.side, part } as const;
  const mapping = mappingOf(map, panel, size);
  const offsets = offsetsOf(map, surface);
  const moved = (offset: number, units: number, perOffset: number, span: number): number => {
    const [value, period] = [offset + units / perOffset, Math.abs(span) / perOffset];
    return ((value % period) + period) % period;
  };
  // A grating is drawn once, so moving it up or down would take it out of its opening.
  const isHanging = part === 'middle' && wall.other && !panel.slab && !wall.line.wrapmidtex;
  const { shiftX, top } = wanted;
  setWallOffsets(edit, surface, {
    x:
      shiftX === undefined
        ? undefined
        : moved(
            offsets.x,
            shiftX - mapping.shiftX,
            mapping.unitsPerOffsetX,
            size.width / mapping.scaleX,
          ),
    y:
      top === undefined || isHanging
        ? undefined
        : moved(
            offsets.y,
            top - mapping.top[0],
            mapping.unitsPerOffsetY,
            size.height / mapping.scaleY,
          ),
  });
}
