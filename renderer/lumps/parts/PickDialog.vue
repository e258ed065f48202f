<script setup lang="ts">
import { ref } from 'vue';
import type { Palette } from '@shared/assets/palette';
import type { Picture } from '@shared/assets/picture';
import DialogFrame from '../../ui/DialogFrame.vue';
import NamePicker from './NamePicker.vue';
import PictureThumb from './PictureThumb.vue';

/** Asks for one of some named pictures. Unlike the inspector's pickers, it needs no open map. */
const props = defineProps<{
  title: string;
  label: string;
  names: readonly string[];
  palette: Palette;
  pictureOf: (name: string) => Picture | undefined;
}>();
const emit = defineEmits<{ close: [name?: string] }>();
const chosen = ref(0);
const pictureAt = (index: number): Picture | undefined =>
  index < props.names.length ? props.pictureOf(props.names[index]) : undefined;
</script>

<template>
  <DialogFrame
    :title
    :width="600"
    :height="520"
    flush
    submit="Choose"
    :submit-disabled="names.length === 0"
    @submit="emit('close', names[chosen])"
    @close="emit('close')"
  >
    <div class="side-by-side grow">
      <NamePicker
        v-model="chosen"
        class="grow"
        :label
        :names
        :palette
        :picture-at="pictureAt"
        @open="emit('close', names[chosen])"
      />
      <div class="preview checker">
        <PictureThumb :picture="pictureAt(chosen)" :palette :size="288" />
      </div>
    </div>
  </DialogFrame>
</template>

<style scoped>
.preview {
  display: grid;
  place-items: center;
  padding: 16px;
}
</style>
