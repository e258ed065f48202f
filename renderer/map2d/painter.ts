import type { Point } from '@shared/base/elements';
import { distance } from '@shared/geometry/measure';
import { cssOf, type Token } from './colours';
import { platesAt } from './paint/plates';
import type { Viewport } from './viewport';

export interface Ink {
  readonly colour: Token;
  readonly alpha?: number;
  /** In pixels, like every size that does not say otherwise. */
  readonly width?: number;
  readonly dashed?: boolean;
}

export type Segment = readonly [Point, Point];

const ARROWHEAD_PIXELS = 9;

/** Paints over the map. Points are in map coordinates; widths and marks keep their screen size. */
export class Painter {
  /** Read once, since each read is a call into the browser. */
  private readonly ratio = devicePixelRatio;
  private readonly plateOf = platesAt(this.ratio);

  constructor(
    /** Set up in CSS pixels, for what the methods here do not cover. */
    readonly context: CanvasRenderingContext2D,
    readonly viewport: Viewport,
  ) {
    context.lineJoin = 'round';
    context.lineCap = 'round';
  }

  lines(segments: Iterable<Segment>, ink: Ink): void {
    this.begin(ink);
    for (const segment of segments) this.trace(segment);
    this.context.stroke();
  }

  path(points: readonly Point[], ink: Ink): void {
    this.begin(ink);
    this.trace(points);
    this.context.stroke();
  }

  outline(points: readonly Point[], ink: Ink): void {
    this.path([...points, ...points.slice(0, 1)], ink);
  }

  /** A loop inside another is a hole. */
  fill(loops: Iterable<readonly Point[]>, ink: Ink): void {
    this.begin(ink);
    for (const loop of loops) this.trace(loop);
    this.context.fill('evenodd');
  }

  /** Takes x and y for each corner, as `sectorTriangles` gives them. */
  triangles(corners: ArrayLike<number>, ink: Ink): void {
    this.begin(ink);
    for (let i = 0; i < corners.length; i += 6) {
      this.trace([0, 2, 4].map((at) => ({ x: corners[i + at], y: corners[i + at + 1] })));
    }
    this.context.fill();
  }

  dot(at: Point, radiusPixels: number, ink: Ink): void {
    this.circle(at, radiusPixels, ink);
    this.context.fill();
  }

  ring(at: Point, radiusPixels: number, ink: Ink): void {
    this.circle(at, radiusPixels, ink);
    this.context.stroke();
  }

  arrow(from: Point, to: Point, ink: Ink): void {
    const length = distance(from, to);
    if (length === 0) return;
    const size = Math.min(ARROWHEAD_PIXELS / this.viewport.scale / length, 0.6);
    const back = { x: (from.x - to.x) * size, y: (from.y - to.y) * size };
    const neck = { x: to.x + back.x, y: to.y + back.y };
    const barb = (side: number): Point => ({
      x: neck.x + back.y * side,
      y: neck.y - back.x * side,
    });
    this.path([from, neck], ink);
    this.fill([[to, barb(0.45), barb(-0.45)]], ink);
  }

  /** Text on a small plate, centred on `at` and then moved by `offset` pixels. */
  label(at: Point, text: string, colour: Token = 'text', offset: Point = { x: 0, y: 0 }): void {
    const { x, y } = this.viewport.toScreen(at);
    const { ratio, context } = this;
    const { image, width, height } = this.plateOf(text, colour);
    const left = Math.round((x + offset.x) * ratio - width / 2);
    const top = Math.round((y + offset.y) * ratio - height / 2);
    context.globalAlpha = 1;
    context.drawImage(image, left / ratio, top / ratio, width / ratio, height / ratio);
  }

  private circle(at: Point, radiusPixels: number, ink: Ink): void {
    const { x, y } = this.onPixel(at);
    this.begin(ink);
    this.context.arc(x, y, radiusPixels, 0, 2 * Math.PI);
  }

  private begin({ colour, alpha = 1, width = 1, dashed }: Ink): void {
    const { context } = this;
    context.strokeStyle = context.fillStyle = cssOf(colour);
    context.globalAlpha = alpha;
    context.lineWidth = width;
    context.setLineDash(dashed ? [4, 4] : []);
    context.beginPath();
  }

  private trace(points: readonly Point[]): void {
    points.forEach((point, index) => {
      const { x, y } = this.onPixel(point);
      if (index === 0) this.context.moveTo(x, y);
      else this.context.lineTo(x, y);
    });
  }

  /** The middle of the device pixel, as the map's own lines have it, so that both are sharp. */
  private onPixel(point: Point): Point {
    const { x, y } = this.viewport.toScreen(point);
    const middle = (value: number): number =>
      (Math.floor(value * this.ratio + 0.01) + 0.5) / this.ratio;
    return { x: middle(x), y: middle(y) };
  }
}
