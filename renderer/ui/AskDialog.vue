<script setup lang="ts">
import DialogFrame from './DialogFrame.vue';

defineProps<{ title: string; message: string; choices: readonly string[] }>();
const emit = defineEmits<{ close: [choice?: string] }>();
</script>

<template>
  <DialogFrame
    :title
    :width="470"
    :submit="choices[0]"
    @submit="emit('close', choices[0])"
    @close="emit('close')"
  >
    <p class="selectable">{{ message }}</p>
    <template #actions>
      <button v-for="choice in choices.slice(1)" :key="choice" @click="emit('close', choice)">
        {{ choice }}
      </button>
    </template>
  </DialogFrame>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
