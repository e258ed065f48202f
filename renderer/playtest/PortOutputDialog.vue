<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import type { PlaytestOutcome } from '@shared/bridge/playtest';
import { PORTS } from '@shared/games/rules/ports';
import DialogFrame from '../ui/DialogFrame.vue';

const props = defineProps<{ outcome: PlaytestOutcome }>();
const emit = defineEmits<{ close: [] }>();
const output = useTemplateRef('output');

const commandLine = computed(() =>
  props.outcome.commandLine.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' '),
);

// The reason is the last thing that a port prints.
onMounted(() => output.value?.scrollTo(0, output.value.scrollHeight));
</script>

<template>
  <DialogFrame
    :title="`${PORTS[outcome.port].title} ${outcome.failure}`"
    :width="680"
    @close="emit('close')"
  >
    <pre ref="output" class="mono selectable" tabindex="0" aria-label="Output">{{
      outcome.output || 'It printed nothing.'
    }}</pre>
    <p class="command mono faint selectable">{{ commandLine }}</p>
  </DialogFrame>
</template>

<style scoped>
pre {
  max-height: 320px;
  margin: 0;
  padding: 8px 10px;
  overflow: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--field);
  white-space: pre-wrap;
}

.command {
  overflow-wrap: anywhere;
}
</style>
