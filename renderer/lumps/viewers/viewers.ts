import { defineAsyncComponent, type Component } from 'vue';
import type { View } from '@shared/workshop/contents';
import HexView from './HexView.vue';
import PictureView from './PictureView.vue';
import TableView from './TableView.vue';

function lazy(
  title: string,
  load: () => Promise<Component>,
): { title: string; component: Component } {
  return { title, component: defineAsyncComponent(load) };
}

/** A viewer's properties are what `decodeFor` gives for its view. */
export const VIEWERS: Record<View, { readonly title: string; readonly component: Component }> = {
  picture: { title: 'Picture', component: PictureView },
  table: { title: 'Table', component: TableView },
  hex: { title: 'Hex', component: HexView },
  sprite: lazy('Sprite', () => import('./SpriteView.vue')),
  palettes: lazy('Palettes', () => import('./PalettesView.vue')),
  colormap: lazy('Colours', () => import('./ColormapView.vue')),
  lights: lazy('Colours', () => import('./LightsView.vue')),
  screen: lazy('Screen', () => import('./TextScreenView.vue')),
  matrix: lazy('Matrix', () => import('./RejectView.vue')),
  map: lazy('Map', () => import('./MapSummary.vue')),
  lumps: lazy('Lumps', () => import('./InnerWad.vue')),
  sound: lazy('Sound', () => import('../sound/SoundView.vue')),
  music: lazy('Music', () => import('../sound/MusicView.vue')),
  text: lazy('Text', () => import('../text/TextView.vue')),
  textures: lazy('Textures', () => import('../textures/TextureEditor.vue')),
};
