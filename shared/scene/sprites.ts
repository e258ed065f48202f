import { wrappedDegrees } from '../base/angles';
import { NONE, type Point, type Thing } from '../base/elements';
import { remembered } from '../base/remembered';
import type { ThingRole, ThingSpec } from '../games/game';
import { sectorAt } from '../geometry/locate';
import { bearingDegrees, radians } from '../geometry/measure';
import { withZ, type Point3 } from '../geometry/plane';
import { planesOf } from '../geometry/planes';
import { sameFields, type MapDiff } from '../map/diff';
import { numberIn } from '../map/fields';
import type { Camera } from './camera';
import { FULL_LIGHT, multiplied, type Lighting } from './lighting';
import { ALMOST_ONE, codeOf, MeshWriter, QUAD_CORNERS, type Mesh } from './mesh';
import { lightingAt, type Rooms } from './rooms';
import { litAt } from './site';
import type { Skin, Skins } from './skins';

interface Standing {
  readonly id: number;
  readonly thing: Thing;
  readonly spec: ThingSpec | undefined;
  readonly feet: Point3;
  readonly sectorId: number;
  readonly lighting: Lighting;
}

/** Past this a sprite covers only a few pixels. */
const FARTHEST = 8192;
/** The other players' starts would crowd the view from the first one's. */
const NEAREST_START = 112;
/** Nearer than this, a marker shrinks so as not to grow on screen. */
const FULL_SIZE_MARKER = 320;
const UNSEEN_ROLES: readonly (ThingRole | undefined)[] = ['marker', 'teleport-destination'];

/** 1 is the thing's front and 5 its back. */
export function rotationSeen(bearingToThing: number, facingDegrees: number): number {
  return 1 + Math.floor(wrappedDegrees(bearingToThing - facingDegrees + 202.5) / 45);
}

/** Where a map's things stand, and their faces as turned to a camera. */
export class Sprites {
  private readonly standing = new Map<number, Standing>();
  /** The ids of the things in each sector, with those in the void under NONE. */
  private readonly bySector = new Map<number, Set<number>>();
  private readonly stale = new Set<number>();
  private readonly writer = new MeshWriter();
  private faced: { camera: Camera; isExact: boolean; mesh: Mesh } | undefined;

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
      for (const sectorId of [NONE, ...changedSectors]) {
        for (const id of this.bySector.get(sectorId) ?? []) this.stale.add(id);
      }
    }
    for (const id of this.stale) this.place(rooms, id);
    this.stale.clear();
  }

  /**
   * The games draw a sprite's lowest rows over the floor, which a depth buffer would cut off, so
   * unless `isExact` they are lifted clear of it. An exact view also leaves out what play hides.
   * It is the same mesh until the camera or a thing changes.
   */
  facing(camera: Camera, isExact: boolean): Mesh {
    if (this.faced?.camera !== camera || this.faced.isExact !== isExact)
      this.faced = { camera, isExact, mesh: this.face(camera, isExact) };
    return this.faced.mesh;
  }

  private face(camera: Camera, isExact: boolean): Mesh {
    const yaw = radians(camera.yawDegrees);
    const ahead = { x: Math.cos(yaw), y: Math.sin(yaw) };
    for (const standing of this.standing.values()) {
      const { thing, spec, feet } = standing;
      const [dx, dy, dz] = [feet.x - camera.x, feet.y - camera.y, feet.z - camera.z];
      const range = Math.sqrt(dx * dx + dy * dy + dz * dz);
      const isBehind = dx * ahead.x + dy * ahead.y < -Math.abs(dz) * 2;
      const isStart = spec?.role?.endsWith('start');
      if (isBehind || range > FARTHEST || (isStart && range < NEAREST_START)) continue;
      const rotation = rotationSeen(bearingDegrees(camera, feet), thing.angle ?? 0);
      const skin = this.skins.thing(spec, rotation);
      const isMarker = skin.status !== 'found';
      if (isExact && (isMarker || isStart || UNSEEN_ROLES.includes(spec?.role))) continue;
      const size = isMarker ? Math.min(1, range / FULL_SIZE_MARKER) : 1;
      this.addFace(standing, skin, ahead, size, !isExact && !spec?.hangs);
    }
    return this.writer.take();
  }

  private addFace(
    standing: Standing,
    skin: Skin,
    ahead: Point,
    size: number,
    clearsFloor: boolean,
  ): void {
    const { id, thing, feet } = standing;
    const { width, height, left, top, scaleX = 1, scaleY = 1 } = skin.picture;
    const unitsX = (size * sizeFactor(thing, 'scalex')) / scaleX;
    const unitsY = (size * sizeFactor(thing, 'scaley')) / scaleY;
    const highest = clearsFloor ? Math.max(top, height) : top;
    const lighting = skin.status === 'found' ? standing.lighting : FULL_LIGHT;
    const paint = { skin, lighting, opacity: 1, target: codeOf({ kind: 'thing', id }) };
    for (const [u, v] of QUAD_CORNERS) {
      const across = (u * width - left) * unitsX;
      const z = feet.z + (highest - v * height) * unitsY;
      const at = { x: feet.x + ahead.y * across, y: feet.y - ahead.x * across, z };
      this.writer.corner(paint, at, u, thing.flip ? ALMOST_ONE - v : v);
    }
    this.writer.face(unitsX * unitsY < 0);
  }

  private place(rooms: Rooms, id: number): void {
    const [was, is] = [this.standing.get(id), standingOf(rooms, id)];
    if (!was || !is || !looksTheSame(was, is)) this.faced = undefined;
    if (was) this.bySector.get(was.sectorId)?.delete(id);
    if (!is) return void this.standing.delete(id);
    this.standing.set(id, is);
    remembered(this.bySector, is.sectorId, () => new Set()).add(id);
  }
}

function standingOf(rooms: Rooms, id: number): Standing | undefined {
  const { map } = rooms;
  const thing = map.get('thing', id);
  if (!thing) return undefined;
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
  return { id, thing, spec: map.game.things.get(thing.type), feet, sectorId, lighting };
}

function looksTheSame(a: Standing, b: Standing): boolean {
  return (
    a.thing === b.thing && a.feet.z === b.feet.z && sameFields({ ...a.lighting }, { ...b.lighting })
  );
}

function sizeFactor(thing: Thing, axis: 'scalex' | 'scaley'): number {
  return (
    (numberIn(thing, axis) || numberIn(thing, 'scale') || 1) * (numberIn(thing, 'mobjscale') || 1)
  );
}
