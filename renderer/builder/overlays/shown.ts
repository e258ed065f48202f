import { ref } from 'vue';

export const OVERLAY_TITLES = { tree: 'Tree', blockmap: 'Blocks', reject: 'Sight' } as const;
export type OverlayKind = keyof typeof OVERLAY_TITLES;

/** The Build panel shows it, and takes it off the map when the panel goes out of view. */
export const shownOverlay = ref<OverlayKind>();
