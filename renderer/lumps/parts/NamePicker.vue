<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { Palette } from '@shared/assets/palette';
import type { Picture } from '@shared/assets/picture';
import SearchField from '../../ui/SearchField.vue';
import VirtualRows from '../../ui/VirtualRows.vue';
import PictureThumb from './PictureThumb.vue';

/** A list of pictures by name, with a filter. The model is the place in `names` of the chosen one. */
const props = defineProps<{
  label: string;
  names: readonly string[];
  palette: Palette;
  pictureAt: (index: number) => Picture | undefined;
  detailAt?: (index: number) => string;
}>();
const chosen = defineModel<number>({ required: true });
defineEmits<{ open: [] }>();

const list = useTemplateRef('list');
const filter = ref('');
const shown = computed(() => {
  const wanted = filter.value.trim().toUpperCase();
  return [...props.names.keys()].filter((index) =>
    props.names[index].toUpperCase().includes(wanted),
  );
});

function step(by: number): void {
  chosen.value = shown.value[shown.value.indexOf(chosen.value) + by] ?? chosen.value;
}

watch(filter, () => {
  if (!shown.value.includes(chosen.value)) chosen.value = shown.value[0] ?? chosen.value;
});
watch([chosen, list], () => list.value?.reveal(Math.max(0, shown.value.indexOf(chosen.value))), {
  flush: 'post',
});
</script>

<template>
  <div class="picker column" @keydown.down.prevent="step(1)" @keydown.up.prevent="step(-1)">
    <div class="toolbar">
      <SearchField v-model="filter" :label="`Filter ${label.toLowerCase()}`" />
      <slot />
    </div>
    <VirtualRows
      ref="list"
      class="grow"
      role="listbox"
      tabindex="0"
      :aria-label="label"
      :count="shown.length"
      :row-height="42"
    >
      <template #default="{ index }">
        <div
          class="item"
          role="option"
          :aria-label="names[shown[index]]"
          :aria-selected="shown[index] === chosen"
          @click="chosen = shown[index]"
          @dblclick="$emit('open')"
        >
          <PictureThumb :picture="pictureAt(shown[index])" :palette :size="36" />
          <span class="column grow">
            <span class="ellipsis">{{ names[shown[index]] }}</span>
            <span v-if="detailAt" class="detail faint figures ellipsis">{{
              detailAt(shown[index])
            }}</span>
          </span>
        </div>
      </template>
      <template #after><p v-if="shown.length === 0" class="empty">None.</p></template>
    </VirtualRows>
  </div>
</template>

<style scoped>
.picker {
  background: var(--panel);
}

.toolbar {
  flex-wrap: nowrap;
}

.item {
  height: 100%;
}

.detail {
  font-size: var(--text-small);
}
</style>
