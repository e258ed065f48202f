import { NONE, type Box, type Point } from '../base/elements';
import type { ThingSpec } from '../games/game';
import { playerBody } from '../games/rules/look';
import { sectorAt } from '../geometry/locate';
import { bearingDegrees, radians } from '../geometry/measure';
import { heightAt, withZ, type Point3 } from '../geometry/plane';
import { planesOf } from '../geometry/planes';
import { boxOfPoints, centreOf } from '../map/boxes';
import type { MapDocument } from '../map/document';

/** The eye. Yaw is a thing's angle; pitch is positive looking up. */
export interface Camera extends Point3 {
  readonly yawDegrees: number;
  readonly pitchDegrees: number;
}

export interface Ray {
  readonly origin: Point3;
  readonly direction: Point3;
}

export function pointAlong({ origin, direction }: Ray, distance: number): Point3 {
  return {
    x: origin.x + direction.x * distance,
    y: origin.y + direction.y * distance,
    z: origin.z + direction.z * distance,
  };
}

export function rayBetween(origin: Point3, to: Point3): Ray {
  return { origin, direction: { x: to.x - origin.x, y: to.y - origin.y, z: to.z - origin.z } };
}

function dot(a: Point3, b: Point3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export const NEAREST_DEPTH = 4;

/** A camera and a picture's size in pixels. At 4:3 it sees the games' 90 degrees across. */
export class Lens {
  readonly ahead: Point3;
  readonly right: Point3;
  readonly up: Point3;
  /** The pixels that one unit covers at a depth of one unit. */
  readonly focalX: number;
  readonly focalY: number;

  constructor(
    readonly camera: Camera,
    readonly width: number,
    readonly height: number,
    stretch: number,
  ) {
    const [yaw, pitch] = [radians(camera.yawDegrees), radians(camera.pitchDegrees)];
    const [east, north, level, rise] = [
      Math.cos(yaw),
      Math.sin(yaw),
      Math.cos(pitch),
      Math.sin(pitch),
    ];
    this.ahead = { x: east * level, y: north * level, z: rise };
    this.right = { x: north, y: -east, z: 0 };
    this.up = { x: -east * rise, y: -north * rise, z: level };
    // A wider picture sees more to the sides; a narrower one gives up some of each direction.
    const classicWidth = (height * 4) / 3;
    this.focalX = Math.sqrt(Math.min(width, classicWidth) * classicWidth) / 2;
    this.focalY = this.focalX * stretch;
  }

  /** Its direction is one unit deep, so distances along it are depths. */
  rayThrough(pixel: Point): Ray {
    const { ahead, right, up } = this;
    const across = (pixel.x - this.width / 2) / this.focalX;
    const above = (this.height / 2 - pixel.y) / this.focalY;
    const along = (axis: keyof Point3): number =>
      ahead[axis] + right[axis] * across + up[axis] * above;
    return { origin: this.camera, direction: { x: along('x'), y: along('y'), z: along('z') } };
  }

  shows({ x, y }: Point, margin = 0): boolean {
    return x >= -margin && y >= -margin && x <= this.width + margin && y <= this.height + margin;
  }

  /** False only if nothing that stands within the box, however tall, can be in the picture. */
  maySee({ minX, minY, maxX, maxY }: Box): boolean {
    const { camera, ahead, right } = this;
    if (camera.pitchDegrees !== 0) return true;
    const spread = this.width / 2 / this.focalX;
    return [1, -1].every((side) => {
      const inwardX = ahead.x * spread + right.x * side;
      const inwardY = ahead.y * spread + right.y * side;
      const x = (inwardX > 0 ? maxX : minX) - camera.x;
      const y = (inwardY > 0 ? maxY : minY) - camera.y;
      return x * inwardX + y * inwardY >= 0;
    });
  }

  depthOf(point: Point3): number {
    return dot(rayBetween(this.camera, point).direction, this.ahead);
  }

  /** A point's pixel, with its depth as z. Undefined behind the camera. */
  project(point: Point3): Point3 | undefined {
    const { direction } = rayBetween(this.camera, point);
    const depth = dot(direction, this.ahead);
    if (depth < NEAREST_DEPTH) return undefined;
    return {
      x: this.width / 2 + (dot(direction, this.right) * this.focalX) / depth,
      y: this.height / 2 - (dot(direction, this.up) * this.focalY) / depth,
      z: depth,
    };
  }
}

/** The eye of a player who stands at a point, or undefined in the void. */
export function eyeAt(map: MapDocument, point: Point): Point3 | undefined {
  const sectorId = sectorAt(map, point);
  if (sectorId === NONE) return undefined;
  const { floor, ceiling } = planesOf(map).of(sectorId);
  const eye = heightAt(floor, point) + playerBody(map.game).eyeHeight;
  return withZ(point, Math.min(eye, heightAt(ceiling, point) - NEAREST_DEPTH));
}

/** Whether a point lies between some sector's floor and ceiling. */
export function isInsideMap(map: MapDocument, point: Point3): boolean {
  const sectorId = sectorAt(map, point);
  if (sectorId === NONE) return false;
  const { floor, ceiling } = planesOf(map).of(sectorId);
  return point.z >= heightAt(floor, point) && point.z <= heightAt(ceiling, point);
}

export function lookingAt(eye: Point3, target: Point3): Camera {
  const pitch = Math.atan2(target.z - eye.z, Math.hypot(target.x - eye.x, target.y - eye.y));
  const { x, y, z } = eye;
  return {
    x,
    y,
    z,
    yawDegrees: bearingDegrees(eye, target),
    pitchDegrees: (pitch * 180) / Math.PI,
  };
}

export function overview(box: Box, groundZ: number): Camera {
  const centre = withZ(centreOf(box), groundZ);
  const size = Math.max(box.maxX - box.minX, box.maxY - box.minY, 256);
  return lookingAt({ x: centre.x, y: centre.y - size * 0.9, z: groundZ + size * 0.7 }, centre);
}

/** From the first player's start, or else any start, or else from above. */
export function startingCamera(map: MapDocument): Camera {
  const specOf = (id: number): ThingSpec | undefined =>
    map.game.things.get(map.need('thing', id).type);
  const starts = map.ids('thing').filter((id) => specOf(id)?.role?.endsWith('start'));
  // Of several starts for one player, the last is the player and the rest are voodoo dolls.
  const startId = starts.findLast((id) => specOf(id)?.player === 1) ?? starts.at(0);
  if (startId === undefined) {
    const box = boxOfPoints(map.table('vertex')) ?? { minX: 0, minY: 0, maxX: 0, maxY: 0 };
    return overview(box, map.table('sector').find(Boolean)?.heightfloor ?? 0);
  }
  const { x, y, angle = 0 } = map.need('thing', startId);
  const placed = planesOf(map).thingZ(startId) + playerBody(map.game).eyeHeight;
  // A start that is sunk into the floor, or raised through the ceiling, spawns standing.
  const standing = eyeAt(map, { x, y })?.z ?? placed;
  const z = isInsideMap(map, { x, y, z: placed }) ? Math.max(placed, standing) : standing;
  return { x, y, z, yawDegrees: angle, pitchDegrees: 0 };
}
