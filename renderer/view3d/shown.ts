import { shallowRef } from 'vue';
import type { View } from './view';

/** The view that is on screen, for the commands that need more than its map. */
export const shownView = shallowRef<View>();
