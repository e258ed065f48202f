<script setup lang="ts">
import DialogFrame from '../ui/DialogFrame.vue';
import ChangeList from './ChangeList.vue';
import type { Comparison } from './comparison';

defineProps<{ comparison: Comparison }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <DialogFrame
    :title="`${comparison.open.name} since ${comparison.title}`"
    :width="680"
    :height="420"
    flush
    @close="emit('close')"
  >
    <ChangeList :comparison="comparison" @shown="emit('close')" />
  </DialogFrame>
</template>
