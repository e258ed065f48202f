import type { Point } from '@shared/base/elements';
import type { Point3 } from '@shared/geometry/plane';
import { NEAREST_DEPTH, pointAlong, rayBetween, type Lens } from '@shared/scene/camera';
import { FULL_LIGHT } from '@shared/scene/lighting';
import { QUAD_CORNERS, type MeshWriter } from '@shared/scene/mesh';
import type { Skins } from '@shared/scene/skins';
import type { MarkShape } from '@shared/scene/standIns';

export interface MarkStyle {
  readonly colour: number;
  /** A dot's diameter, or a line's width. */
  readonly pixels: number;
  /** It shows through walls. */
  readonly isOnTop?: boolean;
}

/** Marks lie on surfaces, so they come this share of the way nearer, to be clear of them. */
const LIFT = { dot: 0.07, line: 0.02 };
const LEAST_DEPTH = NEAREST_DEPTH * 1.5;

/** They outlast a frame, since their arrays cost more to make than to fill. */
export interface MarkWriters {
  readonly inScene: MeshWriter;
  readonly onTop: MeshWriter;
}

/** Dots and lines of a fixed size on screen, for one frame. */
export class Marks {
  constructor(
    readonly lens: Lens,
    private readonly skins: Skins,
    private readonly writers: MarkWriters,
  ) {}

  dot(at: Point3, shape: MarkShape, style: MarkStyle): void {
    const pixel = this.lens.project(at);
    const radius = style.pixels / 2;
    if (!pixel || !this.lens.shows(pixel, radius)) return;
    const corners = QUAD_CORNERS.map(([u, v]) => ({
      x: pixel.x + (u ? radius : -radius),
      y: pixel.y + (v ? radius : -radius),
      z: pixel.z * (1 - LIFT.dot),
    }));
    this.quad(corners, shape, style);
  }

  line(from: Point3, to: Point3, style: MarkStyle): void {
    const [a, b] = [this.inFront(from, to), this.inFront(to, from)];
    if (a && b)
      this.strip({ ...a, z: a.z * (1 - LIFT.line) }, { ...b, z: b.z * (1 - LIFT.line) }, style);
  }

  /** A line between two pixels. */
  screenLine(from: Point, to: Point, style: MarkStyle): void {
    this.strip({ ...from, z: 64 }, { ...to, z: 64 }, { ...style, isOnTop: true });
  }

  /** The pixel and depth of a line's end, drawn in along the line if it is behind the camera. */
  private inFront(end: Point3, other: Point3): Point3 | undefined {
    const [depth, otherDepth] = [this.lens.depthOf(end), this.lens.depthOf(other)];
    if (depth < LEAST_DEPTH && otherDepth < LEAST_DEPTH) return undefined;
    const share = depth < LEAST_DEPTH ? (LEAST_DEPTH - depth) / (otherDepth - depth) : 0;
    return this.lens.project(pointAlong(rayBetween(end, other), share));
  }

  private strip(a: Point3, b: Point3, style: MarkStyle): void {
    const scale = style.pixels / 2 / (Math.hypot(b.x - a.x, b.y - a.y) || 1);
    const [acrossX, acrossY] = [(a.y - b.y) * scale, (b.x - a.x) * scale];
    const beside = (end: Point3, sign: number): Point3 => ({
      x: end.x + acrossX * sign,
      y: end.y + acrossY * sign,
      z: end.z,
    });
    this.quad([beside(a, 1), beside(b, 1), beside(b, -1), beside(a, -1)], 'blank', style);
  }

  private quad(pixels: readonly Point3[], shape: MarkShape, style: MarkStyle): void {
    const writer = style.isOnTop ? this.writers.onTop : this.writers.inScene;
    const paint = { skin: this.skins.mark(shape), lighting: FULL_LIGHT, opacity: 1, target: 0 };
    QUAD_CORNERS.forEach(([u, v], i) => {
      const point = pointAlong(this.lens.rayThrough(pixels[i]), pixels[i].z);
      writer.corner(paint, point, u, v, style.colour);
    });
    writer.face();
  }
}
