<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue';
import { runCommand } from '../commands/command';
import { tasks } from '../ui/tasks';
import { about } from '../workspace/environment';
import { useWorkspace } from '../workspace/workspace';
import FeaturePlace from './FeaturePlace.vue';
import HintList from './HintList.vue';

const workspace = useWorkspace();
</script>

<template>
  <footer class="status row">
    <FeaturePlace v-if="workspace.activeMap" name="status" :map="workspace.activeMap" />
    <HintList />
    <div v-for="(task, index) in tasks" :key="index" class="task row">
      {{ task.title }}
      <progress v-if="task.fraction.value === undefined" :aria-label="task.title" />
      <progress v-else :aria-label="task.title" :value="task.fraction.value" />
      <button
        class="quiet"
        :aria-label="`Cancel ${task.title}`"
        data-tip="Cancel"
        @click="task.cancel()"
      >
        <X />
      </button>
    </div>
    <button
      v-if="workspace.activeMap && !workspace.activeMap.resources.value.hasIwad"
      class="quiet"
      data-tip="The game's own textures were not found, so stand-ins are shown. Click to choose its data file."
      @click="runCommand('file.resources')"
    >
      <TriangleAlert class="warning" /> No IWAD
    </button>
    <span v-if="workspace.archives.length === 0" class="faint">Wadwright {{ about?.version }}</span>
  </footer>
</template>

<style scoped>
.status {
  --control-height: 20px;
  flex: none;
  gap: 14px;
  height: 24px;
  padding: 0 10px;
  border-top: 1px solid var(--border);
  color: var(--text-muted);
  font-size: 11.5px;
  white-space: nowrap;
}

.task {
  flex: none;
}

progress {
  width: 110px;
  accent-color: var(--accent);
}

.warning {
  color: var(--warning);
}
</style>
