import { NONE, type Thing } from '../base/elements';
import type { ThingSpec } from '../games/game';
import { sectorAt } from '../geometry/locate';
import { bearingDegrees, radians } from '../geometry/measure';
import { withZ, type Point3 } from '../geometry/plane';
import { planesOf } from '../geometry/planes';
import type { MapDiff } from '../map/diff';
import { numberIn } from '../map/fields';
import type { Camera } from './camera';
import { FULL_LIGHT, multiplied, type Lighting } from './lighting';
import { codeOf, MeshWriter, type Mesh } from './mesh';
import { lightingAt, type Rooms } from './rooms';
import { litAt } from './site';
import type { Skins } from './skins';

interface Standing {
  readonly thing: Thing;
  readonly spec: ThingSpec | undefined;
  readonly feet: Point3;
  readonly sectorId: number;
  readonly lighting: Lighting;
}

/** Past this a sprite covers a few pixels; within the other, the camera stands inside it. */
const FARTHEST = 8192;
const NEAREST = 12;

/** 1 is the thing's front and 5 its back. */
export function rotationSeen(bearingToThing: number, facingDegrees: number): number {
  return 1 + Math.floor(((((bearingToThing - facingDegrees + 202.5) % 360) + 360) % 360) / 45);
}

/** Where a map's things stand, and their faces as turned to a camera. */
export class Sprites {
  private readonly standing = new Map<number, Standing>();
  private readonly stale = new Set<number>();
  private readonly writer = new MeshWriter();

  constructor(
    rooms: Rooms,
    private readonly skins: Skins,
  ) {
    rooms.map.each('thing', (_, id) => this.place(rooms, id));
  }

  get isStale(): boolean {
    return this.stale.size > 0;
  }

  note(diff: MapDiff): void {
    for (const id of diff.thing.keys()) this.stale.add(id);
  }

  update(rooms: Rooms, changedSectors: ReadonlySet<number>): void {
    if (changedSectors.size > 0) {
      for (const [id, { sectorId }] of this.standing) {
        if (sectorId === NONE || changedSectors.has(sectorId)) this.stale.add(id);
      }
    }
    for (const id of this.stale) this.place(rooms, id);
    this.stale.clear();
  }

  /**
   * The games draw a sprite's lowest rows over the floor, which a depth buffer would cut off, so
   * unless `isExact` they are lifted clear of it. An exact view also leaves out what play hides.
   */
  facing(camera: Camera, isExact: boolean): Mesh {
    const [aheadX, aheadY] = [
      Math.cos(radians(camera.yawDegrees)),
      Math.sin(radians(camera.yawDegrees)),
    ];
    for (const [id, standing] of this.standing) {
      const { thing, spec, feet } = standing;
      const [dx, dy, dz] = [feet.x - camera.x, feet.y - camera.y, feet.z - camera.z];
      const range = Math.sqrt(dx * dx + dy * dy);
      const isBehind = dx * aheadX + dy * aheadY < -Math.abs(dz) * 2;
      if (range > FARTHEST || isBehind || (range < NEAREST && Math.abs(dz) < 64)) continue;
      const skin = this.skins.thing(
        spec,
        rotationSeen(bearingDegrees(camera, feet), thing.angle ?? 0),
      );
      if (isExact && (skin.status !== 'found' || /marker|start|destination/.test(spec?.role ?? '')))
        continue;

      const { width, height, left, top, scaleX = 1, scaleY = 1 } = skin.picture;
      const unitsX = sizeFactor(thing, 'scalex') / scaleX;
      const unitsY = sizeFactor(thing, 'scaley') / scaleY;
      const isLifted = !isExact && !spec?.hangs && top < height;
      const [lowest, highest] = isLifted ? [0, height] : [top - height, top];
      const isFlipped = Boolean(thing.flip);
      const lighting = skin.status === 'found' ? standing.lighting : FULL_LIGHT;
      const paint = { skin, lighting, opacity: 1, target: codeOf({ kind: 'thing', id }) };
      for (const [u, v] of CORNERS) {
        const across = (u * width - left) * unitsX;
        const z = feet.z + (v ? lowest : highest) * unitsY;
        const at = { x: feet.x + aheadY * across, y: feet.y - aheadX * across, z };
        this.writer.corner(paint, at, u * EDGE, (isFlipped ? 1 - v : v) * EDGE);
      }
      this.writer.face(unitsX * unitsY < 0);
    }
    return this.writer.take();
  }

  private place(rooms: Rooms, id: number): void {
    const { map } = rooms;
    const thing = map.get('thing', id);
    if (!thing) return void this.standing.delete(id);
    const sectorId = sectorAt(map, thing);
    const feet = withZ(thing, planesOf(map).thingZ(id, sectorId));
    let lighting = FULL_LIGHT;
    if (sectorId !== NONE) {
      const room = rooms.of(sectorId);
      const light = lightingAt(room, feet);
      lighting = {
        ...litAt(map, light, light.level),
        tint: multiplied(light.tint, room.tints.things),
      };
    }
    this.standing.set(id, {
      thing,
      spec: map.game.things.get(thing.type),
      feet,
      sectorId,
      lighting,
    });
  }
}

const CORNERS = [[0, 1], [1, 1], [1, 0], [0, 0]] as const; // prettier-ignore
/** Just short of 1, or the last row and column would wrap round to the first. */
const EDGE = 0.9999;

function sizeFactor(thing: Thing, axis: 'scalex' | 'scaley'): number {
  return (
    (numberIn(thing, axis) || numberIn(thing, 'scale') || 1) * (numberIn(thing, 'mobjscale') || 1)
  );
}
