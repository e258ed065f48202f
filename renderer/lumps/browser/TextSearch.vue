<script setup lang="ts">
import { ref, shallowRef, watchEffect } from 'vue';
import type { Lump } from '@shared/archive/archive';
import { isCancellation } from '@shared/base/errors';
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
  <VirtualRows v-else class="grow" :count="found.length" :row-height="40">
    <template #default="{ index }">
      <button
        class="item"
        :data-tip="found[index].open.name"
        @click="showLine(found[index].open, found[index].lump.id, found[index].line)"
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
