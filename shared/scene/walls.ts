/** The faces that one side of a linedef shows. */
import { FRONT, NONE } from '../base/elements';
import type { Blend } from '../games/rules/controls';
import { lookRules, OPACITY_FLAGS } from '../games/rules/look';
import { controlsOf } from '../geometry/controls';
import { mappingFrom, pegOf, slabMapping, wallMapping } from '../geometry/pegging';
import type { Slab } from '../geometry/slabs';
import {
  cutOutline,
  levelOf,
  outlineBetween,
  partOutline,
  textureOn,
  type Level,
  type Outline,
  type Wall,
  WALL_PARTS,
} from '../geometry/walls';
import { numberIn } from '../map/fields';
import type { WallPart } from '../map/selection';
import { FULL_LIGHT } from './lighting';
import { codeOf } from './mesh';
import type { Room } from './rooms';
import { OPAQUE, type Site } from './site';
import { addWallFace, pointOn } from './wallFaces';

/** How far a sky wall reaches, which is as far as any map does. */
const SKY_REACH = 65536;

/** `room` is the wall's own, and `beyond` the one across the line, if it is two-sided. */
export function addWall(site: Site, wall: Wall, room: Room, beyond: Room | undefined): void {
  addSkyWalls(site, wall, room);
  for (const part of WALL_PARTS) {
    if (beyond && part === 'middle') addHangingMiddle(site, wall, room);
    else addSolidPart(site, wall, room, part);
  }
  if (!beyond || beyond.slabs.length + room.slabs.length === 0) return;
  const endsAt = (across: Room) => (slab: Slab) =>
    !across.slabs.some(({ lineId }) => lineId === slab.lineId);
  for (const slab of beyond.slabs.filter(endsAt(room))) {
    addSlabSide(site, wall, room, slab, room);
  }
  for (const slab of room.slabs.filter(endsAt(beyond))) {
    if (slab.style.hasInsides) addSlabSide(site, wall, room, slab, beyond);
  }
}

function nameOn(site: Site, wall: Wall, part: WallPart): string | undefined {
  const name = textureOn(wall.sidedef, part);
  return name && !site.skins.resources.isBlank(name) ? name : undefined;
}

function targetFor({ lineId, side }: Wall, part: WallPart): number {
  return codeOf({ kind: 'linedef', id: lineId, side, part });
}

function addSolidPart(site: Site, wall: Wall, room: Room, part: WallPart): void {
  const outline = partOutline(wall, part);
  if (outline.length === 0) return;
  const target = targetFor(wall, part);
  if (!wall.other && controlsOf(site.map).ofLine(wall.lineId)?.action === 'horizon') {
    return addSky(site, wall, room, outline);
  }
  const name = nameOn(site, wall, part);
  const skin = name ? site.skins.texture(name) : site.skins.missing();
  const mapping = wallMapping(wall, part, skin.picture);
  addWallFace(site, room, wall, { outline, part, skin, mapping, blend: OPAQUE, target });
}

/** A two-sided middle is drawn once, or as often as its fields say, within the opening. */
function addHangingMiddle(site: Site, wall: Wall, room: Room): void {
  const { line, sidedef } = wall;
  const name = nameOn(site, wall, 'middle');
  const { middleFlags } = lookRules(wall.game);
  if (!name || (middleFlags && !middleFlags.some((flag) => line[flag]))) return;
  const skin = site.skins.middle(name);
  const peg = pegOf(wall, 'middle');
  const mapping = mappingFrom(sidedef, 'middle', skin.picture, peg);
  const extraCopies = repeatsOf(wall);
  let outline = partOutline(wall, 'middle');
  if (extraCopies > 0 || !(line.wrapmidtex || sidedef.wrapmidtex || middleFlags)) {
    const height = skin.picture.height / Math.abs(mapping.scaleY);
    const rise = peg.isStanding ? extraCopies * height : 0;
    const top = raised(mapping.top, rise);
    const bottom = raised(top, -height * (1 + extraCopies));
    outline = cutOutline(cutOutline(outline, top, -1), bottom, 1);
  }
  const blend = blendOf(site, wall);
  if (blend.opacity <= 0) return;
  const target = targetFor(wall, 'middle');
  addWallFace(site, room, wall, { outline, part: 'middle', skin, mapping, blend, target });
}

