<script setup lang="ts">
import { computed } from 'vue';
import type { Change } from '@shared/exchange/compare/changes';
import { detailOf, subjectOf } from '@shared/exchange/compare/describe';
import VirtualRows from '../ui/VirtualRows.vue';
import { useWorkspace } from '../workspace/workspace';
import { isElementChange, type Comparison } from './comparison';
import { CHANGE_COLOURS } from './paintChanges';

const ROW_HEIGHT = 24;

const { comparison } = defineProps<{ comparison: Comparison }>();
const emit = defineEmits<{ shown: [] }>();
const changes = computed(() => comparison.changes.value);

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
  <p v-if="changes.length === 0" class="empty">Nothing differs from {{ comparison.title }}.</p>
  <VirtualRows
    v-else
    class="grow"
    role="listbox"
    aria-label="Differences"
    :count="changes.length"
    :row-height="ROW_HEIGHT"
  >
    <template #default="{ index }">
      <button class="item" role="option" @click="show(changes[index])">
        <span class="change" :style="{ color: `var(--${CHANGE_COLOURS[changes[index].change]})` }">
          {{ changes[index].change }}
        </span>
        <span class="map faint ellipsis">{{ changes[index].map }}</span>
        <span class="subject figures ellipsis">{{ subjectOf(changes[index]) }}</span>
        <span class="grow muted figures ellipsis" :data-tip="detailOf(changes[index]) || undefined">
          {{ detailOf(changes[index]) }}
        </span>
      </button>
    </template>
  </VirtualRows>
</template>

<style scoped>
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
