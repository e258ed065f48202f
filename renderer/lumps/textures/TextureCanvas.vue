<script setup lang="ts">
import { computed } from 'vue';
import type { Resources } from '@shared/assets/resources';
import type { PlacedPatch } from '@shared/assets/textures/compose';
import type { TextureDefinition } from '@shared/assets/textures/definition';
import { unlessFaulty } from '@shared/base/errors';
import { once } from '@shared/base/remembered';
import { withPatch } from '@shared/workshop/textureLumps';
import { commitTyping } from '../../commands/dispatch';
import PictureCanvas from '../../ui/PictureCanvas.vue';
import { follow, nudgeOf } from '../parts/drag';
import PictureStage from '../parts/PictureStage.vue';

/** A composite as the game draws it, with handles by which its patches are dragged. */
const props = defineProps<{ texture: TextureDefinition; resources: Resources }>();
const chosen = defineModel<number>('patch', { required: true });
const emit = defineEmits<{
  draft: [texture: TextureDefinition | undefined];
  update: [texture: TextureDefinition];
}>();

const picture = computed(() => unlessFaulty(() => props.resources.compose(props.texture)));
const placed = computed(() => props.resources.placePatches(props.texture));
const ghost = computed(() => placed.value[chosen.value]);

function styleOf({ x, y, picture: { width, height } }: PlacedPatch): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

function moved(texture: TextureDefinition, dx: number, dy: number): TextureDefinition {
  const { x, y } = texture.patches[chosen.value];
  return withPatch(texture, chosen.value, { x: x + Math.round(dx), y: y + Math.round(dy) });
}

function drag(event: PointerEvent, index: number, zoom: number): void {
  if (event.button !== 0) return;
  event.stopPropagation();
  commitTyping();
  chosen.value = index;
  // What was being typed reaches this component only after the press.
  const start = once(() => props.texture);
  let latest: TextureDefinition | undefined;
  follow(event, {
    move: (dx, dy) => emit('draft', (latest = moved(start(), dx / zoom, dy / zoom))),
    end(isCancelled) {
      emit('draft', undefined);
      if (isCancelled || !latest) return;
      const [before, after] = [start().patches[index], latest.patches[index]];
      if (before.x !== after.x || before.y !== after.y) emit('update', latest);
    },
  });
}

function nudge(event: KeyboardEvent): void {
  const step = props.texture.patches[chosen.value] && nudgeOf(event);
  if (step) emit('update', moved(props.texture, ...step));
}
</script>

<template>
  <PictureStage
    v-slot="{ zoom }"
    :extent="{ minX: 0, minY: 0, maxX: texture.width, maxY: texture.height }"
    @keydown="nudge"
  >
    <PictureCanvas
      v-if="ghost"
      class="ghost"
      :picture="ghost.picture"
      :palette="resources.palette"
      :style="styleOf(ghost)"
    />
    <PictureCanvas v-if="picture" class="composite" :picture :palette="resources.palette" />
    <template v-for="(part, index) in placed" :key="index">
      <div
        v-if="part"
        class="handle"
        :class="{ chosen: index === chosen }"
        :data-patch="part.patch.name"
        :style="styleOf(part)"
        @pointerdown="drag($event, index, zoom)"
      />
    </template>
  </PictureStage>
</template>

<style scoped>
.ghost {
  opacity: 0.25;
}

.composite {
  box-shadow: 0 0 0 calc(1px * var(--hairline)) var(--text-faint);
}

.handle {
  cursor: move;
}

.handle:hover {
  box-shadow: 0 0 0 calc(1px * var(--hairline)) var(--map-hover);
}

.handle.chosen {
  box-shadow: 0 0 0 calc(2px * var(--hairline)) var(--map-selected);
}
</style>
