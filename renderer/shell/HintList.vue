<script setup lang="ts">
import { computed } from 'vue';
import { activePane } from '../commands/command';
import { useWorkspace } from '../workspace/workspace';
import { hints, type Hint } from './layout';

const workspace = useWorkspace();
const shownHints = computed(() =>
  workspace.activeMap || activePane.value === 'lumps' ? hints[activePane.value] : undefined,
);
/** Spare ones are left blank, which costs less than removing them at each change of tool. */
const slots = computed((before: Hint[] = []) => {
  const shown = shownHints.value ?? [];
  return [...shown, ...before.slice(shown.length).fill({ keys: '', does: '' })];
});
</script>

<template>
  <div class="hints grow">
    <span v-for="({ keys, does }, index) in slots" :key="index">
      <b>{{ keys }}</b> {{ does }}
    </span>
  </div>
</template>

<style scoped>
/* Hints that do not fit wrap out of sight, whole. */
.hints {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  height: 23px;
  overflow: hidden;
  color: var(--text-faint);
  line-height: 23px;
}

b {
  color: var(--text-muted);
  font-weight: 500;
}
</style>
