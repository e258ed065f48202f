import type { Palette } from '@shared/assets/palette';

/** 0xRRGGBB as CSS and people write it. */
export function hexColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0').toUpperCase()}`;
}

export function colourAt(palette: Palette, index: number): number {
  return (palette[3 * index] << 16) | (palette[3 * index + 1] << 8) | palette[3 * index + 2];
}
