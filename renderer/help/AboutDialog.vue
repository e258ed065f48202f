<script setup lang="ts">
import licence from '../../LICENSE?raw';
import logo from '../shell/logo.svg';
import DialogFrame from '../ui/DialogFrame.vue';
import { about } from '../workspace/environment';

const emit = defineEmits<{ close: [] }>();
const electron = /Electron\/(\S+)/.exec(navigator.userAgent)?.[1];
</script>

<template>
  <DialogFrame title="About Wadwright" :width="520" @close="emit('close')">
    <div class="name row">
      <img :src="logo" alt="" width="56" height="56" />
      <div class="selectable">
        <h3>Wadwright {{ about?.version }}</h3>
        <p class="muted">Lumps, maps and slopes for Doom-engine games, in one workshop.</p>
        <p class="faint">On Electron {{ electron }}. It makes no network request.</p>
      </div>
    </div>
    <p
      v-for="paragraph in licence.split(/(?:\r?\n){2}/)"
      :key="paragraph"
      class="terms faint selectable"
    >
      {{ paragraph }}
    </p>
  </DialogFrame>
</template>

<style scoped>
.name {
  gap: 16px;
  padding-bottom: 16px;
  border-bottom: 1px solid var(--border);
}

h3 {
  font-size: 18px;
  font-weight: 650;
}

.terms {
  font-size: var(--text-small);
}
</style>
