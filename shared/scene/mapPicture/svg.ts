import { escapeMarkup } from '../../base/markup';
import type { Layer, Sketch } from './sketch';

const NUMBERS_PER_SHAPE = { triangle: 6, line: 4, disc: 3 };

function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

function pathOf({ shape, colour, lineWidth, numbers }: Layer): string {
  const count = NUMBERS_PER_SHAPE[shape];
  const parts: string[] = [];
  for (let at = 0; at < numbers.length; at += count) {
    const own = numbers.slice(at, at + count).map((value) => Number(value.toFixed(2)));
    const [x, y, r] = own;
    const disc = (): string => `M${x} ${y}m${-r} 0a${r} ${r} 0 1 1 0 .01z`;
    parts.push(shape === 'disc' ? disc() : `M${own.join(' ')}`);
  }
  const paint =
    shape === 'line'
      ? `fill="none" stroke="${hex(colour)}" stroke-width="${lineWidth.toFixed(2)}"`
      : `fill="${hex(colour)}"`;
  return `<path ${paint} d="${parts.join('')}"/>`;
}

/** An `<svg>` element, fit for a file or a web page. `extra` is markup drawn on top, in pixels. */
export function sketchToSvg(sketch: Sketch, extra = ''): string {
  const { width, height } = sketch;
  const frame = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame} viewBox="0 0 ${width} ${height}" stroke-linecap="round">`,
    `<title>${escapeMarkup(sketch.title)}</title>`,
    `<rect ${frame} fill="${hex(sketch.background)}"/>`,
    ...sketch.layers.map(pathOf),
    `${extra}</svg>\n`,
  ].join('\n');
}
