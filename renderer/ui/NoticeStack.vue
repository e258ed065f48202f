<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import { dismiss, notices, type Notice } from './notices';

const ICONS = { note: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };
const stack = useTemplateRef('stack');

// Showing a popover anew lifts it above any dialog that has opened since.
watch(
  [() => notices.at(-1), stack],
  ([newest]) => {
    stack.value?.togglePopover(false);
    if (newest) stack.value?.togglePopover(true);
  },
  { flush: 'post' },
);

async function act(notice: Notice): Promise<void> {
  dismiss(notice);
  await notice.action?.run();
}
</script>

<template>
  <div ref="stack" class="notices" popover="manual">
    <div
      v-for="notice in notices"
      :key="notice.message"
      class="notice floating"
      :class="notice.tone"
      :role="notice.tone === 'error' ? 'alert' : 'status'"
    >
      <component
        :is="ICONS[notice.tone]"
        class="icon"
        :style="{ color: `var(--${notice.tone})` }"
      />
      <p class="grow selectable">{{ notice.message }}</p>
      <button v-if="notice.action" @click="act(notice)">{{ notice.action.label }}</button>
      <button class="quiet" aria-label="Dismiss" @click="dismiss(notice)"><X /></button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  inset: auto 14px 34px auto;
  width: 400px;
  padding: 0;
  overflow: visible;
  border: 0;
  background: none;
}

.notice {
  display: flex;
  gap: 8px;
  margin-top: 8px;
  padding: 7px 6px 7px 12px;
}

.icon {
  margin-top: 5px;
}

p {
  max-height: 160px;
  padding: 3px 0;
  overflow-y: auto;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
