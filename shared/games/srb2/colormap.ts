import type { Fields, Sidedef } from '../../base/elements';

/** `#RRGGBB` and a letter for strength, or the letter alone for black. */
function colourIn(name = ''): [colour?: number, strength?: number] {
  const parts = /^#([\da-f]{6})([a-z])?|^#?([a-z])$/i.exec(name);
  if (!parts) return [];
  const [, digits = '0', after, alone] = parts;
  return [parseInt(digits, 16), parseInt(after ?? alone ?? 'Z', 36) - 10];
}

/** A binary map spells a colormap in a sidedef's texture names. These are UDMF's fields for it. */
export function colormapSpeltIn({ texturetop, texturemiddle, texturebottom }: Sidedef): Fields {
  const [lightcolor, lightalpha] = colourIn(texturetop);
  const [fadecolor, fadealpha] = colourIn(texturebottom);
  const [, flags = '0', start = '0', end = '31'] =
    /^#(\d)(\d\d)?(\d\d)?/.exec(texturemiddle ?? '') ?? [];
  return {
    lightcolor,
    lightalpha,
    fadecolor,
    fadealpha,
    fadestart: +start,
    fadeend: +end || 31,
    colormapfog: Boolean(+flags & 4),
    colormapfadesprites: Boolean(+flags & 1),
  };
}
