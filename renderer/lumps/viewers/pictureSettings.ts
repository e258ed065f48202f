/** How pictures are shown. It holds from one lump to the next, as when stepping through flats. */
import { ref, shallowReactive } from 'vue';
import type { Namespace } from '@shared/archive/namespaces';
import { fallbackPalette, type Palette } from '@shared/assets/palette';
import { Resources } from '@shared/assets/resources';
import { useWorkspace } from '../../workspace/workspace';

export interface PaletteChoice {
  readonly title: string;
  readonly palette: Palette;
}

export const paletteTitle = ref<string>();
export const tiledNamespaces = shallowReactive(new Set<Namespace>());

/** The game's palettes, then the first of each other archive that is open or lies underneath. */
export function paletteChoices(resources: Resources): PaletteChoice[] {
  const { palettes } = resources;
  const choices = palettes.map((palette, index) => ({ title: `Palette ${index}`, palette }));
  if (palettes[0] === fallbackPalette()) choices[0].title = 'Stand-in palette';
  for (const archive of [
    ...resources.archives,
    ...useWorkspace().archives.map((open) => open.archive),
  ]) {
    const { palette } = new Resources([archive]);
    const isNew =
      palette !== fallbackPalette() && !choices.some((choice) => choice.palette === palette);
    if (isNew) choices.push({ title: archive.name, palette });
  }
  return choices;
}
