<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '@shared/base/elements';
import type { BuildReport } from '../workspace/buildReports';

const props = defineProps<{ report: BuildReport }>();

// Computed apart, so that the row is not drawn again for every edit.
const isOutdated = computed(() => props.report.isOutdated());
const verdict = computed(() => {
  const { state, faults } = props.report;
  if (state === 'failed') return { text: 'Failed', tone: 'error' };
  if (state === 'cancelled') return { text: 'Cancelled', tone: 'warning' };
  if (faults.length > 0) return { text: counted(faults.length, 'fault'), tone: 'error' };
  if (isOutdated.value) return { text: 'Edited since', tone: 'text-muted' };
  return { text: 'Verified', tone: 'success' };
});
</script>

<template>
  <span :style="{ color: `var(--${verdict.tone})` }">{{ verdict.text }}</span>
</template>
