<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { addOverlay, repaintOverlays } from '../map2d/overlay';
import type { OpenMap } from '../workspace/openMap';
import { entryOfMap } from './actions';
import { explain } from './overlays/explain';
import type { OverlayKind } from './overlays/shown';

const props = defineProps<{ map: OpenMap; kind: OverlayKind }>();

/**
 * The same list for as long as the lumps are, so that a change elsewhere does not restart a walk.
 */
const entry = computed<ReturnType<typeof entryOfMap>>((before) => {
  const now = entryOfMap(props.map);
  const isSame =
    before?.lumps.length === now?.lumps.length &&
    before?.lumps.every((lump, i) => lump === now?.lumps[i]);
  return isSame ? before : now;
});
const editor = computed(() => props.map.archive.document.openMaps.get(props.map.key));
const explanation = computed(
  () => entry.value && editor.value && explain(props.kind, entry.value, editor.value),
);
const isStale = computed(() => {
  void props.map.archive.revision.value;
  return editor.value?.isUnstored;
});

watchEffect((onCleanup) => {
  if (explanation.value) onCleanup(addOverlay(props.map.document, explanation.value));
});
watchEffect(() => {
  void explanation.value?.parts.value;
  repaintOverlays(props.map.document);
});
</script>

<template>
  <div v-if="explanation" class="guide toolbar" role="region" aria-label="Overlay">
    <button
      v-for="{ label, run } in explanation.steps?.value"
      :key="label"
      :disabled="!run"
      @mousedown.prevent
      @click="run"
    >
      {{ label }}
    </button>
    <span
      v-for="{ text, colour } in explanation.parts.value"
      :key="text"
      class="part row selectable figures"
    >
      <i v-if="colour" :style="{ background: `var(--${colour})` }" />{{ text }}
    </span>
    <span v-if="isStale" class="aside grow ellipsis stale"
      >Edited since these lumps were built.</span
    >
    <span v-else class="aside grow ellipsis faint">{{ explanation.hint }}</span>
  </div>
</template>

<style scoped>
.guide {
  gap: 4px;
  padding-right: 10px;
  background: var(--window);
}

.part {
  margin: 0 4px;
}

i {
  flex: none;
  width: 9px;
  height: 9px;
  border-radius: 2px;
}

.aside {
  text-align: right;
}

.stale {
  color: var(--warning);
}
</style>
