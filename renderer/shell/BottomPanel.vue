<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue';
import { computed } from 'vue';
import ResizeHandle from '../ui/ResizeHandle.vue';
import type { OpenMap } from '../workspace/openMap';
import { allPanels, type Panel } from './features';
import { panelHeight, panelId, showPanel, showsPanel } from './layout';

const props = defineProps<{ map: OpenMap }>();
const panels = computed(() => allPanels().filter((panel) => panel.shown?.(props.map) ?? true));
const current = computed(
  () => panels.value.find((panel) => panel.id === panelId.value) ?? panels.value[0],
);

const isShown = (panel: Panel): boolean => showsPanel.value && panel === current.value;

function toggle(panel: Panel): void {
  if (isShown(panel)) showsPanel.value = false;
  else showPanel(panel.id);
}
</script>

<template>
  <ResizeHandle
    v-if="showsPanel"
    v-model="panelHeight"
    label="Panel height"
    axis="y"
    :min="90"
    :max="640"
    :per-pixel="-1"
  />
  <section class="panel column" :class="{ closed: !showsPanel }" aria-label="Bottom panel">
    <div class="strip row" role="tablist">
      <button
        v-for="panel in panels"
        :key="panel.id"
        class="quiet tab"
        role="tab"
        :aria-selected="isShown(panel)"
        @mousedown.prevent
        @click="toggle(panel)"
      >
        {{ panel.title }}
        <span
          v-if="panel.badge?.(map)"
          class="badge figures"
          :style="{ color: `var(--${panel.badge(map)?.tone})` }"
        >
          {{ panel.badge(map)?.text }}
        </span>
      </button>
      <span class="grow" />
      <button
        class="quiet"
        :aria-label="showsPanel ? 'Hide the panel' : 'Show the panel'"
        @click="showsPanel = !showsPanel"
      >
        <component :is="showsPanel ? ChevronDown : ChevronUp" />
      </button>
    </div>
    <div
      v-if="showsPanel"
      class="content column"
      role="tabpanel"
      :style="{ height: `${panelHeight}px` }"
    >
      <component :is="current.component" :map />
    </div>
  </section>
</template>

<style scoped>
.panel {
  flex: none;
  background: var(--panel);
}

.closed {
  border-top: 1px solid var(--border);
}

.strip {
  gap: 2px;
  height: 28px;
  padding: 0 6px;
}

button.tab {
  height: 100%;
  padding: 0 8px;
  border: 0;
  border-radius: 0;
}

button.tab[aria-selected='true'] {
  color: var(--text);
  box-shadow: inset 0 -2px var(--accent);
}

.badge {
  padding: 0 6px;
  border-radius: 8px;
  background: color-mix(in srgb, currentcolor 16%, transparent);
  font-size: var(--text-small);
  font-weight: 600;
}

.content {
  max-height: 55vh;
  overflow: auto;
  border-top: 1px solid var(--border);
}
</style>
