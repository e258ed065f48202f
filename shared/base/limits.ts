/** Pictures: no graphics card that we must run on takes a longer side. */
export const MAX_PICTURE_SIDE = 16384;
export const MAX_PICTURE_PIXELS = 4096 * 8192;
/** Patches in all the textures of one TEXTURE1, whose entries may overlap to count more. */
export const MAX_TEXTURE_PATCHES = 1_000_000;
