/** Pictures: no graphics card that we must run on takes a longer side. */
export const MAX_PICTURE_SIDE = 16384;
export const MAX_PICTURE_PIXELS = 4096 * 8192;
/** Patches in all the textures of one TEXTURE1, whose entries may overlap to count more. */
export const MAX_TEXTURE_PATCHES = 1_000_000;

/** Imported drawings: the file, its segments once blocks are expanded, and blocks within blocks. */
export const DRAWING_LIMITS = { bytes: 64 * 2 ** 20, segments: 250_000, nesting: 100 };
/** Imported terrain: a heightmap's longer side in pixels, and an OBJ file and its triangles. */
export const TERRAIN_LIMITS = { side: 4097, bytes: 128 * 2 ** 20, triangles: 2_500_000 };
