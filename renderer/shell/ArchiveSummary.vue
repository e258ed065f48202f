<script setup lang="ts">
import { computed } from 'vue';
import { counted } from '@shared/base/elements';
import CommandButton from '../commands/CommandButton.vue';
import type { OpenArchive } from '../workspace/openArchive';

/** What stands in the place of the tabs while none is open. */
const { archive } = defineProps<{ archive: OpenArchive }>();
const hasLumps = computed(() => archive.archive.lumps.length > 0);
const hasMaps = computed(() => archive.maps.length > 0);
</script>

<template>
  <div class="summary empty column">
    <h2>{{ archive.name }}</h2>
    <p v-if="hasLumps">
      {{ counted(archive.archive.lumps.length, 'lump') }} and
      {{ hasMaps ? counted(archive.maps.length, 'map') : 'no maps' }}. Choose a lump to see it{{
        hasMaps ? ', or double-click a map to edit it' : ''
      }}.
    </p>
    <p v-else>It is empty.</p>
    <div class="row">
      <CommandButton id="file.new-map" label="New map" />
      <CommandButton id="lumps.import" label="Import files" />
      <CommandButton v-if="hasLumps" id="lumps.housekeeping" label="Housekeeping" />
      <CommandButton v-if="hasMaps" id="check.archive" label="Check" />
    </div>
  </div>
</template>

<style scoped>
.summary {
  align-items: center;
  gap: 10px;
}

h2 {
  color: var(--text);
  font-size: 15px;
  font-weight: 600;
  overflow-wrap: anywhere;
}
</style>
