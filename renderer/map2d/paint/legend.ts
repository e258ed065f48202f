import { cssOf } from '../colours';
import { HEIGHT_COLOURS } from '../look';
import type { Painter } from '../painter';

const BAR = { fromRight: 62, top: 15, width: 8, height: 96 };
const MARGIN = 7;
const PLATE_WIDTH = 62;

/** Says which heights the height view's colours stand for. */
export function paintHeightLegend(painter: Painter, low: number, high: number): void {
  const { context, viewport } = painter;
  const left = viewport.width - BAR.fromRight;
  const { top } = BAR;
  const bottom = top + BAR.height;
  context.globalAlpha = 1;
  context.fillStyle = cssOf('map-background');
  context.beginPath();
  context.roundRect(left - MARGIN, top - MARGIN, PLATE_WIDTH, BAR.height + 2 * MARGIN, MARGIN);
  context.fill();
  const ramp = context.createLinearGradient(0, bottom, 0, top);
  HEIGHT_COLOURS.forEach((rgb, index) => ramp.addColorStop(index / 2, `rgb(${rgb.join()})`));
  context.globalAlpha = 0.6;
  context.fillStyle = ramp;
  context.fillRect(left, top, BAR.width, BAR.height);
  const x = left + BAR.width + 22;
  painter.label(viewport.toMap({ x, y: top + 6 }), high.toFixed());
  painter.label(viewport.toMap({ x, y: bottom - 6 }), low.toFixed());
}
