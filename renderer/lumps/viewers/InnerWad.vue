<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Archive } from '@shared/archive/archive';
import { writeArchive } from '@shared/archive/container';
import { replaceData } from '@shared/workshop/changes';
import { formatBytes } from '../../ui/format';
import VirtualRows from '../../ui/VirtualRows.vue';
import LumpPane from './LumpPane.vue';
import { usePane, type Source } from './source';

const props = defineProps<{ wad: Archive }>();
const { source: outer } = usePane();

/** By place, since the lumps are read anew, with new ids, whenever the WAD is written. */
const shown = ref(
  Math.max(
    0,
    props.wad.lumps.findIndex(({ size }) => size > 0),
  ),
);

const inner = computed((): Source => {
  const { wad } = props;
  const holder = outer.value.archive.lumps[outer.value.index];
  return {
    ...outer.value,
    archive: wad,
    index: shown.value,
    outermost: (change) =>
      outer.value.outermost((archive) =>
        replaceData(archive, holder.id, writeArchive(change(wad))),
      ),
  };
});
</script>

<template>
  <div class="side-by-side grow">
    <VirtualRows
      class="chooser"
      role="listbox"
      aria-label="Lumps inside"
      :count="wad.lumps.length"
      :row-height="24"
    >
      <template #default="{ index }">
        <button class="item" role="option" :aria-selected="index === shown" @click="shown = index">
          <span class="grow ellipsis">{{ wad.lumps[index].name }}</span>
          <span class="faint figures">{{ formatBytes(wad.lumps[index].size) }}</span>
        </button>
      </template>
    </VirtualRows>
    <LumpPane v-if="wad.lumps[shown]" :key="shown" :source="inner" />
  </div>
</template>
