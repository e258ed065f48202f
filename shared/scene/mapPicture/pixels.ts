import { clamp, distanceToSegment } from '../../geometry/measure';
import type { Sketch } from './sketch';

class Canvas {
  readonly rgba: Uint8ClampedArray;
  colour = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.rgba = new Uint8ClampedArray(width * height * 4).fill(255);
  }

  fill(): void {
    for (let y = 0; y < this.height; y++) this.row(y, 0, this.width, () => 1);
  }

  triangle(corners: readonly number[]): void {
    const ys = [corners[1], corners[3], corners[5]];
    this.rows(Math.min(...ys), Math.max(...ys), (y) => {
      const crossings: number[] = [];
      for (let i = 0; i < 6; i += 2) {
        const [ax, ay] = [corners[i], corners[i + 1]];
        const [bx, by] = [corners[(i + 2) % 6], corners[(i + 3) % 6]];
        if (ay <= y + 0.5 === by <= y + 0.5) continue;
        crossings.push(ax + ((bx - ax) * (y + 0.5 - ay)) / (by - ay));
      }
      this.row(y, Math.min(...crossings), Math.max(...crossings), () => 1);
    });
  }

  /** A line with round ends, which is a disc if it has no length. */
  stroke([ax, ay, bx, by]: readonly number[], radius: number): void {
    const [a, b, reach] = [{ x: ax, y: ay }, { x: bx, y: by }, radius + 1];
    const xAt = (y: number, level: number): number =>
      ay === by ? level : ax + (bx - ax) * clamp((y - ay) / (by - ay), 0, 1);
    this.rows(Math.min(ay, by) - reach, Math.max(ay, by) + reach, (y) => {
      const [from, to] = [xAt(y - reach, ax), xAt(y + 1 + reach, bx)];
      this.row(y, Math.min(from, to) - reach, Math.max(from, to) + reach, (x) => {
        const gap = distanceToSegment(a, b, { x: x + 0.5, y: y + 0.5 });
        return clamp(radius + 0.5 - gap, 0, Math.min(1, 2 * radius));
      });
    });
  }

  private rows(top: number, bottom: number, paint: (y: number) => void): void {
    const end = Math.min(this.height, bottom);
    for (let y = Math.max(0, Math.floor(top)); y < end; y++) paint(y);
  }

  private row(y: number, left: number, right: number, cover: (x: number) => number): void {
    const { rgba, colour } = this;
    const end = Math.min(this.width, Math.round(right));
    for (let x = Math.max(0, Math.round(left)); x < end; x++) {
      const at = (y * this.width + x) * 4;
      const share = cover(x);
      rgba[at] += ((colour >> 16) - rgba[at]) * share;
      rgba[at + 1] += (((colour >> 8) & 255) - rgba[at + 1]) * share;
      rgba[at + 2] += ((colour & 255) - rgba[at + 2]) * share;
    }
  }
}

/** Draws a sketch with no window: opaque RGBA, in rows from the top. */
export function sketchToPixels(sketch: Sketch): Uint8ClampedArray {
  const canvas = new Canvas(sketch.width, sketch.height);
  canvas.colour = sketch.background;
  canvas.fill();
  for (const { shape, colour, lineWidth, numbers } of sketch.layers) {
    canvas.colour = colour;
    for (let at = 0; at < numbers.length;) {
      const take = (count: number): number[] => numbers.slice(at, (at += count));
      if (shape === 'triangle') canvas.triangle(take(6));
      else if (shape === 'line') canvas.stroke(take(4), lineWidth / 2);
      else {
        const [x, y, radius] = take(3);
        canvas.stroke([x, y, x, y], radius);
      }
    }
  }
  return canvas.rgba;
}
