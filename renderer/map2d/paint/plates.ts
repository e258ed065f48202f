import { once, remembered } from '@shared/base/remembered';
import { theme, token } from '../../ui/theme';
import { cssOf, type Token } from '../colours';

const HEIGHT = 16;
const PADDING = 4;
const MOST_KEPT = 2000;

/** A label in device pixels. */
interface Plate {
  readonly image: ImageBitmap;
  readonly width: number;
  readonly height: number;
}

const plates = new Map<Token, Map<string, Plate>>();
let keptLook = '';
const workbench = once(() => {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('No 2D canvas');
  return { canvas, context, family: token('--font') };
});

/** Hundreds of labels may show at once, and copying one beats setting its text. */
export function platesAt(ratio: number): (text: string, colour: Token) => Plate {
  const look = `${theme.value} ${ratio}`;
  if (look !== keptLook || [...plates.values()].some(({ size }) => size > MOST_KEPT))
    plates.clear();
  keptLook = look;
  return (text, colour) =>
    remembered(
      remembered(plates, colour, () => new Map<string, Plate>()),
      text,
      () => drawPlate(text, colour, ratio),
    );
}

function drawPlate(text: string, colour: Token, ratio: number): Plate {
  const { canvas, context, family } = workbench();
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
  return { width: canvas.width, height: canvas.height, image: canvas.transferToImageBitmap() };
}
