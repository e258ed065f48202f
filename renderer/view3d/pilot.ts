import { wrappedDegrees } from '@shared/base/angles';
import type { Point } from '@shared/base/elements';
import { playerBody } from '@shared/games/rules/look';
import { clamp, radians } from '@shared/geometry/measure';
import { withZ } from '@shared/geometry/plane';
import { eyeAt, isInsideMap, Lens, startingCamera, type Camera } from '@shared/scene/camera';
import { Walker } from '@shared/scene/walk';
import type { OpenMap } from '../workspace/openMap';
import { flySpeed, invertsLook, isWalking, moveKeys } from './settings';

/** By their places on the keyboard: ahead, left, back, right, up, down. */
const KEYS = {
  WASD: ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'Space', 'KeyZ'],
  ESDF: ['KeyE', 'KeyS', 'KeyD', 'KeyF', 'Space', 'KeyZ'],
};
const DEGREES_PER_PIXEL = 0.22;
/** Doom's walk, in units a second. Its run is twice this. */
const WALK_SPEED = 291;
const LONGEST_STEP_SECONDS = 0.25;

/** Moves a map's camera: flying, or walking in a player's body. */
export class Pilot {
  isHurrying = false;
  private readonly held = new Set<string>();
  private walker: Walker | undefined;
  /** Where the walker left the camera. If it is found elsewhere, something else has moved it. */
  private walkedTo: Camera | undefined;
  private lastMs = 0;

  constructor(private readonly map: OpenMap) {}

  get camera(): Camera {
    return (this.map.camera.value ??= startingCamera(this.map.document));
  }

  get isMoving(): boolean {
    return this.held.size > 0 || Boolean(this.walker?.isFalling);
  }

  get stoppedBy(): string | undefined {
    return this.walker?.stoppedBy;
  }

  /** Says whether the key is one that moves. */
  press(code: string): boolean {
    if (!KEYS[moveKeys.value].includes(code)) return false;
    if (this.held.has(code)) return true;
    this.advance();
    this.held.add(code);
    if (code === 'Space') this.walker?.jump();
    return true;
  }

  /** A tap that falls between two slow frames still moves for as long as it lasted. */
  release(code: string): void {
    if (this.held.has(code)) this.advance();
    this.held.delete(code);
  }

  releaseAll(): void {
    this.held.clear();
  }

  turn(byPixels: Point): void {
    const { camera } = this;
    const rise = byPixels.y * DEGREES_PER_PIXEL * (invertsLook.value ? 1 : -1);
    this.map.camera.value = {
      ...camera,
      yawDegrees: wrappedDegrees(camera.yawDegrees - byPixels.x * DEGREES_PER_PIXEL),
      pitchDegrees: clamp(camera.pitchDegrees + rise, -89.9, 89.9),
    };
  }

  /** Slides along the view's own three axes, in map units. */
  fly(forward: number, rightward: number, upward: number, rise = 0): void {
    const { camera } = this;
    const { ahead, right, up } = new Lens(camera, 1, 1, 1);
    const [x, y, z] = (['x', 'y', 'z'] as const).map(
      (axis) => camera[axis] + ahead[axis] * forward + right[axis] * rightward + up[axis] * upward,
    );
    this.map.camera.value = { ...camera, x, y, z: z + rise };
  }

  /** Moves by the keys and by gravity, for the time since it last did. */
  advance(): void {
    const nowMs = performance.now();
    const seconds = Math.min((nowMs - this.lastMs) / 1000, LONGEST_STEP_SECONDS);
    const wasMoving = this.isMoving;
    this.lastMs = nowMs;
    const [ahead, left, back, right, up, down] = KEYS[moveKeys.value].map((code) =>
      Number(this.held.has(code)),
    );
    const pace = (this.isHurrying ? 2 : 1) / (Math.hypot(ahead - back, right - left) || 1);
    if (isWalking.value) {
      const units = WALK_SPEED * seconds * pace;
      return this.walk((ahead - back) * units, (right - left) * units, wasMoving ? seconds : 0);
    }
    this.walker = undefined;
    const units = flySpeed.value * seconds * pace;
    if (wasMoving) this.fly((ahead - back) * units, (right - left) * units, 0, (up - down) * units);
  }

  private walk(forward: number, rightward: number, seconds: number): void {
    const { camera } = this;
    const isWhereLeft = (['x', 'y', 'z'] as const).every(
      (axis) => camera[axis] === this.walkedTo?.[axis],
    );
    if (!this.walker || !isWhereLeft) this.walker = this.land(camera);
    const [east, north] = [
      Math.cos(radians(camera.yawDegrees)),
      Math.sin(radians(camera.yawDegrees)),
    ];
    this.walker.move(
      { x: east * forward + north * rightward, y: north * forward - east * rightward },
      seconds,
    );
    const { x, y, z } = this.walker.eye;
    this.walkedTo = { ...camera, x, y, z };
    if (x !== camera.x || y !== camera.y || z !== camera.z) this.map.camera.value = this.walkedTo;
  }

  /** A camera that is outside the map comes down on the floor below it, or else at the start. */
  private land(camera: Camera): Walker {
    const { document } = this.map;
    const eye = isInsideMap(document, camera)
      ? camera
      : (eyeAt(document, camera) ?? startingCamera(document));
    return new Walker(document, withZ(eye, eye.z - playerBody(document.game).eyeHeight));
  }
}
