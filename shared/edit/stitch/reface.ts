import { BACK, FRONT, NONE, SIDE_FIELDS, SIDES, type Side } from '../../base/elements';
import type { Edit } from '../../map/edit';
import { lineOfKey, opposite, sideKey, type SideKey } from '../sides';
import {
  borrowedTexture,
  exposedParts,
  fillParts,
  NO_TEXTURE,
  setSideAt,
  solidTexture,
  textureOf,
} from '../walls';
import type { Leftovers } from './leftovers';

/** The sector that each side is to face, or NONE for the void. */
export type Facing = Map<SideKey, number>;

/** Reverses a linedef. Each sidedef goes on facing the same way, so front and back trade names. */
export function reverseLine(edit: Edit, lineId: number): void {
  const { v1, v2, sidefront, sideback } = edit.map.need('linedef', lineId);
  edit.set('linedef', lineId, { v1: v2, v2: v1, sidefront: sideback, sideback: sidefront });
}

/**
 * Turns sides towards other sectors and leaves each line fit to play: with a front, the right
 * flags and no newly bare wall. A line with the void on both sides is removed.
 * `wall` is the texture for a side that has none of its own to fall back on.
 */
export function reface(
  edit: Edit,
  facing: Facing,
  leftovers: Leftovers,
  wall?: (key: SideKey) => string | undefined,
): void {
  const { map } = edit;
  const plans = [...new Set([...facing.keys()].map(lineOfKey))].map((lineId) => {
    const keys = SIDES.map((side) => sideKey(lineId, side));
    return {
      lineId,
      sectors: SIDES.map((side) => facing.get(keys[side]) ?? map.sectorOf(lineId, side)),
      wasExposed: keys.map((key) => exposedParts(map, key)),
      textures: keys.map(
        (key) => solidTexture(map, key) ?? solidTexture(map, opposite(key)) ?? wall?.(key),
      ),
    };
  });
  const kept = plans.filter(({ lineId, sectors }) => {
    if (sectors.some((id) => id !== NONE)) return true;
    leftovers.removeLine(lineId);
    return false;
  });
  for (const { lineId, sectors } of kept) faceSectors(edit, lineId, sectors, leftovers);
  for (const { lineId, wasExposed, textures } of kept) {
    for (const side of SIDES) {
      const key = sideKey(lineId, side);
      const fresh = exposedParts(map, key).filter((part) => !wasExposed[side].includes(part));
      fillParts(edit, key, fresh, textures[side]);
      if (fresh.includes('middle')) makeSolid(edit, key, textures[side]);
    }
    if (map.sectorOf(lineId, FRONT) === NONE) reverseLine(edit, lineId);
  }
}

function faceSectors(edit: Edit, lineId: number, sectors: number[], leftovers: Leftovers): void {
  const { map } = edit;
  const countSides = (): number => SIDES.filter((side) => map.sidedefOf(lineId, side)).length;
  const sidesBefore = countSides();
  for (const side of SIDES) faceSector(edit, lineId, side, sectors[side], leftovers);
  if (countSides() !== sidesBefore) flagSides(edit, lineId);
}

function faceSector(
  edit: Edit,
  lineId: number,
  side: Side,
  sector: number,
  leftovers: Leftovers,
): void {
  const field = SIDE_FIELDS[side];
  const sidedefId = edit.map.need('linedef', lineId)[field];
  const sidedef = edit.map.sidedefOf(lineId, side);
  if (sector === NONE) {
    edit.set('linedef', lineId, { [field]: NONE });
    leftovers.releaseSidedef(sidedefId);
  } else if (sidedef) {
    leftovers.sectors.add(sidedef.sector);
    edit.setSide(lineId, side, { sector });
  } else {
    const { texturemiddle, ...starter } = edit.map.game.starters.sidedef;
    edit.set('linedef', lineId, { [field]: edit.add('sidedef', { ...starter, sector }) });
  }
}

/** For a line that has just opened or closed. One that opened loses its solid wall. */
export function flagSides(edit: Edit, lineId: number): void {
  const { map } = edit;
  const isTwoSided = Boolean(map.sidedefOf(lineId, FRONT) && map.sidedefOf(lineId, BACK));
  edit.set('linedef', lineId, {
    twosided: isTwoSided || undefined,
    blocking: !isTwoSided || undefined,
  });
  if (!isTwoSided) return;
  for (const side of SIDES) {
    if (!textureOf(map.sidedefOf(lineId, side), 'middle')) continue;
    edit.setSide(lineId, side, { texturemiddle: NO_TEXTURE });
  }
}

/** A side that has become a wall: a grating would not do for it, and it has no upper or lower. */
function makeSolid(edit: Edit, key: SideKey, texture: string | undefined): void {
  setSideAt(edit, key, {
    texturemiddle: texture ?? borrowedTexture(edit.map, key),
    texturetop: undefined,
    texturebottom: undefined,
  });
}
