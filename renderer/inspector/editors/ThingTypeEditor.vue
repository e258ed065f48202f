<script setup lang="ts">
import { Search, Shapes } from '@lucide/vue';
import { computed } from 'vue';
import { pickThingType } from '../../pickers/pick';
import PictureThumbnail from '../../pickers/PictureThumbnail.vue';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();

const resources = computed(() => field.map.resources.value);
const spec = computed(() => field.map.document.game.things.get(Number(field.value)));
const picture = computed(() =>
  spec.value?.sprite ? resources.value.sprite(spec.value.sprite) : undefined,
);

async function pick(): Promise<void> {
  const { set, value } = field;
  const type = await pickThingType(value === undefined ? undefined : Number(value));
  if (type !== undefined) set(type);
}
</script>

<template>
  <div class="controls row">
    <EntryInput :field />
    <button
      class="quiet"
      :aria-label="`Choose ${field.label}`"
      data-tip="Choose from a list"
      @click="pick"
    >
      <Search />
    </button>
  </div>
  <div v-if="field.value || spec" class="card row" @click="pick">
    <div class="sprite row">
      <PictureThumbnail v-if="picture" :picture :palette="resources.palette" />
      <Shapes v-else class="faint" />
    </div>
    <div class="column">
      <span class="ellipsis">{{ spec?.title ?? 'Unknown to this game' }}</span>
      <span v-if="spec" class="faint ellipsis"
        >{{ spec.category }} · {{ spec.radius * 2 }} × {{ spec.height }}</span
      >
    </div>
  </div>
</template>

<style scoped>
.controls {
  gap: 1px;
}

.card {
  grid-column: 1 / -1;
  gap: 10px;
  margin: 3px 0;
  padding: 5px 8px;
  border-radius: var(--radius);
  background: var(--hover);
  cursor: pointer;
}

.sprite {
  flex: 0 0 48px;
  justify-content: center;
  height: 48px;
}
</style>
