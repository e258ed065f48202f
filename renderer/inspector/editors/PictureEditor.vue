<script setup lang="ts">
import { computed } from 'vue';
import { isSkyFlat } from '@shared/games/rules/look';
import { needsTexture, wallOf, WALL_PARTS } from '@shared/geometry/walls';
import { asStored, pickFlat, pickTexture } from '../../pickers/pick';
import PictureThumbnail from '../../pickers/PictureThumbnail.vue';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();

/** A drag asks again on every frame, however many lines are selected. */
const MOST_WALLS_TRIED = 200;

const resources = computed(() => field.map.resources.value);
const kind = computed(() => (field.spec.type === 'flat' ? 'flat' : 'texture'));
const name = computed(() => String(field.value ?? ''));
const isBlank = computed(() => name.value === '' || name.value === '-');
const picture = computed(() =>
  isBlank.value ? undefined : resources.value.picture(kind.value, name.value),
);
/** Whether a selected wall shows this part, and has no texture for it. */
const isMissing = computed(() => {
  const { map, subject, spec } = field;
  const part = WALL_PARTS.find((each) => spec.name === `texture${each}`);
  if (subject.kind !== 'sidedef' || !part || !isBlank.value || field.isMixed) return false;
  return subject.ids.slice(0, MOST_WALLS_TRIED).some((id) => {
    const wall = wallOf(map.document, id, subject.side);
    return wall && needsTexture(wall, part);
  });
});
const caption = computed(() => {
  if (field.isMixed) return 'Mixed';
  if (isBlank.value) return isMissing.value ? 'Missing' : 'None';
  if (isSkyFlat(field.map.document.game, name.value)) return 'Sky';
  return resources.value.hasIwad ? 'Not found' : 'No IWAD';
});

/** Whether this is the floor, ceiling or part of a wall that was selected in the 3D view. */
const isChosenIn3d = computed(() => {
  const { map, subject, spec } = field;
  return map.selection.surfaces.some(
    (surface) =>
      spec.name === `texture${surface.part}` &&
      (surface.kind === 'sector' || (subject.kind === 'sidedef' && subject.side === surface.side)),
  );
});

/** Takes its field now, since the selection may have changed by the time that a name comes. */
const enter = computed(() => {
  const { enter: store } = field;
  return (text: string): void => store(text.trim() === '-' ? '' : asStored(text.trim()));
});

async function pick(): Promise<void> {
  const store = enter.value;
  const chosen = await (kind.value === 'flat' ? pickFlat : pickTexture)(name.value);
  if (chosen !== undefined) store(chosen);
}
</script>

<template>
  <div class="picture column">
    <button
      :class="{ checker: picture, chosen: isChosenIn3d, missing: isMissing }"
      :aria-label="`Choose ${field.label}`"
      :data-tip="picture ? `${name}, ${picture.width} × ${picture.height}` : `Choose a ${kind}`"
      @click="pick"
    >
      <PictureThumbnail v-if="picture" :picture :palette="resources.palette" />
      <span v-else class="faint">{{ caption }}</span>
    </button>
    <EntryInput :field :enter />
  </div>
</template>

<style scoped>
.picture {
  gap: 3px;
}

button {
  height: 68px;
  padding: 0;
  overflow: hidden;
  border-color: var(--border);
  background-color: var(--field);
}

button.missing {
  border-color: var(--warning);
}

.missing span {
  color: var(--warning);
}

button:hover,
button.chosen {
  border-color: var(--accent);
}

.picture input.entry {
  padding: 0 3px;
  font-size: var(--text-small);
  text-align: center;
}
</style>
