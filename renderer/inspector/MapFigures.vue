<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { OpenMap } from '../workspace/openMap';
import { summaryOf } from './facts';

const { map } = defineProps<{ map: OpenMap }>();
const summary = shallowRef(summaryOf(map.document));

// The figures wait until a drag is over.
watch([() => map, () => map.revision.value], () => {
  if (!map.document.isEditing) summary.value = summaryOf(map.document);
});
</script>

<template>
  <dl>
    <template v-for="[title, text] in summary" :key="title">
      <dt class="muted">{{ title }}</dt>
      <dd class="figures selectable">{{ text }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dd {
  margin: 0;
}
</style>
