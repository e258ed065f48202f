<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { showMenu } from '../../ui/contextMenu';
import VirtualRows from '../../ui/VirtualRows.vue';
import { useWorkspace } from '../../workspace/workspace';
import { dragOver, drop, dropTarget, startDrag } from './dropping';
import { isTile, lineOf, linesOf, ROW_PIXELS, TILE_PIXELS } from './grid';
import LumpRow from './LumpRow.vue';
import { menuFor } from './menus';
import { clickRow, openRow, pressKey } from './navigation';
import {
  choose,
  chooseLumps,
  chosen,
  chosenIndices,
  isChosen,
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
const isTiled = (row?: Row): boolean => showsGrid.value && row !== undefined && isTile(row);

function lineAt(index: number): Row[] {
  const starts = lines.value?.starts;
  return starts ? rows.value.slice(starts[index], starts[index + 1]) : [rows.value[index]];
}

function revealCursor(): void {
  const position = positionOf(chosen.value?.cursor);
  if (position >= 0) list.value?.reveal(lines.value ? lineOf(lines.value, position) : position);
}

function showRowMenu(row: Row, event: MouseEvent): void {
  if (!isChosen(row)) choose(row);
  showMenu(event, menuFor(row));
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
watch([chosen, showsGrid], revealCursor, { flush: 'post' });
watch([nameFilter, typeFilter], () => list.value?.reveal(0));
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
    @drop="
      drop(
        $event,
        rows.findLast((row) => !row.entry),
      )
    "
  >
    <template #default="{ index }">
      <div :class="isTiled(lineAt(index)[0]) ? 'tiles' : 'line'">
        <LumpRow
          v-for="(row, column) in lineAt(index)"
          :key="column"
          :row
          :tile="isTiled(row)"
          :class="dropTarget?.row === row && (dropTarget.isBefore ? 'before' : 'after')"
          @click="clickRow(row, $event)"
          @dblclick="openRow(row)"
          @contextmenu="showRowMenu(row, $event)"
          @dragstart="startDrag(row, $event)"
          @dragover="dragOver(row, $event, isTiled(row))"
        />
      </div>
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

.line {
  height: 100%;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  height: 100%;
  padding: 1px 4px;
}

.line .before {
  box-shadow: inset 0 2px var(--accent);
}

.line .after {
  box-shadow: inset 0 -2px var(--accent);
}

.tiles .before {
  box-shadow: inset 2px 0 var(--accent);
}

.tiles .after {
  box-shadow: inset -2px 0 var(--accent);
}
</style>
