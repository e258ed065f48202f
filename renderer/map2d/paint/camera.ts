import type { Point } from '@shared/base/elements';
import { radians } from '@shared/geometry/measure';
import type { Painter } from '../painter';

const CONE_PIXELS = 38;
const CONE_DEGREES = [-40, -30, -20, -10, 0, 10, 20, 30, 40];

/** Where the 3D view looks from, and which way. */
export function paintCamera(painter: Painter, at: Point, angleDegrees: number): void {
  if (!painter.viewport.shows(at, CONE_PIXELS)) return;
  const reach = CONE_PIXELS / painter.viewport.scale;
  const rim = CONE_DEGREES.map((turn) => ({
    x: at.x + Math.cos(radians(angleDegrees + turn)) * reach,
    y: at.y + Math.sin(radians(angleDegrees + turn)) * reach,
  }));
  painter.fill([[at, ...rim]], { colour: 'map-camera', alpha: 0.22 });
  painter.path([rim[0], at, rim[rim.length - 1]], { colour: 'map-camera', alpha: 0.9 });
  painter.dot(at, 5, { colour: 'map-background' });
  painter.dot(at, 3.5, { colour: 'map-camera' });
}
