<script setup lang="ts">
import { Pause, Play } from '@lucide/vue';
import { computed, ref, watchEffect } from 'vue';
import type { SpriteUse, SpriteView } from '@shared/assets/stack/sprites';
import { boxOfPoints } from '@shared/map/boxes';
import PictureCanvas from '../../ui/PictureCanvas.vue';
import VirtualRows from '../../ui/VirtualRows.vue';
import NumberField from '../parts/NumberField.vue';
import OriginGuides from '../parts/OriginGuides.vue';
import PictureStage from '../parts/PictureStage.vue';
import PictureThumb from '../parts/PictureThumb.vue';
import { usePane } from './source';

const props = defineProps<{ use: SpriteUse }>();
const { source } = usePane();

const TIC_MS = 1000 / 35;
/** Anticlockwise from the front, with the in-between angles of a sixteen-angle sprite. */
const ROTATIONS = '0192A3B4C5D6E7F8GLR';

const resources = computed(() => source.value.resources);
const frames = computed(() =>
  [...(resources.value.spriteFrames(props.use.sprite) ?? [])].sort(([a], [b]) => (a < b ? -1 : 1)),
);
const rotations = computed(() =>
  [...ROTATIONS].filter((rotation) => frames.value.some(([, views]) => views.has(rotation))),
);
const frameAt = ref(
  Math.max(
    0,
    frames.value.findIndex(([frame]) => frame === props.use.frame),
  ),
);
const rotation = ref(props.use.rotation);
const isPlaying = ref(false);
const tics = ref(6);

function viewOf(views: ReadonlyMap<string, SpriteView>): SpriteView {
  return views.get(rotation.value) ?? views.get('0') ?? views.get('1') ?? [...views.values()][0];
}

const view = computed(() => viewOf(frames.value[frameAt.value % frames.value.length][1]));
const picture = computed(() => resources.value.spritePicture(view.value));

/** Room for every frame, so that the view holds still while they play. */
const extent = computed(() => {
  const pictures = frames.value.flatMap(
    ([, views]) => resources.value.spritePicture(viewOf(views)) ?? [],
  );
  const corners = pictures.flatMap(({ left, top, width, height }) => [
    { x: -left, y: -top },
    { x: width - left, y: height - top },
  ]);
  return boxOfPoints([{ x: 0, y: 0 }, ...corners]) ?? { minX: 0, minY: 0, maxX: 1, maxY: 1 };
});

watchEffect((onCleanup) => {
  if (!isPlaying.value) return;
  const timer = setInterval(
    () => (frameAt.value = (frameAt.value + 1) % frames.value.length),
    tics.value * TIC_MS,
  );
  onCleanup(() => clearInterval(timer));
});

function show(frame: number, chosen: string): void {
  frameAt.value = frame;
  rotation.value = chosen;
}
</script>

<template>
  <div class="column grow">
    <div class="toolbar">
      <button :aria-pressed="isPlaying" @click="isPlaying = !isPlaying">
        <component :is="isPlaying ? Pause : Play" />{{ isPlaying ? 'Pause' : 'Animate' }}
      </button>
      <NumberField label="Tics a frame" :value="tics" :min="1" :max="70" @commit="tics = $event" />
      <span class="muted grow">tics a frame</span>
      <span class="muted">{{ view.source.name }}{{ view.mirrored ? ', mirrored' : '' }}</span>
    </div>
    <div class="side-by-side grow">
      <PictureStage :extent>
        <PictureCanvas
          v-if="picture"
          :picture
          :palette="resources.palette"
          :style="{ left: `${-picture.left}px`, top: `${-picture.top}px` }"
        />
        <OriginGuides :screen="extent.maxY > 128" />
      </PictureStage>
      <VirtualRows
        class="sheet"
        aria-label="Frames and rotations"
        :count="frames.length"
        :row-height="48"
      >
        <template #header>
          <div class="cells heading">
            <span class="frame" />
            <span v-for="each in rotations" :key="each">{{ each === '0' ? 'All' : each }}</span>
          </div>
        </template>
        <template #default="{ index }">
          <div class="cells">
            <span class="frame muted">{{ frames[index][0] }}</span>
            <template
              v-for="(cell, at) in rotations.map((each) => frames[index][1].get(each))"
              :key="at"
            >
              <button
                v-if="cell"
                class="quiet"
                :aria-label="`Frame ${frames[index][0]}, rotation ${rotations[at]}`"
                :aria-pressed="cell === view"
                @click="show(index, rotations[at])"
              >
                <PictureThumb
                  :picture="resources.spritePicture(cell)"
                  :palette="resources.palette"
                  :size="42"
                />
              </button>
              <span v-else />
            </template>
          </div>
        </template>
      </VirtualRows>
    </div>
  </div>
</template>

<style scoped>
.toolbar {
  gap: 6px;
  padding-right: 10px;
}

.sheet {
  max-width: 55%;
  border-left: 1px solid var(--border);
  background: var(--panel);
  scrollbar-gutter: stable;
}

.cells {
  display: flex;
  align-items: center;
  text-align: center;
}

.heading {
  padding-block: 4px;
  background: var(--panel);
}

.cells > * {
  flex: none;
  width: 48px;
}

.cells > button {
  height: 48px;
}

.cells > .frame {
  width: 26px;
}
</style>
