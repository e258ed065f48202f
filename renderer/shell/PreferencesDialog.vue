<script setup lang="ts">
import { Database } from '@lucide/vue';
import { isIwadName } from '@shared/games/rules/iwads';
import DialogFrame from '../ui/DialogFrame.vue';
import { notify } from '../ui/notices';
import { request } from '../workspace/bridge';
import { iwads } from '../workspace/environment';
import { ARCHIVE_FILTERS } from '../workspace/files';
import { useWorkspace } from '../workspace/workspace';
import { scale, SCALES, themeChoice } from './appearance';
import FeaturePlace from './FeaturePlace.vue';

const emit = defineEmits<{ close: [] }>();

async function addIwad(): Promise<void> {
  const [file] = await request('chooseFiles', { title: 'Add an IWAD', filters: ARCHIVE_FILTERS });
  if (!file) return;
  if (!isIwadName(file.name)) {
    const advice = 'Choose it under File > Resources for the archives that need it.';
    return notify(`${file.name} is not the name of any game's IWAD. ${advice}`, {
      tone: 'warning',
    });
  }
  iwads.value = await request('addIwad', file.handle);
  await Promise.all(useWorkspace().archives.map((archive) => archive.loadResources()));
}
</script>

<template>
  <DialogFrame class="preferences" title="Preferences" :width="560" @close="emit('close')">
    <h3 class="heading">Appearance</h3>
    <div class="form">
      <label for="theme">Theme</label>
      <select id="theme" v-model="themeChoice">
        <option value="dark">Dark</option>
        <option value="light">Light</option>
        <option value="system">As the system has it</option>
      </select>
      <label for="scale">Interface size</label>
      <select id="scale" v-model="scale">
        <option v-for="each in SCALES" :key="each" :value="each">
          {{ Math.round(each * 100) }}%
        </option>
      </select>
    </div>
    <div class="row">
      <h3 class="heading grow">IWADs</h3>
      <button @click="addIwad">Add…</button>
    </div>
    <div>
      <p v-for="file in iwads" :key="file.path" class="iwad row">
        <Database class="muted" /><span class="ellipsis selectable">{{ file.path }}</span>
      </p>
      <p v-if="iwads.length === 0" class="faint">
        None was found in DOOMWADDIR, DOOMWADPATH, or the system's, Steam's and GOG's folders.
      </p>
    </div>
    <FeaturePlace name="preferences" />
  </DialogFrame>
</template>

<style scoped>
/* Each feature brings its own form; these line them all up. */
.preferences :deep(.form) {
  grid-template-columns: 96px minmax(0, 1fr);
}

.iwad {
  padding: 2px 0;
}
</style>
