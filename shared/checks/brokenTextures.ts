/** Composite textures that lack a patch. */
import type { Resources } from '../assets/resources';
import { remembered } from '../base/remembered';

export interface BrokenTexture {
  readonly name: string;
  readonly patch: string;
  /** The patch's lump is there, but is no picture. */
  readonly isDamaged: boolean;
  readonly stopsGame: boolean;
}

/** It is in GZDoom's own archive, and mods use it as a patch that draws nothing. */
const EMPTY_SPRITE = 'TNT1A0';

const knownStopping = new WeakMap<Resources, BrokenTexture[]>();

/** The engines that read only the newest TEXTURE1 look up all of its patches as they start. */
export function texturesThatStop(resources: Resources): BrokenTexture[] {
  if (resources.rules.textureLists !== 'newest') return [];
  return remembered(knownStopping, resources, () =>
    resources.textureNames().flatMap((name) => {
      const patches = resources.sourceOf('texture', name)?.definition?.patches;
      const patch = patches?.find((each) => !resources.patchLump(each));
      return patch ? { name, patch: patch.name, isDamaged: false, stopsGame: true } : [];
    }),
  );
}

/** For a texture whose patch at `index` could not be drawn. */
export function brokenAt(
  resources: Resources,
  name: string,
  index: number,
): BrokenTexture | undefined {
  const patch = resources.sourceOf('texture', name)?.definition?.patches[index];
  if (!patch || (resources.game?.engine === 'zdoom' && patch.name.toUpperCase() === EMPTY_SPRITE))
    return undefined;
  const isDamaged = resources.patchLump(patch) !== undefined;
  // The other engines read more kinds of picture than we do.
  if (isDamaged && resources.rules.textureLists !== 'newest') return undefined;
  return { name, patch: patch.name, isDamaged, stopsGame: false };
}
