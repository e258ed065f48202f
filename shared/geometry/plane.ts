import type { Point } from '../base/elements';
import { rightness } from './predicates';

export interface Point3 extends Point {
  readonly z: number;
}

/** A floor or ceiling: z = z0 + slopeX·x + slopeY·y. */
export interface Plane {
  readonly slopeX: number;
  readonly slopeY: number;
  readonly z0: number;
}

export function heightAt(plane: Plane, { x, y }: Point): number {
  return plane.z0 + plane.slopeX * x + plane.slopeY * y;
}

export function levelPlane(z: number): Plane {
  return { slopeX: 0, slopeY: 0, z0: z };
}

export function isLevel(plane: Plane): boolean {
  return plane.slopeX === 0 && plane.slopeY === 0;
}

export function samePlane(a: Plane, b: Plane): boolean {
  return a.z0 === b.z0 && a.slopeX === b.slopeX && a.slopeY === b.slopeY;
}

export function tiltedPlane(through: Point3, slopeX: number, slopeY: number): Plane {
  return { slopeX, slopeY, z0: through.z - slopeX * through.x - slopeY * through.y };
}

/** Undefined where the three lie in a line on the map, so that the plane would stand on edge. */
export function planeThrough(a: Point3, b: Point3, c: Point3): Plane | undefined {
  const area = -rightness(a, b, c);
  if (area === 0) return undefined;
  const slopeX = ((b.z - a.z) * (c.y - a.y) - (c.z - a.z) * (b.y - a.y)) / area;
  const slopeY = ((c.z - a.z) * (b.x - a.x) - (b.z - a.z) * (c.x - a.x)) / area;
  return tiltedPlane(a, slopeX, slopeY);
}

/** 0 for a level plane. */
export function steepnessDegrees(plane: Plane): number {
  return (Math.atan(Math.hypot(plane.slopeX, plane.slopeY)) * 180) / Math.PI;
}

export function withZ({ x, y }: Point, z: number): Point3 {
  return { x, y, z };
}
