<script setup lang="ts">
/** One section's fields: pictures side by side, then rows, then flags in columns. */
import { RotateCcw, X } from '@lucide/vue';
import { computed } from 'vue';
import { CUSTOM_GROUP } from '@shared/edit/fieldSections';
import { editorFor } from './editors/editors';
import type { Field } from './field';

const { fields } = defineProps<{ fields: readonly Field[] }>();

/** A custom field is always a row, which is where the button that removes it is. */
function placeOf({ spec }: Field): 'picture' | 'flag' | 'row' {
  if (spec.group === CUSTOM_GROUP) return 'row';
  if (spec.type === 'texture' || spec.type === 'flat') return 'picture';
  return spec.type === 'boolean' ? 'flag' : 'row';
}

/** Too long for half the panel. */
function isWide({ spec }: Field): boolean {
  return spec.title.length > 17;
}

const placed = computed(() => ({
  pictures: fields.filter((field) => placeOf(field) === 'picture'),
  rows: fields.filter((field) => placeOf(field) === 'row'),
  flags: fields
    .filter((field) => placeOf(field) === 'flag')
    .sort((a, b) => Number(isWide(a)) - Number(isWide(b))),
}));

function tipOf({ spec }: Field): string {
  const fallback = spec.default && spec.type !== 'color' ? `, ${spec.default} unless set` : '';
  return spec.title === spec.name ? spec.name : `${spec.title} (${spec.name}${fallback})`;
}
</script>

<template>
  <div v-if="placed.pictures.length > 0" class="pictures">
    <div v-for="field in placed.pictures" :key="field.spec.name" :data-field="field.spec.name">
      <p class="caption muted ellipsis">{{ field.spec.title }}</p>
      <component :is="editorFor(field.spec)" :field />
    </div>
  </div>
  <div
    v-for="field in placed.rows"
    :key="field.spec.name"
    class="field"
    :class="{ set: field.canUnset }"
    :data-field="field.spec.name"
  >
    <div class="label row">
      <span :class="{ muted: !field.isSet }" :data-tip="tipOf(field)">{{ field.spec.title }}</span>
      <button
        v-if="field.canUnset"
        class="unset quiet"
        :aria-label="`Unset ${field.label}`"
        :data-tip="field.spec.default === undefined ? 'Remove' : 'Back to the default'"
        @click="field.set(undefined)"
      >
        <component :is="field.spec.default === undefined ? X : RotateCcw" />
      </button>
    </div>
    <component :is="editorFor(field.spec)" :field />
  </div>
  <div v-if="placed.flags.length > 0" class="flags">
    <component
      :is="editorFor(field.spec)"
      v-for="field in placed.flags"
      :key="field.spec.name"
      :field
      :title="field.spec.title"
      :class="{ wide: isWide(field) }"
      :data-field="field.spec.name"
      :data-tip="tipOf(field)"
    />
  </div>
</template>

<style scoped>
.pictures {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 6px;
  margin-bottom: 3px;
}

.caption {
  margin-bottom: 2px;
  font-size: var(--text-small);
}

.field {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 44fr) minmax(0, 56fr);
  column-gap: 4px;
  align-items: start;
}

/* The mark of a field that the map sets, as against one that has its default. */
.field.set::before {
  position: absolute;
  top: 6px;
  left: -7px;
  width: 2px;
  height: 12px;
  border-radius: 1px;
  background: var(--accent);
  content: '';
}

.label {
  gap: 0;
  justify-content: space-between;
  min-height: var(--control-height);
  line-height: 1.15;
  overflow-wrap: anywhere;
}

button.unset {
  width: 0;
  padding: 0;
  border: 0;
  opacity: 0;
}

.field:hover .unset,
.field:focus-within .unset {
  width: 20px;
  opacity: 1;
}

.unset svg {
  width: 12px;
}

.flags {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(122px, 1fr));
  column-gap: 4px;
}

.wide {
  grid-column: 1 / -1;
}
</style>
