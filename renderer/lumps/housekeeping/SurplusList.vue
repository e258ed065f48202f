<script setup lang="ts">
import { computed, shallowReactive, watch } from 'vue';
import { counted } from '@shared/base/elements';
import { removeSurplus, type Surplus } from '@shared/workshop/housekeeping';
import { formatBytes } from '../../ui/format';
import VirtualRows from '../../ui/VirtualRows.vue';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import { resourcesOf } from '../surroundings';

const props = defineProps<{ open: OpenArchive; surplus: readonly Surplus[] }>();
const emit = defineEmits<{ leave: [] }>();

const ticked = shallowReactive(new Set<Surplus>());
const isAllTicked = computed(() => ticked.size === props.surplus.length);
const sizeOf = ({ lump, textureIndex }: Surplus): number =>
  textureIndex === undefined ? lump.size : 0;
const tickedBytes = computed(() => [...ticked].reduce((total, each) => total + sizeOf(each), 0));

watch(
  () => props.surplus,
  () => ticked.clear(),
);

function tickAll(): void {
  if (isAllTicked.value) ticked.clear();
  else for (const each of props.surplus) ticked.add(each);
}

function remove(): void {
  props.open.change(`Remove ${counted(ticked.size, 'resource')}`, (archive) =>
    removeSurplus(archive, resourcesOf(props.open), [...ticked]),
  );
}

function show({ lump }: Surplus): void {
  useWorkspace().showLump(props.open, lump.id, { preview: true });
  emit('leave');
}
</script>

<template>
  <p v-if="surplus.length === 0" class="empty">Nothing was found.<br /><slot /></p>
  <template v-else>
    <VirtualRows class="grow" :count="surplus.length" :row-height="26">
      <template #default="{ index }">
        <label class="item">
          <input
            type="checkbox"
            :checked="ticked.has(surplus[index])"
            @change="ticked.delete(surplus[index]) || ticked.add(surplus[index])"
          />
          <span class="name ellipsis">{{ surplus[index].name }}</span>
          <span class="muted grow ellipsis">{{ surplus[index].reason }}</span>
          <span v-if="sizeOf(surplus[index])" class="faint figures">{{
            formatBytes(sizeOf(surplus[index]))
          }}</span>
          <button type="button" class="quiet" @click="show(surplus[index])">Show</button>
        </label>
      </template>
    </VirtualRows>
    <div class="foot row">
      <label class="row"
        ><input type="checkbox" :checked="isAllTicked" @change="tickAll" />All
        {{ surplus.length }}</label
      >
      <span class="faint grow ellipsis"><slot /></span>
      <button type="button" class="primary" :disabled="ticked.size === 0" @click="remove">
        Remove {{ ticked.size || '' }} {{ tickedBytes ? `(${formatBytes(tickedBytes)})` : '' }}
      </button>
    </div>
  </template>
</template>

<style scoped>
.name {
  width: 220px;
}

.foot {
  gap: 14px;
  padding: 8px 10px;
  border-top: 1px solid var(--border);
}
</style>
