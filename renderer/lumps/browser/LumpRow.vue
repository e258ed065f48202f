<script setup lang="ts">
import { ChevronRight, Layers2, X } from '@lucide/vue';
import { computed } from 'vue';
import { fileNameOf, folderOf } from '@shared/archive/paths';
import { closeArchive } from '../../workspace/closing';
import PictureThumb from '../parts/PictureThumb.vue';
import { resourcesOf, thumbnailOf } from '../surroundings';
import { describeRow } from './describe';
import { dragOver, dropTarget, startDrag } from './dropping';
import { clickRow, openRow, showRowMenu } from './navigation';
import { chosen, isChosen, isExpanded, keyOf, setExpanded, type Row } from './state';

/** A line of the list, or with `tile` a cell of the grid. */
const props = defineProps<{ row: Row; tile?: boolean }>();

const INDENT_PIXELS = 10;
const TWISTY_PIXELS = 18;
/** A name of up to this many characters needs no tooltip. */
const SURELY_FITS = 12;

const look = computed(() => describeRow(props.row));
const folder = computed(() => folderOf(look.value.title));
const fileName = computed(() => fileNameOf(look.value.title));
const isGroup = computed(() => !props.row.entry || props.row.entry.children !== undefined);
const isCursor = computed(
  () => chosen.value?.open === props.row.open && chosen.value.cursor === keyOf(props.row),
);
const tip = computed(() => {
  if (!props.row.entry) return props.row.open.file.value?.path;
  return look.value.title.length > SURELY_FITS ? look.value.title : undefined;
});
const dropSide = computed(() => dropTarget.value?.row === props.row && dropTarget.value.side);
const depth = computed(() => props.row.entry?.depth ?? -1);
const indent = computed(() => {
  const pixels = Math.max(0, depth.value) * INDENT_PIXELS + (isGroup.value ? 0 : TWISTY_PIXELS);
  return `padding-left: ${4 + pixels}px`;
});
</script>

<template>
  <div
    :id="isCursor ? 'lump-cursor' : undefined"
    :class="[
      tile ? 'tile' : 'item',
      look.tone,
      dropSide,
      { archive: !row.entry, cursor: isCursor },
    ]"
    :style="tile ? undefined : indent"
    role="treeitem"
    :aria-label="look.title"
    :aria-level="depth + 2"
    :aria-selected="isChosen(row)"
    :aria-expanded="isGroup ? isExpanded(row) : undefined"
    :draggable="row.entry !== undefined"
    @click="clickRow(row, $event)"
    @dblclick="openRow(row)"
    @contextmenu="showRowMenu(row, $event)"
    @dragstart="startDrag(row, $event)"
    @dragover="dragOver(row, $event, tile)"
  >
    <template v-if="tile && row.entry">
      <PictureThumb
        :picture="thumbnailOf(row.open.archive, row.entry.index)"
        :palette="resourcesOf(row.open).palette"
        :size="60"
      >
        <component :is="look.icon" class="icon" />
      </PictureThumb>
      <span class="name ellipsis" :data-tip="`${look.title}: ${look.type}`">{{ fileName }}</span>
    </template>
    <template v-else>
      <span v-if="isGroup" class="twisty" @click.stop="setExpanded(row)" @dblclick.stop>
        <ChevronRight :class="{ turned: isExpanded(row) }" />
      </span>
      <component :is="look.icon" class="icon" />
      <span v-if="folder" class="directory faint ellipsis" :data-tip="tip">{{ folder }}</span>
      <span class="ellipsis" :data-tip="tip">{{ fileName }}</span>
      <span
        v-if="!row.entry && row.open.isUnsaved"
        class="unsaved"
        role="img"
        aria-label="Unsaved"
      />
    </template>
    <Layers2
      v-if="look.overrides"
      class="override"
      role="img"
      :aria-label="`Overrides ${look.overrides}`"
      :data-tip="`Overrides ${look.overrides}`"
    />
    <template v-if="!tile">
      <span class="type faint ellipsis">{{ look.type }}</span>
      <span class="amount faint figures">{{ look.amount }}</span>
      <button
        v-if="!row.entry"
        class="close quiet"
        tabindex="-1"
        :aria-label="`Close ${look.title}`"
        data-tip="Close the archive"
        @click.stop="closeArchive(row.open)"
      >
        <X />
      </button>
    </template>
  </div>
</template>

<style scoped>
.item {
  gap: 4px;
  height: 100%;
  min-height: 0;
  padding-right: 8px;
}

.archive {
  background-color: var(--raised);
  font-weight: 600;
}

button.close {
  height: 18px;
  margin-right: -4px;
  padding: 0 2px;
}

.archive .amount {
  min-width: 0;
}

.twisty {
  display: flex;
  flex: none;
  align-items: center;
  width: 14px;
  height: 100%;
  color: var(--text-faint);
}

.turned {
  rotate: 90deg;
}

.icon {
  color: var(--text-faint);
}

.map .icon,
.archive .icon {
  color: var(--accent-text);
}

.picture .icon {
  color: var(--success);
}

.sound .icon,
.music .icon {
  color: var(--map-thing);
}

.text .icon,
.table .icon {
  color: var(--note);
}

/* The type gives way first and then the folder, since the file's name is what tells rows apart. */
.directory {
  flex: 1000000 1 0;
  max-width: max-content;
  margin-right: -4px;
}

.type {
  flex: 1 1 0;
  font-size: var(--text-small);
  text-align: right;
}

.amount {
  flex: none;
  min-width: 46px;
  font-size: var(--text-small);
  font-weight: 400;
  text-align: right;
}

svg.override {
  width: 12px;
  height: 12px;
  color: var(--warning);
}

.tile {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 3px;
  align-items: center;
  min-width: 0;
  padding: 4px 1px;
  border-radius: var(--radius);
  font-size: var(--text-small);
}

.tile:hover {
  background-color: var(--hover);
}

.tile[aria-selected='true'] {
  background-color: var(--selected);
}

.tile .name {
  max-width: 100%;
}

.tile svg.icon {
  width: 26px;
  height: 26px;
  stroke-width: 1.3;
}

.tile .override {
  position: absolute;
  top: 2px;
  right: 2px;
}

.into {
  box-shadow: inset 0 0 0 1px var(--accent);
}

.before {
  box-shadow: inset 0 2px var(--accent);
}

.after {
  box-shadow: inset 0 -2px var(--accent);
}

.tile.before {
  box-shadow: inset 2px 0 var(--accent);
}

.tile.after {
  box-shadow: inset -2px 0 var(--accent);
}
</style>
