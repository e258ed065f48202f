<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { counted, type Point } from '@shared/base/elements';
import { isRejected, rejectedShare, rejectSize } from '@shared/builders/read/reject';
import PictureCanvas from '../../ui/PictureCanvas.vue';
import { theme } from '../../ui/theme';
import NumberField from '../parts/NumberField.vue';
import PictureStage from '../parts/PictureStage.vue';
import { showOnMap, usePane } from './source';

const props = defineProps<{ reject: Uint8Array; sectorCount: number }>();
const { source, showBytes } = usePane();

/** A larger matrix is shown a square at a time. */
const MOST_SECTORS = 2048;
/** For a pair that may see each other, and for one that is rejected. */
const COLOURS = {
  dark: Uint8Array.of(240, 149, 58, 19, 21, 25),
  light: Uint8Array.of(200, 95, 4, 255, 255, 255),
};

const first = ref({ x: 0, y: 0 });
const side = computed(() => Math.min(props.sectorCount, MOST_SECTORS));
const pointed = shallowRef<Point>();
const picked = shallowRef<Point>();

const picture = computed(() => {
  const { reject, sectorCount } = props;
  const [size, { x, y }] = [side.value, first.value];
  const indices = new Uint8Array(size ** 2).map((_, i) =>
    Number(isRejected(reject, sectorCount, y + Math.floor(i / size), x + (i % size))),
  );
  return { width: size, height: size, left: 0, top: 0, indices };
});

function pointAt(pixel?: Point): void {
  const isInside =
    pixel && Math.min(pixel.x, pixel.y) >= 0 && Math.max(pixel.x, pixel.y) < side.value;
  pointed.value = isInside ? { x: pixel.x + first.value.x, y: pixel.y + first.value.y } : undefined;
}

const reading = computed(() => {
  const { reject, sectorCount } = props;
  const pair = pointed.value ?? picked.value;
  if (pair)
    return `Sector ${pair.y} ${isRejected(reject, sectorCount, pair.y, pair.x) ? 'never sees' : 'may see'} sector ${pair.x}`;
  const missing = rejectSize(sectorCount) - reject.length;
  const share = `${counted(sectorCount, 'sector')}, ${Math.round(rejectedShare(reject, sectorCount) * 100)}% of pairs rejected`;
  return missing > 0
    ? `${share}; the lump is ${counted(missing, 'byte')} short`
    : `${share}. A cell is coloured where its row's sector may see its column's.`;
});

function showPair({ x, y }: Point): Promise<void> {
  return showOnMap(source.value, { elements: [y, x].map((id) => ({ kind: 'sector', id })) });
}
</script>

<template>
  <p v-if="sectorCount === 0" class="empty">The map has no sectors.</p>
  <div v-else class="column grow">
    <div class="toolbar">
      <span class="muted figures grow">{{ reading }}</span>
      <template v-if="sectorCount > side">
        <span class="muted">From row and column</span>
        <NumberField
          label="First row"
          :value="first.y"
          :min="0"
          :max="sectorCount - side"
          @commit="first.y = $event"
        />
        <NumberField
          label="First column"
          :value="first.x"
          :min="0"
          :max="sectorCount - side"
          @commit="first.x = $event"
        />
      </template>
      <template v-if="picked">
        <button
          @click="
            showBytes({ offset: Math.floor((picked.y * sectorCount + picked.x) / 8), count: 1 })
          "
        >
          Show byte
        </button>
        <button @click="showPair(picked)">Show {{ picked.y }} and {{ picked.x }} on map</button>
      </template>
    </div>
    <PictureStage :extent="{ minX: 0, minY: 0, maxX: side, maxY: side }" @point="pointAt">
      <PictureCanvas :picture :palette="COLOURS[theme]" @click="picked = pointed" />
    </PictureStage>
  </div>
</template>

<style scoped>
.toolbar {
  gap: 6px;
  padding-left: 10px;
}
</style>
