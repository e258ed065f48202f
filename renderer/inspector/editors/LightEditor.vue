<script setup lang="ts">
import { computed } from 'vue';
import { Lights } from '@shared/scene/lighting';
import { hexColour } from '../../ui/colours';
import { showDialog } from '../../ui/dialogs';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();

const lights = computed(() => new Lights(field.map.document, field.map.resources.value));
const background = computed(() =>
  field.isMixed ? undefined : hexColour(lights.value.colourAt(Number(field.value))),
);

async function pick(): Promise<void> {
  const { set, value } = field;
  const index = await showDialog<number>(import('../../pickers/LightPicker.vue'), {
    lights: lights.value,
    current: value,
  });
  if (index !== undefined) set(index);
}
</script>

<template>
  <div class="row">
    <button
      :style="{ background }"
      :aria-label="`Choose ${field.label}`"
      data-tip="Choose among the colours in LIGHTS"
      @click="pick"
    />
    <EntryInput :field />
  </div>
</template>

<style scoped>
button {
  width: 40px;
}
</style>
