<script setup lang="ts">
import type { UpgradeReport } from '@shared/edit/upgradeDraft';
import DialogFrame from '../ui/DialogFrame.vue';
import type { OpenMap } from '../workspace/openMap';

const { map, report } = defineProps<{
  map: OpenMap;
  report: UpgradeReport;
  lines: readonly string[];
}>();
const emit = defineEmits<{ close: [] }>();

function selectLeftovers(): void {
  map.reveal(report.withoutCounterpart.flatMap(({ kind, ids }) => ids.map((id) => ({ kind, id }))));
  emit('close');
}
</script>

<template>
  <DialogFrame title="Upgrade from the SRB2 draft" :width="560" @close="emit('close')">
    <ul class="selectable">
      <li v-for="line in lines" :key="line">{{ line }}</li>
    </ul>
    <template #actions>
      <button v-if="report.withoutCounterpart.length > 0" @click="selectLeftovers">
        Select what has no counterpart
      </button>
      <span class="grow" />
      <button class="primary" @click="emit('close')">Close</button>
    </template>
  </DialogFrame>
</template>

<style scoped>
ul {
  max-height: 360px;
  padding-left: 18px;
  overflow-y: auto;
  line-height: 1.7;
}
</style>
