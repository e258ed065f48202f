<script setup lang="ts">
import { X } from '@lucide/vue';
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';

const { width = 440, submit } = defineProps<{
  title: string;
  width?: number;
  /** A fixed height, for contents that scroll by themselves. */
  height?: number;
  /** The label of the main button, which emits `submit`, as Enter does. Cancel comes with it. */
  submit?: string;
  submitDisabled?: boolean;
  /** Contents reach the edges. */
  flush?: boolean;
  /** No title bar, and near the top: for a search box. */
  bare?: boolean;
}>();
const emit = defineEmits<{ close: []; submit: [] }>();
const dialog = useTemplateRef('dialog');

onMounted(() => {
  dialog.value?.showModal();
  const wanted = ['[autofocus]', '.body input:enabled, .body select:enabled', '.primary:enabled'];
  const first = wanted
    .map((query) => dialog.value?.querySelector<HTMLElement>(query))
    .find(Boolean);
  (first ?? dialog.value)?.focus();
  if (first instanceof HTMLInputElement) first.select();
});

/** A closed list would open on Enter, though it is often the first thing that has the focus. */
function submitFromList(event: KeyboardEvent): void {
  if (!submit || !(event.target instanceof HTMLSelectElement)) return;
  event.preventDefault();
  event.target.form?.requestSubmit();
}

// Closing it, rather than only removing it, gives the focus back.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    class="floating"
    :class="{ bare }"
    :aria-label="title"
    :closedby="bare ? 'any' : 'closerequest'"
    :style="{ width: `${width}px`, height: height && `${height}px` }"
    @keydown.enter="submitFromList"
    @cancel.self.prevent="emit('close')"
  >
    <form class="column grow" @submit.prevent="submit && !submitDisabled && emit('submit')">
      <!-- Enter in a field presses a form's first button, which must be this one. -->
      <button hidden />
      <header v-if="!bare" class="row">
        <h2 class="grow ellipsis">{{ title }}</h2>
        <button type="button" class="quiet" aria-label="Close" @click="emit('close')"><X /></button>
      </header>
      <!-- A plain button in a form would submit it. -->
      <div
        class="body column"
        :class="{ flush: flush || bare }"
        @click="($event.target as Element).closest('button') && $event.preventDefault()"
      >
        <slot />
      </div>
      <footer v-if="submit || $slots.actions" class="row">
        <div
          class="row grow"
          @click="($event.target as Element).closest('button') && $event.preventDefault()"
        >
          <slot name="actions" />
        </div>
        <template v-if="submit">
          <button type="button" @click="emit('close')">Cancel</button>
          <button class="primary" :disabled="submitDisabled">{{ submit }}</button>
        </template>
      </footer>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  max-width: calc(100vw - 48px);
  max-height: calc(100vh - 48px);
  padding: 0;
  overflow: hidden;
  border-radius: var(--radius-large);
  outline: none;
  background: var(--panel);
}

dialog.bare {
  margin-top: 72px;
}

dialog::backdrop {
  background: var(--backdrop);
}

[hidden] {
  position: absolute;
  visibility: hidden;
}

header {
  padding: 10px 10px 10px 18px;
  border-bottom: 1px solid var(--border);
}

h2 {
  font-size: 13.5px;
  font-weight: 600;
}

.body {
  flex: 1 1 auto;
  gap: 12px;
  padding: 16px 18px;
  overflow: auto;
}

.body.flush {
  gap: 0;
  padding: 0;
}

footer {
  gap: 8px;
  padding: 10px 18px;
  border-top: 1px solid var(--border);
}

footer :deep(button) {
  min-width: 72px;
  height: 28px;
}
</style>
