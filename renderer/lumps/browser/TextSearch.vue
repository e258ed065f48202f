<script setup lang="ts">
import { ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import type { Lump } from '@shared/archive/archive';
import { isCancellation } from '@shared/base/errors';
import { clamp } from '@shared/geometry/measure';
import { titleOfLump } from '@shared/workshop/listing';
import { searchLump, type TextMatch } from '@shared/workshop/search';
import VirtualRows from '../../ui/VirtualRows.vue';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import { inSlices } from '../parts/slices';
import { showLine } from '../viewers/requests';

interface Found extends TextMatch {
  readonly open: OpenArchive;
  readonly lump: Lump;
  readonly title: string;
}

const props = defineProps<{ wanted: string }>();

const MOST_FOUND = 2000;

const found = shallowRef<Found[]>([]);
const isSearching = ref(false);
const shownAt = ref(-1);
const list = useTemplateRef('list');

/** Shows the next result, or the one before, so that they can be gone through from the field. */
function step(by: 1 | -1): void {
  show(clamp(shownAt.value + by, 0, found.value.length - 1));
  list.value?.reveal(shownAt.value);
}

function show(index: number): void {
  const match = found.value.at(index);
  if (!match) return;
  shownAt.value = index;
  showLine(match.open, match.lump.id, match.line);
}

defineExpose({ step });
watch(
  () => props.wanted,
  () => (shownAt.value = -1),
);

watchEffect(async (onCleanup) => {
  const stop = new AbortController();
  onCleanup(() => stop.abort());
  const { wanted } = props;
  const searched = useWorkspace().archives.map((open) => ({ open, archive: open.archive }));
  const all: Found[] = [];
  isSearching.value = true;
  try {
    for (const { open, archive } of wanted ? searched : []) {
      const search = (index: number): void => {
        if (all.length >= MOST_FOUND) return;
        for (const match of searchLump(archive, index, wanted, MOST_FOUND - all.length)) {
          all.push({
            ...match,
            open,
            lump: archive.lumps[index],
            title: titleOfLump(archive, index),
          });
        }
      };
      await inSlices(archive.lumps.length, search, {
        signal: stop.signal,
        onProgress: () => (found.value = [...all]),
      });
    }
    found.value = all;
    isSearching.value = false;
  } catch (error) {
    if (!isCancellation(error)) throw error;
  }
});
</script>

<template>
  <p v-if="!wanted" class="empty">Type to search inside every text lump of the open archives.</p>
  <p v-else-if="found.length === 0" class="empty">
    {{ isSearching ? 'Searching…' : 'No text lump has that.' }}
  </p>
  <VirtualRows
    v-else
    ref="list"
    class="grow"
    role="listbox"
    aria-label="Results"
    :count="found.length"
    :row-height="40"
  >
    <template #default="{ index }">
      <button
        class="item"
        role="option"
        :aria-selected="index === shownAt"
        :data-tip="found[index].open.name"
        @click="show(index)"
      >
        <span class="row">
          <span class="grow ellipsis">{{ found[index].title }}</span>
          <span class="faint figures">line {{ found[index].line }}</span>
        </span>
        <span class="excerpt mono muted ellipsis">{{ found[index].excerpt }}</span>
      </button>
    </template>
    <template #after>
      <p v-if="found.length >= MOST_FOUND" class="empty">
        Only the first {{ MOST_FOUND }} are listed.
      </p>
    </template>
  </VirtualRows>
</template>

<style scoped>
button.item {
  flex-direction: column;
  gap: 0;
  align-items: stretch;
  justify-content: center;
  height: 100%;
}

.excerpt {
  font-size: var(--text-small);
}
</style>
