<script setup lang="ts">
import { Binary, MapPin } from '@lucide/vue';
import { computed, onActivated, ref, useTemplateRef } from 'vue';
import { counted } from '@shared/base/elements';
import { clamp } from '@shared/geometry/measure';
import type { LumpTable } from '@shared/workshop/tables/table';
import VirtualRows from '../../ui/VirtualRows.vue';
import NumberField from '../parts/NumberField.vue';
import { showOnMap, usePane } from './source';

const props = defineProps<{ tables: readonly LumpTable[] }>();
const { source, showBytes } = usePane();

const SAMPLED_ROWS = 60;
const WIDEST_CHARACTERS = 48;

const list = useTemplateRef('list');
const tableAt = ref(0);
const cursor = ref(0);
const table = computed(() => props.tables.at(tableAt.value));
const current = computed(() =>
  table.value && cursor.value < table.value.rowCount ? table.value.row(cursor.value) : undefined,
);

/** Widths come from a sample of the rows, since decoding them all could take long. */
const columns = computed(() => {
  if (!table.value) return [];
  const { headings, rowCount } = table.value;
  const length = Math.min(rowCount, SAMPLED_ROWS);
  const sample = Array.from(
    { length },
    (_, i) => table.value?.row(Math.ceil(((i + 1) * rowCount) / length) - 1).cells ?? [],
  );
  return headings.map((heading, at) => ({
    heading,
    isNumeric:
      sample.every((cells) => /^[-\d.°]+$|^none$/.test(String(cells[at]))) &&
      sample.some((cells) => cells[at] !== '-'),
    characters: Math.min(
      WIDEST_CHARACTERS,
      Math.max(6, heading.length, ...sample.map((cells) => String(cells[at]).length)),
    ),
  }));
});
const gridStyle = computed(() => ({
  gridTemplateColumns: `8ch ${columns.value.map(({ characters }) => `${characters + 3}ch`).join(' ')} auto`,
}));

function goTo(row: number, centred = false): void {
  cursor.value = clamp(row, 0, (table.value?.rowCount ?? 1) - 1);
  list.value?.reveal(cursor.value, { centred });
}

function showTable(at: number): void {
  tableAt.value = at;
  goTo(0);
}

async function showPlace(): Promise<void> {
  if (current.value?.place) await showOnMap(source.value, current.value.place);
}

onActivated(() => goTo(cursor.value, true));
</script>

<template>
  <p v-if="!table || (tables.length === 1 && table.rowCount === 0)" class="empty">
    This lump has no records.
  </p>
  <div v-else class="column grow">
    <div class="toolbar">
      <template v-if="tables.length > 1">
        <button
          v-for="(each, at) in tables"
          :key="at"
          class="quiet"
          :aria-pressed="at === tableAt"
          @click="showTable(at)"
        >
          {{ each.title }}
        </button>
        <span class="divider" />
      </template>
      <span class="muted">Row</span>
      <NumberField
        label="Row"
        :value="cursor"
        :min="0"
        :max="table.rowCount"
        @commit="goTo($event, true)"
      />
      <span class="muted grow">of {{ counted(table.rowCount, 'record') }}</span>
      <button :disabled="!current?.bytes" @click="current?.bytes && showBytes(current.bytes)">
        <Binary />Show bytes
      </button>
      <button v-if="current?.place" @click="showPlace"><MapPin />Show on map</button>
    </div>
    <VirtualRows
      ref="list"
      class="grow mono"
      role="grid"
      tabindex="0"
      :aria-label="table.title"
      :aria-rowcount="table.rowCount"
      :count="table.rowCount"
      :row-height="22"
      @keydown.down.prevent="goTo(cursor + 1)"
      @keydown.up.prevent="goTo(cursor - 1)"
      @keydown.enter.prevent="showPlace"
    >
      <template #header>
        <div class="cells head muted" role="row" :style="gridStyle">
          <span class="number" role="columnheader">#</span>
          <span
            v-for="{ heading, isNumeric } in columns"
            :key="heading"
            :class="{ number: isNumeric }"
            role="columnheader"
            >{{ heading }}</span
          >
        </div>
      </template>
      <template #default="{ index }">
        <div
          v-for="row in [table.row(index)]"
          :key="row.bytes && 0"
          class="item cells"
          :class="{ remarked: row.remark }"
          role="row"
          :style="gridStyle"
          :aria-selected="index === cursor"
          @click="cursor = index"
          @dblclick="showPlace"
        >
          <span class="number faint" role="rowheader">{{ index }}</span>
          <span
            v-for="(cell, at) in row.cells"
            :key="at"
            class="ellipsis"
            :class="{ number: columns[at].isNumeric }"
            role="gridcell"
            :data-tip="
              String(cell).length > columns[at].characters ? String(cell).slice(0, 2000) : undefined
            "
            >{{ cell }}</span
          >
          <span class="remark">{{ row.remark }}</span>
        </div>
      </template>
    </VirtualRows>
  </div>
</template>

<style scoped>
.toolbar {
  gap: 6px;
  padding-left: 10px;
}

.cells,
.cells.item {
  display: grid;
  gap: 0;
  align-items: center;
  justify-content: stretch;
  min-width: max-content;
  height: 100%;
  min-height: 22px;
  padding: 0;
  white-space: nowrap;
}

.cells > span {
  padding: 0 1ch;
}

.head {
  border-bottom: 1px solid var(--border);
  background: var(--panel);
}

.number {
  text-align: right;
}

.remarked {
  color: var(--note);
}

.remark {
  font-family: var(--font);
}
</style>
