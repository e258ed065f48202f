import { remembered } from '@shared/base/remembered';
import { Vector3 } from 'three';

/** A theme token's name without its dashes, as in `map-wall`. */
export type Token = string;

/** The theme's colours as an element sees them. Make a new one when the theme changes. */
export class Colours {
  readonly font: string;
  private readonly known = new Map<Token, string>();

  constructor(private readonly host: HTMLElement) {
    this.font = getComputedStyle(host).fontFamily;
  }

  /** A CSS colour stands for itself. */
  css(token: Token): string {
    return /^#|\(/.test(token) ? token : remembered(this.known, token, () => this.resolve(token));
  }

  /** Red, green and blue from 0 to 1, not linearised: the map is painted as a page is. */
  rgb(token: Token): Vector3 {
    const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    if (!pixel) return new Vector3();
    pixel.fillStyle = this.css(token);
    pixel.fillRect(0, 0, 1, 1);
    const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
    return new Vector3(red, green, blue).divideScalar(255);
  }

  /** A token may use `light-dark()` or `color-mix()`, which only a real property works out. */
  private resolve(token: Token): string {
    const probe = this.host.appendChild(document.createElement('span'));
    probe.style.color = `var(--${token})`;
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color;
  }
}
