/** Turns an outline on a wall into faces, one for each band of light that it passes through. */
import type { Blend } from '../games/rules/controls';
import { lookRules } from '../games/rules/look';
import { clamp } from '../geometry/measure';
import type { WallMapping } from '../geometry/pegging';
import type { Point3 } from '../geometry/plane';
import { plainHeight } from '../geometry/slopes/own';
import {
  cutOutline,
  heightOn,
  levelOf,
  type Outline,
  type Wall,
  type WallPoint,
} from '../geometry/walls';
import type { WallPart } from '../map/selection';
import { mixed, multiplied, sunShade, wallLevel, WHITE, type Lighting } from './lighting';
import type { Room } from './rooms';
import { litAt, signedOpacity, writerFor, type Site } from './site';
import type { Skin } from './skins';

interface WallFace {
  readonly outline: Outline;
  readonly part: WallPart;
  readonly skin: Skin;
  readonly mapping: WallMapping;
  readonly blend: Blend;
  readonly target: number;
}

export function pointOn({ start, end }: Wall, { along, z }: WallPoint): Point3 {
  // Written so that both ends come out exactly, or walls and floors would part by a hair.
  const rest = 1 - along;
  return { x: start.x * rest + end.x * along, y: start.y * rest + end.y * along, z };
}

export function addWallFace(site: Site, room: Room, wall: Wall, face: WallFace): void {
  let { outline } = face;
  let { lighting } = room;
  for (const band of room.bands) {
    const top = levelOf(wall, band.top);
    addLitFace(site, room, wall, { ...face, outline: cutOutline(outline, top, 1) }, lighting);
    outline = cutOutline(outline, top, -1);
    lighting = band.lighting;
  }
  addLitFace(site, room, wall, outline === face.outline ? face : { ...face, outline }, lighting);
}

function addLitFace(site: Site, room: Room, wall: Wall, face: WallFace, light: Lighting): void {
  if (face.outline.length === 0) return;
  const { skin, mapping, blend, target } = face;
  const lighting = litAt(site.map, light, wallLevel(wall, face.part, light));
  const paint = { skin, lighting, opacity: signedOpacity(blend), target };
  const writer = writerFor(site, blend);
  const { width, height } = skin.picture;
  const { start, end } = wall;
  const shade = skin.status === 'stand-in' ? sunShade(end.y - start.y, start.x - end.x, 0) : WHITE;
  const ownTint = multiplied(light.tint, shade);
  for (const point of face.outline) {
    const column = (mapping.shiftX + point.along * wall.length) * mapping.scaleX;
    const row = (heightOn(mapping.top, point.along) - point.z) * mapping.scaleY;
    const tint = multiplied(ownTint, tintAt(room, wall, face, point.z));
    writer.corner(paint, pointOn(wall, point), column / width, row / height, tint);
  }
  writer.face();
}

/** Doom 64 and GZDoom shade a wall from one colour at the ceiling to another at the floor. */
function tintAt({ tints, sector }: Room, wall: Wall, face: WallFace, z: number): number {
  const { line } = wall;
  if (!line.gradient && lookRules(wall.game).colouring === 'doom64') return tints.things;
  if (tints.wallTop === tints.wallBottom) return tints.wallTop;
  const spansPart = face.part !== 'middle' && line[`gradient${face.part}`];
  const heights = spansPart
    ? face.outline.map((point) => point.z)
    : [plainHeight(sector, 'floor'), plainHeight(sector, 'ceiling')];
  const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
  const share = clamp((z - bottom) / (top - bottom || 1), 0, 1);
  const isFlipped = line.gradientflip && face.part === 'top';
  return mixed(tints.wallBottom, tints.wallTop, isFlipped ? 1 - share : share);
}
