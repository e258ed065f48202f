<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, useTemplateRef } from 'vue';
import type { Change } from '@shared/exchange/compare/changes';
import { detailOf, subjectOf } from '@shared/exchange/compare/describe';
import { useWorkspace } from '../workspace/workspace';
import { isElementChange, type Comparison } from './comparison';
import { CHANGE_COLOURS } from './paintChanges';

const ROW_HEIGHT = 24;

const { comparison } = defineProps<{ comparison: Comparison }>();
const emit = defineEmits<{ shown: [] }>();
const list = useTemplateRef('list');
const changes = computed(() => comparison.changes.value);

const virtualizer = useVirtualizer(
  computed(() => ({
    count: changes.value.length,
    getScrollElement: () => list.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  })),
);
const rows = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .map(({ index, start }) => ({ index, start, change: changes.value[index] })),
);

async function show(change: Change): Promise<void> {
  const { open } = comparison;
  const entry = open.maps.find(({ name }) => name === change.map);
  if (change.kind === 'lump') {
    const lump = (entry ?? open.archive).lumps.findLast(({ name }) => name === change.name);
    if (!lump || !open.lump(lump.id)) return;
    useWorkspace().showLump(open, lump.id);
  } else if (entry) {
    const map = await useWorkspace().showMap(open, entry);
    if (!isElementChange(change)) return;
    const { kind, after, at } = change;
    if (after === undefined) map.reveal([], at);
    else map.reveal([{ kind, id: map.document.ids(kind)[after] }]);
  }
  emit('shown');
}
</script>

<template>
  <div ref="list" class="list grow">
    <p v-if="changes.length === 0" class="empty">Nothing differs from {{ comparison.title }}.</p>
    <div
      role="listbox"
      aria-label="Differences"
      :style="{ height: `${virtualizer.getTotalSize()}px` }"
    >
      <button
        v-for="{ index, start, change } in rows"
        :key="index"
        class="item"
        role="option"
        :style="{ top: `${start}px` }"
        @click="show(change)"
      >
        <span class="change" :style="{ color: `var(--${CHANGE_COLOURS[change.change]})` }">{{
          change.change
        }}</span>
        <span class="map faint ellipsis">{{ change.map }}</span>
        <span class="subject figures ellipsis">{{ subjectOf(change) }}</span>
        <span class="grow muted figures ellipsis" :data-tip="detailOf(change) || undefined">{{
          detailOf(change)
        }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.list {
  overflow: auto;
}

[role='listbox'] {
  position: relative;
}

.item {
  position: absolute;
}

.change,
.map {
  flex: none;
  width: 60px;
}

.change {
  font-weight: 600;
}

.subject {
  flex: none;
  width: 220px;
}
</style>
