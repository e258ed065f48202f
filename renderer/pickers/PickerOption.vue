<script setup lang="ts">
import { Shapes } from '@lucide/vue';
import { computed } from 'vue';
import type { Palette } from '@shared/assets/palette';
import type { PickOption } from './options';
import PictureThumbnail from './PictureThumbnail.vue';

const { option } = defineProps<{ option: PickOption; palette?: Palette }>();
const picture = computed(() => option.picture?.());
</script>

<template>
  <div v-if="palette" class="tile" role="option">
    <div class="picture">
      <PictureThumbnail v-if="picture" :picture :palette />
      <Shapes v-else class="faint" />
    </div>
    <span class="title">{{ option.title }}</span>
    <span class="detail faint figures">{{ option.detail?.() }}</span>
  </div>
  <div v-else class="item" role="option">
    <span class="number muted figures">{{ option.value }}</span>
    <span class="grow ellipsis">{{ option.title }}</span>
    <span class="detail faint">{{ option.categories[0] }}</span>
  </div>
</template>

<style scoped>
.tile {
  display: grid;
  grid-template: 70px auto 1fr / minmax(0, 1fr);
  margin: 3px;
  padding: 5px;
  border-radius: var(--radius);
  line-height: 1.25;
  text-align: center;
}

.tile:hover {
  background: var(--hover);
}

.tile[aria-selected='true'] {
  background: var(--selected);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.picture {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 66px;
}

.title {
  max-height: 2.5em;
  overflow: hidden;
  overflow-wrap: anywhere;
}

.number {
  flex: 0 0 40px;
  text-align: right;
}

.detail {
  font-size: var(--text-small);
  white-space: nowrap;
}
</style>
