<script setup lang="ts">
import { computed, ref } from 'vue';
import { counted } from '@shared/base/elements';
import { forecastTriangles, type Triangulation } from '@shared/edit/slopes/triangulate';
import { readsVertexHeights } from '@shared/edit/slopes/vertexHeights';
import type { MapDocument } from '@shared/map/document';
import DialogFrame from '../ui/DialogFrame.vue';
import { triangleSpacing } from './settings';

const LEAST_SPACING = 8;

const props = defineProps<{ map: MapDocument; sectorIds: number[]; liftingCount: number }>();
const emit = defineEmits<{ close: [choice?: Triangulation] }>();
const spacing = ref(triangleSpacing.value);
const addsVertices = ref(true);
const keepsLevel = ref(true);
const isValid = computed(() => !addsVertices.value || spacing.value >= LEAST_SPACING);
const estimate = computed(() => {
  const { triangles, innerVertices } = forecastTriangles(props.map, props.sectorIds, spacing.value);
  const count = counted(Math.round(Number(triangles.toPrecision(2))), 'triangle');
  return { count, isTooCoarse: innerVertices === 0 };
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
      {{ counted(sectorIds.length, 'sector') }} into such triangles.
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
          isValid ? `about ${estimate.count}` : `at least ${LEAST_SPACING}`
        }}</span>
      </div>
    </div>
    <p v-if="!readsVertexHeights(map.game)" class="caution">
      This map's format has no vertex heights. To sculpt, first use Map › Convert Format.
    </p>
    <p v-else-if="addsVertices && isValid && estimate.isTooCoarse" class="caution">
      No vertex falls inside, so there will be nothing to sculpt. Try a shorter side.
    </p>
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

.caution {
  color: var(--warning);
}
</style>
