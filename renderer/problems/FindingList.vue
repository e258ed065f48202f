<script setup lang="ts">
import { computed, ref, shallowReactive, useTemplateRef } from 'vue';
import type { Finding } from '@shared/checks/finding';
import { clamp } from '@shared/geometry/measure';
import VirtualRows from '../ui/VirtualRows.vue';
import type { OpenMap } from '../workspace/openMap';
import FindingRow from './FindingRow.vue';
import { keyOf } from './fixing';
import { rowsOf, type Row } from './rows';

const ROW_PIXELS = 24;

const props = defineProps<{ map: OpenMap; findings: readonly Finding[]; areIgnored: boolean }>();

const list = useTemplateRef('list');
const folding = shallowReactive(new Map<string, boolean>());
const rows = computed(() => rowsOf(props.findings, folding));
/** By name, as every check makes new rows. */
const chosenName = ref<string>();

function nameOf({ kind, findings, isOpen }: Row): string {
  return isOpen === undefined ? keyOf(findings[0]) : kind;
}

function choose(row: Row): void {
  chosenName.value = nameOf(row);
  if (row.isOpen !== undefined) return;
  // Otherwise a long group would fold up as soon as one more of its kind appeared.
  folding.set(row.kind, true);
  const [{ elements, at, angle }] = row.findings;
  props.map.reveal(elements, at ?? undefined, angle);
}

function click(row: Row): void {
  choose(row);
  if (row.isOpen !== undefined) folding.set(row.kind, !row.isOpen);
}

function chosenIndex(): number {
  return rows.value.findIndex((row) => nameOf(row) === chosenName.value);
}

function step(by: number): void {
  const index = clamp(chosenIndex() + by, 0, rows.value.length - 1);
  choose(rows.value[index]);
  list.value?.reveal(index);
}

function fold(isOpen: boolean): void {
  const row: Row | undefined = rows.value[chosenIndex()];
  if (!row) return;
  folding.set(row.kind, isOpen);
  if (!isOpen) chosenName.value = row.kind;
}
</script>

<template>
  <VirtualRows
    ref="list"
    v-slot="{ index }"
    class="list grow"
    role="tree"
    aria-label="Problems"
    tabindex="0"
    :count="rows.length"
    :row-height="ROW_PIXELS"
    @keydown.down.prevent="step(1)"
    @keydown.up.prevent="step(-1)"
    @keydown.left.prevent="fold(false)"
    @keydown.right.prevent="fold(true)"
  >
    <FindingRow
      :map
      :row="rows[index]"
      :is-ignored="areIgnored"
      :aria-selected="nameOf(rows[index]) === chosenName"
      @click="click(rows[index])"
    />
  </VirtualRows>
</template>
