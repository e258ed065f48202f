<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import { identifyLumps } from '@shared/archive/identify';
import { layoutOf } from '@shared/archive/namespaces';
import type { Picture } from '@shared/assets/picture';
import type { Box, Point } from '@shared/base/elements';
import { hasOffsets, withOffsets } from '@shared/workshop/conversion';
import PictureCanvas from '../../ui/PictureCanvas.vue';
import { follow, nudgeOf } from '../parts/drag';
import NumberField from '../parts/NumberField.vue';
import OriginGuides from '../parts/OriginGuides.vue';
import PictureStage from '../parts/PictureStage.vue';
import { paletteChoices, paletteTitle, tiledNamespaces } from './pictureSettings';
import { setData, usePane } from './source';

const props = defineProps<{ picture: Picture }>();
const { source } = usePane();

const type = computed(() => identifyLumps(source.value.archive)(source.value.index));
const palettes = computed(() => paletteChoices(source.value.resources));
const choice = computed(
  () => palettes.value.find(({ title }) => title === paletteTitle.value) ?? palettes.value[0],
);
const namespace = computed(() => layoutOf(source.value.archive).namespaces[source.value.index]);
const isTiled = computed(() => tiledNamespaces.has(namespace.value));
const guides = ref(usualGuides());
/** The offsets while the picture is being dragged. */
const dragged = shallowRef<{ left: number; top: number }>();
const offsets = computed(() => dragged.value ?? props.picture);
const showsOffsets = computed(() => guides.value !== 'none' && !isTiled.value);
const corner = computed(() =>
  showsOffsets.value ? { x: -offsets.value.left, y: -offsets.value.top } : { x: 0, y: 0 },
);
const pointed = shallowRef<Point>();

function usualGuides(): 'none' | 'sprite' | 'screen' {
  if (!hasOffsets(type.value) || namespace.value !== 'sprites') return 'none';
  // A weapon is placed from the screen's corner, so it lies far below and right of its origin.
  return props.picture.top < -32 ? 'screen' : 'sprite';
}

/** Where the picture was when it was opened, so that the view holds still while it is dragged. */
const { left: firstLeft, top: firstTop } = props.picture;

const extent = computed((): Box => {
  const { width, height } = props.picture;
  if (isTiled.value) return { minX: -width, minY: -height, maxX: 2 * width, maxY: 2 * height };
  if (!showsOffsets.value) return { minX: 0, minY: 0, maxX: width, maxY: height };
  const [right, bottom] = guides.value === 'screen' ? [320, 200] : [0, 0];
  return {
    minX: Math.min(0, -firstLeft),
    minY: Math.min(0, -firstTop),
    maxX: Math.max(right, width - firstLeft),
    maxY: Math.max(bottom, height - firstTop),
  };
});

const places = computed(() => {
  const steps = isTiled.value ? [-1, 0, 1] : [0];
  const { width, height } = props.picture;
  return steps.flatMap((y) =>
    steps.map((x) => ({
      left: `${corner.value.x + x * width}px`,
      top: `${corner.value.y + y * height}px`,
    })),
  );
});

const reading = computed(() => {
  const { width, height, indices, mask } = props.picture;
  if (!pointed.value) return '';
  const [x, y] = [pointed.value.x - corner.value.x, pointed.value.y - corner.value.y];
  if (x < 0 || y < 0 || x >= width || y >= height) return '';
  const index =
    mask?.[y * width + x] === 0 ? 'clear' : indices && `colour ${indices[y * width + x]}`;
  return index ? `${x}, ${y}: ${index}` : `${x}, ${y}`;
});

function setOffsets(left: number, top: number): void {
  if (left === props.picture.left && top === props.picture.top) return;
  const { archive, index } = source.value;
  setData(source.value, 'Offset', withOffsets(archive.lumps[index].read(), type.value, left, top));
}

function drag(event: PointerEvent, zoom: number): void {
  if (!showsOffsets.value || event.button !== 0) return;
  event.stopPropagation();
  const { left, top } = props.picture;
  follow(event, {
    move: (dx, dy) =>
      (dragged.value = { left: left - Math.round(dx / zoom), top: top - Math.round(dy / zoom) }),
    end(isCancelled) {
      const dropped = dragged.value;
      dragged.value = undefined;
      if (dropped && !isCancelled) setOffsets(dropped.left, dropped.top);
    },
  });
}

function nudge(event: KeyboardEvent): void {
  const step = showsOffsets.value ? nudgeOf(event) : undefined;
  if (step) setOffsets(props.picture.left - step[0], props.picture.top - step[1]);
}
</script>

<template>
  <div class="column grow">
    <div class="toolbar">
      <span class="figures">{{ picture.width }} × {{ picture.height }}</span>
      <span class="divider" />
      <button
        class="quiet"
        :aria-pressed="isTiled"
        @click="tiledNamespaces.delete(namespace) || tiledNamespaces.add(namespace)"
      >
        <Grid3x3 />Tile
      </button>
      <select
        v-if="picture.indices"
        class="palette"
        aria-label="Palette"
        :value="choice.title"
        @change="paletteTitle = ($event.target as HTMLSelectElement).value"
      >
        <option v-for="({ title }, index) in palettes" :key="index">{{ title }}</option>
      </select>
      <template v-if="hasOffsets(type)">
        <span class="divider" />
        <span class="muted">Offsets</span>
        <NumberField
          label="Left offset"
          :value="offsets.left"
          @commit="setOffsets($event, picture.top)"
        />
        <NumberField
          label="Top offset"
          :value="offsets.top"
          @commit="setOffsets(picture.left, $event)"
        />
        <select
          v-model="guides"
          aria-label="Guides"
          data-tip="With guides, drag the picture to change its offsets"
        >
          <option value="none">No guides</option>
          <option value="sprite">Sprite guides</option>
          <option value="screen">Screen guides</option>
        </select>
      </template>
      <span class="grow" />
      <span class="muted figures">{{ reading }}</span>
    </div>
    <PictureStage
      v-slot="{ zoom }"
      :key="`${isTiled} ${guides}`"
      :extent
      @point="pointed = $event"
      @keydown="nudge"
    >
      <PictureCanvas
        v-for="(place, index) in places"
        :key="index"
        :class="{ movable: showsOffsets }"
        :picture
        :palette="choice.palette"
        :style="place"
        @pointerdown="drag($event, zoom)"
      />
      <OriginGuides v-if="showsOffsets" :screen="guides === 'screen'" />
    </PictureStage>
  </div>
</template>

<style scoped>
.toolbar {
  gap: 5px;
  padding-inline: 10px;
}

.palette {
  max-width: 170px;
}

.movable {
  cursor: move;
}
</style>
