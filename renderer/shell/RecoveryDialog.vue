<script setup lang="ts">
import { ref, watch } from 'vue';
import type { Recovery } from '@shared/bridge/bridge';
import DialogFrame from '../ui/DialogFrame.vue';
import { formatMoment } from '../ui/format';
import { ask } from '../ui/questions';
import { recoveries } from '../workspace/environment';
import { discardRecovery, restoreRecovery } from '../workspace/journalling';

const emit = defineEmits<{ close: [] }>();
const isBusy = ref(false);

watch(recoveries, (left) => left.length === 0 && emit('close'));

async function restore(recovery: Recovery): Promise<void> {
  isBusy.value = true;
  await restoreRecovery(recovery).finally(() => (isBusy.value = false));
}

async function discard(recovery: Recovery): Promise<void> {
  const title = `Discard the unsaved work on ${recovery.name}?`;
  const choice = await ask({ title, message: 'It cannot be brought back.', choices: ['Discard'] });
  if (choice) await discardRecovery(recovery);
}
</script>

<template>
  <DialogFrame title="Recover unsaved work" :width="540" @close="emit('close')">
    <p class="muted">
      Wadwright stopped before this work was saved. Recovering it changes no file until you save.
      What you leave here is offered again.
    </p>
    <div v-for="recovery in recoveries" :key="recovery.id" class="row">
      <div class="grow">
        <p class="ellipsis" :data-tip="recovery.file?.path">{{ recovery.name }}</p>
        <p class="faint">{{ formatMoment(recovery.writtenAt) }}</p>
      </div>
      <button :disabled="isBusy" @click="discard(recovery)">Discard</button>
      <button class="primary" :disabled="isBusy" @click="restore(recovery)">Recover</button>
    </div>
  </DialogFrame>
</template>
