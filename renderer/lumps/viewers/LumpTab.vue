<script setup lang="ts">
import { computed } from 'vue';
import { activePane } from '../../commands/command';
import type { OpenArchive } from '../../workspace/openArchive';
import { resourcesOf } from '../surroundings';
import LumpPane from './LumpPane.vue';
import type { Source } from './source';

const props = defineProps<{ archive: OpenArchive; lumpId: number }>();

const source = computed((): Source => {
  const { archive: open, lumpId } = props;
  return {
    open,
    archive: open.archive,
    index: open.archive.lumps.findIndex(({ id }) => id === lumpId),
    resources: resourcesOf(open),
    maps: open.maps,
    gameOf: open.gameOf,
    outermost: (change) => change,
  };
});
</script>

<template>
  <!-- The browser's keys, Delete above all, must not act from here on a lump that is out of sight. -->
  <LumpPane v-if="source.index >= 0" :key="lumpId" :source @focusin="activePane = '2d'" />
</template>
