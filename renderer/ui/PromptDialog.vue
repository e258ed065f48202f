<script setup lang="ts">
import { computed, ref } from 'vue';
import DialogFrame from './DialogFrame.vue';

const props = defineProps<{
  title: string;
  label: string;
  value?: string;
  faultOf?: (text: string) => string | undefined;
  noteOf?: (text: string) => string;
}>();
const emit = defineEmits<{ close: [text?: string] }>();
const text = ref(props.value ?? '');
const fault = computed(() => props.faultOf?.(text.value));
</script>

<template>
  <DialogFrame
    :title
    :width="380"
    submit="OK"
    :submit-disabled="fault !== undefined"
    @submit="emit('close', text)"
    @close="emit('close')"
  >
    <label class="form">
      {{ label }}
      <input v-model="text" :aria-invalid="text !== '' && fault !== undefined" />
    </label>
    <p v-if="fault && text" class="fault">{{ fault }}</p>
    <p v-else-if="noteOf && !fault" class="muted">{{ noteOf(text) }}</p>
  </DialogFrame>
</template>
