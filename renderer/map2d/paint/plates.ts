import { once, remembered } from '@shared/base/remembered';
import { theme, token } from '../../ui/theme';
import { cssOf, type Token } from '../colours';

const HEIGHT = 16;
const PADDING = 4;
const MOST_KEPT = 2000;

const plates = new Map<string, ImageBitmap>();
const workbench = once(() => {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No 2D canvas');
  return { canvas, context, family: token('--font') };
});

/** A label in device pixels. Hundreds may show at once, and copying one beats setting its text. */
export function plateOf(text: string, colour: Token): ImageBitmap {
  if (plates.size > MOST_KEPT) plates.clear();
  const name = `${theme.value} ${devicePixelRatio} ${colour} ${text}`;
  return remembered(plates, name, () => drawPlate(text, colour));
}

function drawPlate(text: string, colour: Token): ImageBitmap {
  const { canvas, context, family } = workbench();
  const ratio = devicePixelRatio;
  const font = `500 ${11 * ratio}px ${family}`;
  context.font = font;
  // Resizing a canvas also resets its context.
  canvas.width = Math.ceil(context.measureText(text).width + 2 * PADDING * ratio);
  canvas.height = Math.round(HEIGHT * ratio);
  Object.assign(context, { fillStyle: cssOf('map-background'), globalAlpha: 0.85 });
  context.roundRect(0, 0, canvas.width, canvas.height, 3 * ratio);
  context.fill();
  Object.assign(context, { font, fillStyle: cssOf(colour), globalAlpha: 1 });
  context.fillText(text, PADDING * ratio, 12 * ratio);
  return canvas.transferToImageBitmap();
}
