<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { MAX_PICTURE_SIDE } from '@shared/base/limits';
import type { Point } from '@shared/base/elements';
import { colourAt, hexColour } from '../../ui/colours';
import PictureCanvas from '../../ui/PictureCanvas.vue';
import PictureStage from '../parts/PictureStage.vue';
import { usePane } from './source';

const props = defineProps<{ rows: Uint8Array }>();
const { source } = usePane();

const height = computed(() => Math.min(MAX_PICTURE_SIDE, Math.floor(props.rows.length / 256)));
/** A few dozen rows are drawn taller than wide, or they would be a thin strip. */
const rowPixels = computed(() => (height.value <= 64 ? 4 : 1));
const picture = computed(() => ({
  width: 256,
  height: height.value,
  left: 0,
  top: 0,
  indices: props.rows.subarray(0, 256 * height.value),
}));
const pointed = shallowRef<Point>();

const reading = computed(() => {
  const { x = -1, y = -1 } = pointed.value ?? {};
  const row = Math.floor(y / rowPixels.value);
  if (x < 0 || x > 255 || row < 0 || row >= height.value)
    return `${height.value} rows of 256 colours`;
  const index = props.rows[row * 256 + x];
  return `Row ${row}: colour ${x} becomes ${index}, ${hexColour(colourAt(source.value.resources.palette, index))}`;
});
</script>

<template>
  <div class="column grow">
    <div class="toolbar">
      <span class="reading muted figures">{{ reading }}</span>
    </div>
    <PictureStage
      :extent="{ minX: 0, minY: 0, maxX: 256, maxY: height * rowPixels }"
      @point="pointed = $event"
    >
      <PictureCanvas
        :picture
        :palette="source.resources.palette"
        :style="{ width: '256px', height: `${height * rowPixels}px` }"
      />
    </PictureStage>
  </div>
</template>

<style scoped>
.reading {
  margin-left: 4px;
}
</style>
