import { remembered } from '@shared/base/remembered';
import { Color, LinearSRGBColorSpace, Vector3 } from 'three';
import { theme, token } from '../ui/theme';
import './colours.css';

/** A theme token's name without its dashes, as in `map-wall`. */
export type Token = string;

const known = new Map<string, string>();

/** A CSS colour stands for itself. */
export function cssOf(name: Token): string {
  if (/^#|\(/.test(name)) return name;
  return remembered(known, `${theme.value} ${name}`, () => token(`--${name}`));
}

/** Red, green and blue from 0 to 1, not linearised: the map is painted as a page is. */
export function rgbOf(name: Token): Vector3 {
  return new Vector3().setFromColor(new Color().setStyle(cssOf(name), LinearSRGBColorSpace));
}