/** A binary SRB2 map has no field for it, and counts repeats in 4096s of a wrapped side's offset. */
function repeatsOf({ game, line, sidedef }: Wall): number {
  const isInOffset = game.format !== 'udmf' && line.wrapmidtex;
  return Math.max(
    0,
    isInOffset ? (numberIn(sidedef, 'offsetx') >> 12) & 15 : numberIn(sidedef, 'repeatcnt'),
  );
}

function raised(level: Level, by: number): Level {
  return [level[0] + by, level[1] + by];
}

function blendOf(site: Site, { line, lineId }: Wall): Blend {
  const controls = controlsOf(site.map);
  const own = controls.ofLine(lineId);
  if (own?.action === 'blend' && own.tag === 0) return own.blend;
  for (const control of controls.aimedAt(line)) {
    if (control.action !== 'blend') continue;
    if (controls.sectorOf(control) !== NONE) site.controlIds.push(controls.sectorOf(control));
    return control.blend;
  }
  const flagged = Object.entries(OPACITY_FLAGS).find(([flag]) => line[flag]);
  return {
    opacity: numberIn(line, 'alpha', flagged?.[1] ?? 1),
    isAdditive: line.renderstyle === 'add',
  };
}

/** `across` is the room that the slab ends at, whose own slabs may cover this side. */
function addSlabSide(site: Site, wall: Wall, room: Room, slab: Slab, across: Room): void {
  const { style } = slab;
  const control = site.map.sidedefOf(slab.lineId, FRONT);
  if (!style.hasSides || style.opacity <= 0 || !control) return;
  const [bottom, top] = [levelOf(wall, slab.bottom), levelOf(wall, slab.top)];
  let outlines = [cutOutline(cutOutline(partOutline(wall, 'middle'), top, -1), bottom, 1)];
  for (const other of across.slabs) {
    if (!covers(other, slab)) continue;
    outlines = outlines
      .flatMap((outline) => [
        cutOutline(outline, levelOf(wall, other.top), 1),
        cutOutline(outline, levelOf(wall, other.bottom), -1),
      ])
      .filter((outline) => outline.length > 0);
  }
  const name = style.sideTexture ? wall.sidedef[style.sideTexture] : control.texturemiddle;
  const isBlank = !name || site.skins.resources.isBlank(name);
  // Water often has no side texture on purpose.
  if (isBlank && (!style.isSolid || style.opacity < 1)) return;
  const skin = isBlank ? site.skins.missing() : site.skins.texture(name);
  const mapping = slabMapping(site.map, wall, slab, skin.picture);
  const target = codeOf({ kind: 'linedef', id: slab.lineId, side: FRONT, part: 'middle' });
  for (const outline of outlines) {
    addWallFace(site, room, wall, { outline, part: 'middle', skin, mapping, blend: style, target });
  }
}

/** Two bodies of water that meet show no wall between them. */
function covers({ style }: Slab, slab: Slab): boolean {
  return !style.isSolid && !slab.style.isSolid && style.hasPlanes;
}

/**
 * The games draw sky wherever a sky ceiling ends, and nothing behind it; but they do show tall
 * things past a line that has sky on both sides. So the sky is walls, never the ceiling itself.
 */
function addSkyWalls(site: Site, wall: Wall, room: Room): void {
  const { other } = wall;
  if (!room.hasSkyCeiling && !room.hasSkyFloor) return;
  const isShut =
    other && outlineBetween(levelOf(wall, other.floor), levelOf(wall, other.ceiling)).length === 0;
  if (room.hasSkyCeiling && (!other?.hasSkyCeiling || isShut)) {
    const edge = levelOf(wall, other?.hasSkyCeiling ? other.ceiling : room.ceiling);
    addSky(site, wall, room, outlineBetween(edge, [SKY_REACH, SKY_REACH]));
  }
  if (room.hasSkyFloor && (!other?.hasSkyFloor || isShut)) {
    const edge = levelOf(wall, other?.hasSkyFloor ? other.floor : room.floor);
    addSky(site, wall, room, outlineBetween([-SKY_REACH, -SKY_REACH], edge));
  }
}

function addSky(site: Site, wall: Wall, room: Room, outline: Outline): void {
  const skin = room.sky ? site.skins.sky([room.sky, site.sky.name]) : site.sky;
  const paint = { skin, lighting: FULL_LIGHT, opacity: 1, target: targetFor(wall, 'middle') };
  for (const point of outline) site.writers.sky.corner(paint, pointOn(wall, point), 0, 0);
  site.writers.sky.face();
}
