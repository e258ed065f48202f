import { BACK, FRONT, NONE, SIDE_FIELDS, SIDES, type Fields, type Side } from '../../base/elements';
import { opensSectorBehind } from '../../games/rules/doors';
import { makesSlab } from '../../geometry/slabs';
import { isShut } from '../../geometry/slopes/own';
import { textureOn } from '../../geometry/walls';
import type { Edit } from '../../map/edit';
import type { WallPart } from '../../map/selection';
import { NO_SPECIAL } from '../fields';
import { lineOfKey, opposite, sectorFaced, sideKey, type SideKey } from '../sides';
import { turnedSlope } from '../slopes/turnedLine';
import {
  exposedParts,
  fillParts,
  isBareWall,
  NO_TEXTURE,
  setSideAt,
  showsBare,
  solidTexture,
  watchHoles,
} from '../walls';
import type { Leftovers } from './leftovers';

const NO_STEPS: Fields = { texturetop: undefined, texturebottom: undefined };

/** The sector that each side is to face, or NONE for the void. */
export type Facing = Map<SideKey, number>;

interface Aids {
  /** The texture for a side that has none of its own to fall back on. */
  readonly wall?: (key: SideKey) => string | undefined;
  /** Runs before bare walls are looked for, since until then a cut would seem to have opened steps. */
  readonly restoreSlopes?: () => void;
}

/** What one side is to face, and how it looked before anything changed. */
interface SidePlan {
  readonly key: SideKey;
  readonly sector: number;
  readonly freshHoles: () => WallPart[];
  /** A wall with no texture and no height, as in a sector that is shut. */
  readonly wasHiddenBare: boolean;
  readonly texture: string | undefined;
}

/** Reverses a linedef. Each sidedef goes on facing the same way, so front and back trade names. */
export function reverseLine(edit: Edit, lineId: number): void {
  const line = edit.map.need('linedef', lineId);
  const turned = { v1: line.v2, v2: line.v1, sidefront: line.sideback, sideback: line.sidefront };
  edit.set('linedef', lineId, { ...turned, ...turnedSlope(edit.map.game, line) });
}

/** While it was a wall, a door's line had to face into the door, from where nobody can use it. */
export function faceDoorOutwards(edit: Edit, lineId: number): void {
  const { map } = edit;
  if (!opensSectorBehind(map.game, map.need('linedef', lineId))) return;
  const [front, back] = SIDES.map((side) => map.get('sector', map.sectorOf(lineId, side)));
  if (front && back && isShut(front) && !isShut(back)) reverseLine(edit, lineId);
}

/**
 * Turns sides towards other sectors and leaves each line fit to play: with a front, the right
 * flags and no newly bare wall. A line with the void on both sides is removed.
 */
export function reface(
  edit: Edit,
  facing: Facing,
  leftovers: Leftovers,
  { wall, restoreSlopes }: Aids = {},
): void {
  const { map } = edit;
  const lineIds = new Set<number>();
  for (const key of facing.keys()) lineIds.add(lineOfKey(key));
  const planSide = (key: SideKey): SidePlan => ({
    key,
    sector: facing.get(key) ?? sectorFaced(map, key),
    freshHoles: watchHoles(map, key, () => exposedParts(map, key)),
    wasHiddenBare: isBareWall(map, key) && !showsBare(map, key),
    texture: solidTexture(map, key) ?? solidTexture(map, opposite(key)) ?? wall?.(key),
  });
  const plans = [...lineIds].map((lineId) => ({
    lineId,
    wasWall: map.sectorOf(lineId, BACK) === NONE,
    front: planSide(sideKey(lineId, FRONT)),
    back: planSide(sideKey(lineId, BACK)),
  }));
  const kept = plans.filter(({ lineId, front, back }) => {
    if (front.sector !== NONE || back.sector !== NONE) return true;
    leftovers.removeLine(lineId);
    return false;
  });
  for (const { lineId, front, back } of kept) {
    // Turned round, it would make the 3D floor of the sector next door.
    if (front.sector === NONE && makesSlab(map, lineId)) edit.set('linedef', lineId, NO_SPECIAL);
    faceSectors(edit, lineId, [front.sector, back.sector], leftovers);
  }
  restoreSlopes?.();
  coverFreshWalls(
    edit,
    kept.flatMap(({ front, back }) => [front, back]),
  );
  for (const { lineId, wasWall } of kept) {
    if (map.sectorOf(lineId, FRONT) === NONE) reverseLine(edit, lineId);
    else if (wasWall) faceDoorOutwards(edit, lineId);
  }
}

/** All are looked at before any is written to, since each write may have slopes worked out anew. */
function coverFreshWalls(edit: Edit, plans: readonly SidePlan[]): void {
  const fresh = plans.map(({ key, freshHoles, wasHiddenBare }): WallPart[] =>
    wasHiddenBare && showsBare(edit.map, key) ? ['middle'] : freshHoles(),
  );
  // A grating would not do for a wall, so none is left for one to keep or to borrow.
  plans.forEach(({ key }, i) => {
    if (fresh[i].includes('middle')) setSideAt(edit, key, { texturemiddle: undefined });
  });
  plans.forEach(({ key, texture }, i) => {
    fillParts(edit, key, fresh[i], texture);
    if (fresh[i].includes('middle')) setSideAt(edit, key, NO_STEPS);
  });
}

function addSidedef(edit: Edit, sector: number): number {
  const { sidedef } = edit.map.game.starters;
  return edit.add('sidedef', { ...sidedef, texturemiddle: undefined, sector });
}

function sideFlags(isTwoSided: boolean): Fields {
  return { twosided: isTwoSided || undefined, blocking: !isTwoSided || undefined };
}

/** Most lines that are drawn start with no sides, and get them and their flags in one write. */
function faceBlank(edit: Edit, lineId: number, sectors: number[]): void {
  const sidefront = sectors[FRONT] === NONE ? NONE : addSidedef(edit, sectors[FRONT]);
  const sideback = sectors[BACK] === NONE ? NONE : addSidedef(edit, sectors[BACK]);
  edit.set('linedef', lineId, { sidefront, sideback, ...sideFlags(!sectors.includes(NONE)) });
}

function faceSectors(edit: Edit, lineId: number, sectors: number[], leftovers: Leftovers): void {
  const { map } = edit;
  const { sidefront, sideback } = map.need('linedef', lineId);
  if (sidefront === NONE && sideback === NONE) return faceBlank(edit, lineId, sectors);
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
    edit.set('linedef', lineId, { [field]: addSidedef(edit, sector) });
  }
}

/** For a line that has just opened or closed. One that opened loses its solid wall. */
export function flagSides(edit: Edit, lineId: number): void {
  const { map } = edit;
  const isTwoSided = Boolean(map.sidedefOf(lineId, FRONT) && map.sidedefOf(lineId, BACK));
  edit.set('linedef', lineId, sideFlags(isTwoSided));
  if (!isTwoSided) return;
  for (const side of SIDES) {
    if (!textureOn(map.sidedefOf(lineId, side), 'middle')) continue;
    edit.setSide(lineId, side, { texturemiddle: NO_TEXTURE });
  }
}
