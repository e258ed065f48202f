<script setup lang="ts">
import { computed, ref } from 'vue';
import { counted } from '@shared/base/elements';
import type { Triangulation } from '@shared/edit/slopes/triangulate';
import DialogFrame from '../ui/DialogFrame.vue';
import { triangleSpacing } from './settings';

const LEAST_SPACING = 8;
const TRIANGLE_AREA = Math.sqrt(3) / 4;

const props = defineProps<{ sectorCount: number; area: number; liftingCount: number }>();
const emit = defineEmits<{ close: [choice?: Triangulation] }>();
const spacing = ref(triangleSpacing.value);
const addsVertices = ref(true);
const keepsLevel = ref(true);
const isValid = computed(() => !addsVertices.value || spacing.value >= LEAST_SPACING);
const estimate = computed(() => {
  const count = Math.max(2 * props.sectorCount, props.area / (TRIANGLE_AREA * spacing.value ** 2));
  return counted(Math.round(Number(count.toPrecision(2))), 'triangle');
});

function submit(): void {
  if (addsVertices.value) triangleSpacing.value = spacing.value;
  emit('close', {
    spacing: addsVertices.value ? spacing.value : Infinity,
    keepsLevel: keepsLevel.value,
  });
}
</script>

<template>
  <DialogFrame
    title="Triangulate for slopes"
    submit="Triangulate"
    :submit-disabled="!isValid"
    :width="400"
    @close="emit('close')"
    @submit="submit"
  >
    <p class="muted">
      Vertex heights bend only sectors of exactly three linedefs. This cuts
      {{ counted(sectorCount, 'sector') }} into such triangles, ready to drag or sculpt.
    </p>
    <label class="row"
      ><input v-model="addsVertices" type="checkbox" /> Add vertices, for triangles of an even
      size</label
    >
    <div class="form">
      <label for="triangle-spacing">Length of a side</label>
      <div class="row">
        <input
          id="triangle-spacing"
          v-model.number="spacing"
          type="number"
          step="any"
          autofocus
          :min="LEAST_SPACING"
          :disabled="!addsVertices"
          :aria-invalid="!isValid"
        />
        <span v-if="addsVertices" class="muted">{{
          isValid ? `about ${estimate}` : `at least ${LEAST_SPACING}`
        }}</span>
      </div>
    </div>
    <label
      v-if="liftingCount > 0"
      class="row"
      data-tip="Their heights slope the sectors next door, and would pull this ground along"
    >
      <input v-model="keepsLevel" type="checkbox" />
      Stay level beside {{ counted(liftingCount, 'vertex') }} at other heights
    </label>
  </DialogFrame>
</template>

<style scoped>
#triangle-spacing {
  width: 80px;
}
</style>
