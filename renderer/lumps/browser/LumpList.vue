<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import VirtualRows from '../../ui/VirtualRows.vue';
import { useWorkspace } from '../../workspace/workspace';
import { drop, dropTarget } from './dropping';
import { isTile, lineOf, linesOf, ROW_PIXELS, TILE_PIXELS } from './grid';
import LumpRow from './LumpRow.vue';
import { lumpIdOf, pressKey } from './navigation';
import {
  chooseLumps,
  chosen,
  chosenIndices,
  chosenRows,
  grouping,
  isFiltering,
  nameFilter,
  positionOf,
  rows,
  showsGrid,
  typeFilter,
  type Row,
} from './state';

const workspace = useWorkspace();
const list = useTemplateRef('list');
const columns = computed(() =>
  Math.max(1, Math.floor(((list.value?.size.width ?? 0) - 8) / TILE_PIXELS.width)),
);
const lines = computed(() => (showsGrid.value ? linesOf(rows.value, columns.value) : undefined));

function lineAt(index: number): Row[] {
  const starts = lines.value?.starts;
  return starts ? rows.value.slice(starts[index], starts[index + 1]) : [];
}

function revealCursor(): void {
  const position = positionOf(chosen.value?.cursor);
  if (position >= 0) list.value?.reveal(lines.value ? lineOf(lines.value, position) : position);
}

// The list follows the tab in front, unless that lump is already part of the selection.
watch(
  () => workspace.activeTab,
  (tab) => {
    const id = tab?.lumpId ?? tab?.archive.maps.find(({ key }) => key === tab.mapKey)?.lumpId;
    if (!tab || id === undefined) return;
    const isShown = chosenIndices.value.some(
      (index) => tab.archive.archive.lumps[index]?.id === id,
    );
    if (!isShown) chooseLumps(tab.archive, new Set([id]));
  },
);
// What was found by a filter, or selected in another grouping, stays in sight.
watch([isFiltering, grouping, chosenRows], ([filters, groups], [filtered, grouped, before]) => {
  if (filters || (!filtered && groups === grouped) || before.length === 0) return;
  chooseLumps(before[0].open, new Set(before.flatMap((row) => lumpIdOf(row) ?? [])));
});
watch([nameFilter, typeFilter], () => list.value?.reveal(0));
watch([chosen, showsGrid], revealCursor, { flush: 'post' });
defineExpose({ focus: () => list.value?.focus() });
</script>

<template>
  <VirtualRows
    ref="list"
    class="list grow"
    role="tree"
    tabindex="0"
    aria-label="Lumps"
    aria-multiselectable="true"
    aria-activedescendant="lump-cursor"
    :style="{ '--columns': columns }"
    :count="lines ? lines.starts.length - 1 : rows.length"
    :row-height="ROW_PIXELS"
    :tops="lines?.tops"
    :overscan="lines ? 0 : 1"
    @keydown="pressKey($event, lines)"
    @dragleave="dropTarget = undefined"
    @drop="drop"
  >
    <template #default="{ index }">
      <LumpRow v-if="!lines" :row="rows[index]" />
      <div v-else-if="isTile(lineAt(index)[0])" class="tiles">
        <LumpRow v-for="(row, column) in lineAt(index)" :key="column" :row tile />
      </div>
      <LumpRow v-else :row="lineAt(index)[0]" />
    </template>
    <template #after>
      <p v-if="(nameFilter || typeFilter) && !rows.some((row) => row.entry)" class="empty">
        No lump matches.
      </p>
    </template>
  </VirtualRows>
</template>

<style scoped>
.list {
  overflow-x: hidden;
  contain: strict;
  outline: none;
}

.list:focus-visible .cursor {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  height: 100%;
  padding: 1px 4px;
}
</style>
