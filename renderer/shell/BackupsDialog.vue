<script setup lang="ts">
import { onMounted, shallowRef } from 'vue';
import { withLumps } from '@shared/archive/archive';
import type { Backup } from '@shared/bridge/bridge';
import DialogFrame from '../ui/DialogFrame.vue';
import { formatBytes, formatMoment } from '../ui/format';
import { notify } from '../ui/notices';
import { request } from '../workspace/bridge';
import { readArchiveFile } from '../workspace/files';
import type { OpenArchive } from '../workspace/openArchive';
import { openUntitled, showFirstMap } from '../workspace/opening';
import { compareRequests } from '../workspace/outsideChanges';

const { archive } = defineProps<{ archive: OpenArchive }>();
const emit = defineEmits<{ close: [] }>();
const backups = shallowRef<readonly Backup[]>();

onMounted(async () => {
  const file = archive.file.value;
  backups.value = file ? await request('listBackups', file.handle) : [];
});

async function openCopy({ file }: Backup): Promise<void> {
  const copy = openUntitled(await readArchiveFile({ ...file, name: `Backup of ${archive.name}` }));
  emit('close');
  await showFirstMap(copy);
}

async function compare({ file, savedAt }: Backup): Promise<void> {
  const other = await readArchiveFile(file);
  emit('close');
  compareRequests.tell({ open: archive, other, title: `the backup of ${formatMoment(savedAt)}` });
}

async function restore({ file }: Backup): Promise<void> {
  const { lumps } = await readArchiveFile(file);
  archive.change('Restore backup', (current) => withLumps(current, lumps));
  emit('close');
  notify('The backup is restored here. Save to keep it, or undo it in the lump browser.');
  await showFirstMap(archive);
}
</script>

<template>
  <DialogFrame :title="`Backups of ${archive.name}`" :width="580" @close="emit('close')">
    <p class="muted">
      Each save first keeps a copy of the file that it replaces. The last ten stay.
    </p>
    <div>
      <div v-for="backup in backups" :key="backup.savedAt" class="backup row">
        <span class="grow figures" :data-tip="backup.file.path"
          >Until {{ formatMoment(backup.savedAt) }}</span
        >
        <span class="faint figures">{{ formatBytes(backup.size) }}</span>
        <button @click="compare(backup)">Compare</button>
        <button @click="openCopy(backup)">Open a copy</button>
        <button @click="restore(backup)">Restore</button>
      </div>
      <p v-if="backups?.length === 0" class="empty">This file has not been saved over yet.</p>
    </div>
  </DialogFrame>
</template>

<style scoped>
.backup {
  padding: 5px 0;
  border-top: 1px solid var(--border);
}
</style>
