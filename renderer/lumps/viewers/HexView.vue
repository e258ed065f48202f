<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { viewOf } from '@shared/base/bytes';
import VirtualRows from '../../ui/VirtualRows.vue';
import type { ByteRange } from './source';

const props = defineProps<{ data: Uint8Array; marked?: ByteRange }>();

const ROW_BYTES = 16;

const list = useTemplateRef('list');
const range = ref(props.marked);

const hex = (value: number, digits: number): string =>
  value.toString(16).toUpperCase().padStart(digits, '0');

function cellsOf(row: number): { at: number; digits: string; glyph: string; classes: object }[] {
  const { offset = 0, count = 0 } = range.value ?? {};
  return [...props.data.subarray(row * ROW_BYTES, (row + 1) * ROW_BYTES)].map((byte, i) => {
    const at = row * ROW_BYTES + i;
    const glyph = byte >= 32 && byte < 127 ? String.fromCharCode(byte) : '·';
    return {
      at,
      digits: hex(byte, 2),
      glyph,
      classes: { faint: byte === 0, marked: at >= offset && at < offset + count },
    };
  });
}

/** The marked bytes as little-endian numbers. */
const reading = computed(() => {
  if (!range.value) return 'Click a byte to read the numbers that start there.';
  const { offset } = range.value;
  const view = viewOf(props.data.subarray(offset));
  const parts = [`Offset ${offset}`];
  if (view.byteLength >= 1) parts.push(`byte ${view.getUint8(0)}`);
  if (view.byteLength >= 2) parts.push(`16-bit ${view.getInt16(0, true)}`);
  if (view.byteLength >= 4) parts.push(`32-bit ${view.getInt32(0, true)}`);
  return parts.join(' · ');
});

function revealRange(): void {
  if (range.value)
    list.value?.reveal(Math.floor(range.value.offset / ROW_BYTES), { centred: true });
}

function goTo(event: Event): void {
  const offset = Number((event.target as HTMLInputElement).value);
  if (!Number.isInteger(offset) || offset < 0) return;
  range.value = { offset: Math.min(offset, props.data.length - 1), count: 1 };
  revealRange();
}

watch(list, revealRange, { flush: 'post' });
</script>

<template>
  <p v-if="data.length === 0" class="empty">This lump has no bytes.</p>
  <div v-else class="column grow">
    <div class="toolbar">
      <input
        class="mono"
        aria-label="Go to offset"
        placeholder="Go to 4096 or 0x1000"
        @keydown.enter="goTo"
      />
      <span class="reading muted figures selectable">{{ reading }}</span>
    </div>
    <VirtualRows
      ref="list"
      class="hex grow mono"
      tabindex="0"
      aria-label="Bytes"
      :count="Math.ceil(data.length / ROW_BYTES)"
      :row-height="20"
    >
      <template #default="{ index }">
        <div class="line">
          <span class="faint">{{ hex(index * ROW_BYTES, 8) }}</span>
          <span v-for="part in ['digits', 'glyph'] as const" :key="part" :class="part">
            <span
              v-for="(cell, i) in cellsOf(index)"
              :key="i"
              :class="cell.classes"
              @click="range = { offset: cell.at, count: 1 }"
              >{{ cell[part] }}</span
            >
          </span>
        </div>
      </template>
    </VirtualRows>
  </div>
</template>

<style scoped>
.reading {
  margin-left: 10px;
}

.line {
  display: flex;
  gap: 2ch;
  padding-left: 12px;
  line-height: 20px;
  white-space: pre;
}

.digits {
  display: grid;
  grid-template-columns: repeat(16, 3ch);
  text-align: center;
}

.digits > :nth-child(4n + 5) {
  box-shadow: -1px 0 var(--border);
}

.marked {
  background: var(--selected);
  color: var(--accent-text);
}
</style>
