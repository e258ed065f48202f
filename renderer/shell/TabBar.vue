<script setup lang="ts">
import { File, Map as MapIcon, X } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import CommandButton from '../commands/CommandButton.vue';
import { useWorkspace, type Tab } from '../workspace/workspace';

const workspace = useWorkspace();
const strip = useTemplateRef('strip');

function nameOf({ archive, mapKey, lumpId }: Tab): string {
  if (lumpId !== undefined) return archive.lump(lumpId)?.name.split('/').at(-1) ?? '';
  return archive.maps.find((map) => map.key === mapKey)?.name ?? '';
}

function hasNamesake(tab: Tab): boolean {
  const name = nameOf(tab);
  return workspace.tabs.some((other) => other.archive !== tab.archive && nameOf(other) === name);
}

function isUnsaved({ archive, mapKey }: Tab): boolean {
  void archive.revision.value;
  return mapKey !== undefined && archive.document.isMapUnsaved(mapKey);
}

/** The same list for as long as it is right, so that an edit does not redraw the tabs. */
const unsavedTabs = computed((before?: Tab[]) => {
  const now = workspace.tabs.filter(isUnsaved);
  return before?.length === now.length && now.every((tab) => before.includes(tab)) ? before : now;
});

watch(
  () => workspace.activeTab,
  () => {
    // Scrolling forces a layout, which a lone tab has no need of.
    if (workspace.tabs.length < 2) return;
    strip.value?.querySelector('[aria-selected=true]')?.scrollIntoView({ inline: 'nearest' });
  },
  { flush: 'post' },
);

/** Otherwise the button takes the focus, which is what ends an entry in a field. */
function leaveKeysToStroke(event: MouseEvent, tab: Tab): void {
  if (workspace.mapOf(tab)?.hasStroke()) event.preventDefault();
}
</script>

<template>
  <div class="bar">
    <div
      ref="strip"
      class="tabs grow"
      role="tablist"
      @wheel.passive="strip?.scrollBy($event.deltaY, 0)"
    >
      <div
        v-for="tab in workspace.tabs"
        :key="`${tab.archive.id} ${tab.mapKey} ${tab.lumpId}`"
        class="tab row"
        :class="{ preview: tab === workspace.previewTab }"
        role="tab"
        tabindex="0"
        :aria-selected="tab === workspace.activeTab"
        :data-tip="`${nameOf(tab)} in ${tab.archive.name}`"
        @click="workspace.activate(tab)"
        @keydown.enter.self.prevent="workspace.activate(tab)"
        @dblclick="tab === workspace.previewTab && (workspace.previewTab = undefined)"
        @auxclick.middle="workspace.dismissTab(tab)"
      >
        <component :is="tab.mapKey === undefined ? File : MapIcon" />
        <span class="ellipsis">{{ nameOf(tab) }}</span>
        <small v-if="hasNamesake(tab)" class="faint ellipsis">{{ tab.archive.name }}</small>
        <span v-if="unsavedTabs.includes(tab)" class="unsaved" role="img" aria-label="Unsaved" />
        <button
          class="quiet"
          :aria-label="`Close ${nameOf(tab)}`"
          @mousedown="leaveKeysToStroke($event, tab)"
          @click.stop="workspace.dismissTab(tab)"
        >
          <X />
        </button>
      </div>
    </div>
    <div class="tools row">
      <CommandButton id="edit.undo" />
      <CommandButton id="edit.redo" />
      <CommandButton id="file.save" />
      <span class="divider" />
      <CommandButton id="help.palette" />
    </div>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  flex: none;
  height: var(--bar-height);
  box-shadow: inset 0 -1px var(--border);
}

.tabs {
  display: flex;
  overflow-x: auto;
  scrollbar-width: none;
}

.tab {
  flex: none;
  max-width: 220px;
  padding: 0 4px 0 12px;
  border-right: 1px solid var(--border);
  color: var(--text-muted);
}

.tab[aria-selected='true'] {
  background: var(--panel);
  color: var(--text);
  box-shadow: inset 0 2px var(--accent);
}

.preview {
  font-style: italic;
}

.preview .ellipsis {
  padding-right: 2px;
}

.tab button {
  height: 20px;
  padding: 0 2px;
}

.tab:not(:hover, :focus-within, [aria-selected='true']) button {
  opacity: 0;
}

.tools {
  gap: 2px;
  padding: 0 6px;
}
</style>
