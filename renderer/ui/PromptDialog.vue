<script setup lang="ts">
import { computed, ref } from 'vue';
import DialogFrame from './DialogFrame.vue';

const props = defineProps<{
  title: string;
  label: string;
  value?: string;
  faultOf?: (text: string) => string | undefined;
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
  </DialogFrame>
</template>

<style scoped>
.fault {
  color: var(--error);
}
</style>
