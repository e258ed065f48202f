import { NONE, type Box, type Point } from '../base/elements';
import { nearestLinedef, sectorAt } from '../geometry/locate';
import { clamp, radians } from '../geometry/measure';
import { heightAt, withZ } from '../geometry/plane';
import { planesOf } from '../geometry/planes';
import { centreOf } from '../map/boxes';
import type { MapDocument } from '../map/document';
import { eyeAt, lookingAt, overview, pointAlong, rayBetween, type Camera } from './camera';
import { pick } from './pick';
import type { Scene } from './scene';

const TURNS_DEGREES = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];
const DISTANCE_SHARES = [1, 0.6, 0.3, 0.15];
const LARGEST_ROOM = 1536;

/** The floor's height at a point, or for a point in the void, at the sector beside it. */
export function groundAt(map: MapDocument, point: Point): number {
  const within = sectorAt(map, point);
  const sectorId = within === NONE ? map.sectorOf(nearestLinedef(map, point, 256), 0) : within;
  return sectorId === NONE ? 0 : heightAt(planesOf(map).floor(sectorId), point);
}

/** Distances and turns to try, the best first. A wall is better seen close up than from behind. */
function stancesFor(isOneSided: boolean): (readonly [share: number, turn: number])[] {
  const all = DISTANCE_SHARES.flatMap((share) =>
    TURNS_DEGREES.map((turn) => [share, turn] as const),
  );
  const isBehind = (turn: number): number => Number(isOneSided && Math.abs(turn) >= 90);
  return all.sort(([, a], [, b]) => isBehind(a) - isBehind(b));
}

/** A place to stand with a clear view of a box, facing as nearly as it can the way that it did. */
export function vantageOf(scene: Scene, box: Box, yawDegrees: number, isOneSided = false): Camera {
  const { map } = scene;
  scene.buildMore();
  const centre = centreOf(box);
  const target = withZ(centre, groundAt(map, centre) + 24);
  const size = Math.max(box.maxX - box.minX, box.maxY - box.minY);
  for (const [share, turn] of size > LARGEST_ROOM ? [] : stancesFor(isOneSided)) {
    const [away, heading] = [clamp(size, 192, 768) * share, radians(yawDegrees + turn)];
    const eye = eyeAt(map, {
      x: centre.x - Math.cos(heading) * away,
      y: centre.y - Math.sin(heading) * away,
    });
    if (!eye) continue;
    // Faces are seen from one side only, so the way must be clear in both directions.
    const near = pointAlong(rayBetween(eye, target), 0.95);
    const isHidden = [rayBetween(eye, near), rayBetween(near, eye)].some((ray) =>
      pick(scene, ray, undefined, 1),
    );
    if (!isHidden) return lookingAt(eye, target);
  }
  return overview(box, target.z);
}
