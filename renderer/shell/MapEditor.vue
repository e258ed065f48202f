<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue';
import { activePane, type Pane } from '../commands/command';
import CommandButton from '../commands/CommandButton.vue';
import { onWindow } from '../ui/events';
import ResizeHandle from '../ui/ResizeHandle.vue';
import type { OpenMap } from '../workspace/openMap';
import BottomPanel from './BottomPanel.vue';
import FeaturePlace from './FeaturePlace.vue';
import { layout, splitShare } from './layout';

const props = defineProps<{ map: OpenMap }>();
const views = useTemplateRef('views');
const widthPixels = ref(1000);

/** These keep the focus when the pointer strays over a view, until a key has ended the entry. */
const HOLDS_FOCUS = 'input:not([type=checkbox]), textarea, select:open, [role=menu], [role=menu] *';
let isEntryDone = false;
onWindow('keydown', (event) => (isEntryDone = ['Enter', 'Escape'].includes(event.key)), {
  capture: true,
});
onWindow('pointerdown', () => (isEntryDone = false), { capture: true });

/** As in Doom Builder, the keys go to the view under the pointer, but never in mid-drag. */
function follow(event: PointerEvent, pane: Pane): void {
  if (event.buttons !== 0 && event.type !== 'pointerdown') return;
  activePane.value = pane;
  const view = event.currentTarget as HTMLElement;
  const keepsFocus =
    event.type !== 'pointerdown' && !isEntryDone && document.activeElement?.matches(HOLDS_FOCUS);
  if (!keepsFocus && !view.contains(document.activeElement)) view.focus();
}

watch(
  [layout, () => props.map],
  () => {
    // Deleting a lump brings a map to the front, which the next Delete or Undo is not meant for.
    if (activePane.value === 'lumps' && document.activeElement?.closest('.browser-pane')) return;
    if (layout.value !== 'split') activePane.value = layout.value;
    else if (activePane.value === 'lumps') activePane.value = '2d';
  },
  { immediate: true },
);
</script>

<template>
  <div class="column grow">
    <div class="toolbar">
      <FeaturePlace name="modes" :map />
      <span class="grow" />
      <CommandButton id="view.layout-2d" />
      <CommandButton id="view.layout-split" />
      <CommandButton id="view.layout-3d" />
      <span class="divider" />
      <FeaturePlace name="actions" :map />
    </div>
    <div ref="views" class="views grow">
      <section
        v-if="layout !== '3d'"
        class="view"
        aria-label="2D view"
        tabindex="-1"
        :style="{ flexGrow: layout === 'split' ? splitShare : 1 }"
        @pointermove="follow($event, '2d')"
        @pointerdown.capture="follow($event, '2d')"
      >
        <FeaturePlace name="map2d" :map />
      </section>
      <ResizeHandle
        v-if="layout === 'split'"
        v-model="splitShare"
        label="Split between the views"
        axis="x"
        :min="0.15"
        :max="0.85"
        :per-pixel="1 / widthPixels"
        @pointerenter="widthPixels = views?.clientWidth ?? widthPixels"
      />
      <section
        v-if="layout !== '2d'"
        class="view"
        aria-label="3D view"
        tabindex="-1"
        :style="{ flexGrow: layout === 'split' ? 1 - splitShare : 1 }"
        @pointermove="follow($event, '3d')"
        @pointerdown.capture="follow($event, '3d')"
      >
        <FeaturePlace name="view3d" :map />
      </section>
    </div>
    <BottomPanel :map />
  </div>
</template>

<style scoped>
.views {
  display: flex;
}

/* A view fills this with `position: absolute; inset: 0`. */
.view {
  position: relative;
  flex: 1 1 0;
  min-width: 0;
  overflow: hidden;
  outline: none;
  background: var(--map-background);
}
</style>
