<script setup lang="ts">
import { counted } from '@shared/base/elements';
import { convertSelection } from '@shared/edit/elements';
import { findElements, replaceValues } from '@shared/edit/find';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { notify } from '../ui/notices';
import type { OpenMap } from '../workspace/openMap';
import { findRequests } from './commands/viewing';
import { describeElement } from './describe';
import { fieldChoices, OTHER_FIELD, search, searchedQuery } from './search';

const MOST_LISTED = 200;
const KIND_TITLES = { linedef: 'Linedefs', sector: 'Sectors', thing: 'Things', vertex: 'Vertices' };

const props = defineProps<{ map: OpenMap }>();
const valueField = useTemplateRef('valueField');
const choices = computed(() => fieldChoices(props.map.document.game, search.kind));
/** The user's own selection, which stepping through the matches does not change. */
const within = shallowRef<number[]>();
let shownRevision = -1;
const current = ref<number>();

const found = computed<number[]>((before = []) => {
  const { document, revision } = props.map;
  void revision.value;
  if (document.isEditing) return before;
  return search.value.trim() === '' ? [] : findElements(document, searchedQuery(), within.value);
});

const canReplace = computed(
  () => found.value.length > 0 && search.field !== 'index' && search.replacement !== '',
);

function covered(): number[] {
  const { document, selection, mode } = props.map;
  return convertSelection(document, mode.value, selection.ids(mode.value), search.kind);
}

function narrow(): void {
  within.value = within.value ? undefined : covered();
}

function show(ids: readonly number[]): void {
  current.value = ids.length === 1 ? ids[0] : undefined;
  props.map.reveal(ids.map((id) => ({ kind: search.kind, id })));
  shownRevision = props.map.selectionRevision.value;
}

function showNext(): void {
  const ids = found.value;
  if (ids.length > 0) show([ids[(ids.indexOf(current.value ?? -1) + 1) % ids.length]]);
}

function replaceAll(): void {
  const query = searchedQuery();
  const { length } = props.map.document.edit(`Replace ${query.field} ${query.value}`, (edit) =>
    replaceValues(edit, query, search.replacement, within.value),
  );
  notify(`Replaced in ${counted(length, search.kind)}`, { tone: 'success' });
}

watch([() => search.kind, () => props.map], () => {
  within.value = undefined;
  if (!choices.value.some(({ name }) => name === search.field))
    search.field = choices.value[0].name;
});
watch(
  () => props.map.selectionRevision.value,
  (revision) => {
    if (within.value && revision !== shownRevision) within.value = covered();
  },
);
watch([findRequests, valueField], () => valueField.value?.select(), { flush: 'post' });
</script>

<template>
  <div class="toolbar">
    <select v-model="search.kind" aria-label="Look among">
      <option v-for="(title, kind) in KIND_TITLES" :key="kind" :value="kind">{{ title }}</option>
    </select>
    <select v-model="search.field" class="field" aria-label="Field">
      <option v-for="{ name, title } in choices" :key="name" :value="name">{{ title }}</option>
    </select>
    <input
      v-if="search.field === OTHER_FIELD"
      v-model.trim="search.otherField"
      aria-label="Field name"
      placeholder="user_field"
    />
    <input
      ref="valueField"
      v-model="search.value"
      aria-label="Find"
      placeholder="64, >64, 0..64, STAR*"
      spellcheck="false"
      @keydown.enter="showNext"
    />
    <label class="row"
      ><input type="checkbox" :checked="within !== undefined" @change="narrow" /> In
      selection</label
    >
    <button :disabled="found.length === 0" @click="show(found)">
      Select {{ found.length || '' }}
    </button>
    <input
      v-model="search.replacement"
      aria-label="Replace with"
      placeholder="Replace with"
      spellcheck="false"
      @keydown.enter="canReplace && replaceAll()"
    />
    <button :disabled="!canReplace" @click="replaceAll">Replace all</button>
  </div>
  <div class="results column grow" role="listbox" aria-label="Found">
    <button
      v-for="id in found.slice(0, MOST_LISTED)"
      :key="id"
      class="item"
      role="option"
      :aria-selected="id === current"
      @click="show([id])"
    >
      {{ describeElement(map.document, { kind: search.kind, id }) }}
    </button>
    <p v-if="found.length > MOST_LISTED" class="item faint">
      and {{ found.length - MOST_LISTED }} more
    </p>
    <p v-if="found.length === 0" class="empty">
      {{
        search.value ? 'Nothing matches.' : 'Type a value to find. Enter steps through the matches.'
      }}
    </p>
  </div>
</template>

<style scoped>
.toolbar {
  gap: 6px;
}

.toolbar > input {
  flex: 1 1 100px;
}

.field {
  width: 120px;
}

.results {
  overflow: auto;
}
</style>
