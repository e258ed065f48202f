import type { Fields, Point, Side } from '../../base/elements';
import { InputError } from '../../base/errors';
import { FLAT_FIELDS, PART_FIELDS, wallMapping, type TextureSize } from '../../geometry/pegging';
import { partOutline, wallOf } from '../../geometry/walls';
import type { Edit } from '../../map/edit';
import { numberIn } from '../../map/fields';
import type { Surface, WallPart } from '../../map/selection';
import type { MapStore } from '../../map/store';
import { roundLength } from '../precision';
import { wrapOffset } from '../split';
import { textureOfSurface } from './paint';

/** The size of a wall texture, if it is known. */
export type TextureSizes = (name: string) => TextureSize | undefined;

/** Whether each part of a wall has offsets and scales of its own. */
export function hasPartFields(map: MapStore): boolean {
  return map.game.fields.sidedef.has(PART_FIELDS.middle.offsetX);
}

/** A wall's offsets, shared and own together, or a flat's panning. */
export function offsetsOf(map: MapStore, surface: Surface): Point {
  if (surface.kind === 'sector') {
    const sector = map.get('sector', surface.id) ?? {};
    const { panX, panY } = FLAT_FIELDS[surface.part];
    return { x: numberIn(sector, panX), y: numberIn(sector, panY) };
  }
  const sidedef = map.sidedefOf(surface.id, surface.side) ?? {};
  const { offsetX, offsetY } = PART_FIELDS[surface.part];
  return {
    x: numberIn(sidedef, 'offsetx') + numberIn(sidedef, offsetX),
    y: numberIn(sidedef, 'offsety') + numberIn(sidedef, offsetY),
  };
}

/** Makes a part's offsets total these. Without fields of its own, the side's other parts follow. */
export function setWallOffsets(
  edit: Edit,
  { id, side, part }: { id: number; side: Side; part: WallPart },
  offsets: Partial<Point>,
): void {
  const { map } = edit;
  const sidedef = map.sidedefOf(id, side) ?? {};
  const fieldFor = (shared: string, own: string, total: number | undefined): Fields => {
    if (total === undefined) return {};
    const [name, value] = hasPartFields(map)
      ? [own, roundLength(map.format, total - numberIn(sidedef, shared))]
      : [shared, wrapOffset(total)];
    return value === numberIn(sidedef, name) ? {} : { [name]: value || undefined };
  };
  edit.setSide(id, side, {
    ...fieldFor('offsetx', PART_FIELDS[part].offsetX, offsets.x),
    ...fieldFor('offsety', PART_FIELDS[part].offsetY, offsets.y),
  });
}

function placeTexture(edit: Edit, surface: Surface, offsets: Point): void {
  const { map } = edit;
  if (surface.kind === 'linedef') return setWallOffsets(edit, surface, offsets);
  const { panX, panY } = FLAT_FIELDS[surface.part];
  if (!map.game.fields.sector.has(panX)) {
    throw new InputError(`${map.game.title} cannot move flats in this map format`);
  }
  edit.set('sector', surface.id, {
    [panX]: roundLength(map.format, offsets.x) || undefined,
    [panY]: roundLength(map.format, offsets.y) || undefined,
  });
}

/** Pastes offsets, or with (0, 0) resets them. */
export function setOffsets(edit: Edit, surfaces: readonly Surface[], offsets: Point): void {
  for (const surface of surfaces) placeTexture(edit, surface, offsets);
}

/** Adds to the offsets. On a wall, positive x moves the picture left and positive y moves it up. */
export function nudgeTextures(edit: Edit, surfaces: readonly Surface[], by: Point): void {
  const before = surfaces.map((surface) => offsetsOf(edit.map, surface));
  surfaces.forEach((surface, i) => {
    placeTexture(edit, surface, { x: before[i].x + by.x, y: before[i].y + by.y });
  });
}

/** Turns the flats among the surfaces, where the game can. */
export function turnFlats(edit: Edit, surfaces: readonly Surface[], byDegrees: number): void {
  for (const surface of surfaces) {
    const field = surface.kind === 'sector' && FLAT_FIELDS[surface.part].rotation;
    if (!field || !edit.map.game.fields.sector.has(field)) continue;
    const turned = numberIn(edit.map.need('sector', surface.id), field) + byDegrees;
    edit.set('sector', surface.id, { [field]: (turned + 360) % 360 || undefined });
  }
}

/** Scales each wall's texture to cover it a whole number of times, from its top left corner. */
export function fitTextures(
  edit: Edit,
  surfaces: readonly Surface[],
  sizes: TextureSizes,
  repeats: Point = { x: 1, y: 1 },
): void {
  const { map } = edit;
  if (!hasPartFields(map)) throw new InputError('this map format cannot scale textures');
  for (const surface of surfaces) {
    if (surface.kind !== 'linedef') continue;
    const { id, side, part } = surface;
    const size = sizes(textureOfSurface(map, surface));
    const wall = wallOf(map, id, side);
    const heights = wall ? partOutline(wall, part).map(({ z }) => z) : [];
    if (!size || !wall || heights.length === 0) continue;
    const top = Math.max(...heights);
    const scale = (pixels: number, units: number, own = 1): number | undefined => {
      const value = Number((pixels / units / (own || 1)).toFixed(6));
      return value === 1 ? undefined : value;
    };
    edit.setSide(id, side, {
      [PART_FIELDS[part].scaleX]: scale(size.width * repeats.x, wall.length, size.scaleX),
      [PART_FIELDS[part].scaleY]: scale(
        size.height * repeats.y,
        top - Math.min(...heights),
        size.scaleY,
      ),
    });
    const mapping = wallMapping(wallOf(map, id, side) ?? wall, part, size);
    const y = offsetsOf(map, surface).y + (top - mapping.top[0]) / mapping.unitsPerOffsetY;
    setWallOffsets(edit, surface, { x: 0, y });
  }
}

/** Unpegs the lines' uppers or lowers, or pegs them all again if the first is unpegged. */
export function togglePegging(
  edit: Edit,
  lineIds: readonly number[],
  part: 'top' | 'bottom',
): void {
  const field = `dontpeg${part}`;
  const isOn = lineIds.length > 0 && edit.map.need('linedef', lineIds[0])[field];
  for (const id of lineIds) edit.set('linedef', id, { [field]: isOn ? undefined : true });
}
