<script setup lang="ts">
import { CircleHelp, ListFilter } from '@lucide/vue';
import { computed, onScopeDispose, reactive, ref, shallowRef, watch } from 'vue';
import { counted } from '@shared/base/elements';
import { ENTRY_HELP } from '@shared/edit/fieldEntry';
import type { Subject } from '@shared/edit/fields';
import type { Selection } from '@shared/map/selection';
import { MODES } from '../map2d/look';
import SearchField from '../ui/SearchField.vue';
import type { Mode, OpenMap } from '../workspace/openMap';
import { factsOf, headlineOf } from './facts';
import FieldGroups from './FieldGroups.vue';
import MapSummary from './MapSummary.vue';

const props = defineProps<{ map: OpenMap }>();

/** A drag changes the map on every frame, and needs those frames more than the inspector does. */
const DURING_A_DRAG_MS = 150;
const MOST_FOLLOWED = 500;

const filter = reactive({ text: '', onlySet: false });
/** Which kind to show when the selection has several, as it can in 3D. */
const preferred = ref<Mode>();
const selected = shallowRef<{ kind: Mode; ids: number[] }[]>([]);
let timer: number | undefined;

function refresh(): void {
  clearTimeout(timer);
  timer = undefined;
  const all = MODES.map((kind) => ({ kind, ids: props.map.selection.ids(kind) }));
  const now = all.filter(({ ids }) => ids.length > 0);
  if (now.length > 0 || selected.value.length > 0) selected.value = now;
}

function isShown(selection: Selection): boolean {
  return MODES.every((kind) => {
    const ids = selected.value.find((each) => each.kind === kind)?.ids ?? [];
    return ids.length === selection.count(kind) && ids.every((id) => selection.has(kind, id));
  });
}

watch(
  () => [props.map, props.map.revision.value, props.map.selectionRevision.value],
  () => {
    const { document, selection } = props.map;
    const size = MODES.reduce((sum, kind) => sum + selection.count(kind), 0);
    // A paste selects its copies while it is still being placed.
    if (!document.isEditing || !isShown(selection)) refresh();
    // A large selection waits until the drag is over.
    else if (size > 0 && size <= MOST_FOLLOWED)
      timer ??= window.setTimeout(refresh, DURING_A_DRAG_MS);
  },
  { immediate: true },
);
onScopeDispose(() => clearTimeout(timer));

const subject = computed((): Subject => {
  const ofKind = (kind?: Mode): Subject | undefined =>
    selected.value.find((each) => each.kind === kind);
  return (
    ofKind(preferred.value) ?? ofKind(props.map.mode.value) ?? selected.value[0] ?? { kind: 'map' }
  );
});
</script>

<template>
  <div class="inspector column grow">
    <header class="toolbar">
      <template v-if="subject.kind === 'map'">
        <h2 class="ellipsis">{{ map.name }}</h2>
        <span class="faint grow ellipsis">{{ map.document.game.title }}</span>
      </template>
      <template v-else>
        <h2 class="figures">{{ headlineOf(subject.kind, subject.ids) }}</h2>
        <span class="faint grow ellipsis figures">{{
          factsOf(map.document, subject.kind, subject.ids)
        }}</span>
        <span class="row faint" :data-tip="`In a number: ${ENTRY_HELP}. Arrow keys step.`"
          ><CircleHelp
        /></span>
      </template>
    </header>
    <div v-if="selected.length > 1" class="toolbar" role="group" aria-label="Kind">
      <button
        v-for="{ kind, ids } in selected"
        :key="kind"
        class="quiet"
        :aria-pressed="kind === subject.kind"
        @click="preferred = kind"
      >
        {{ counted(ids.length, kind) }}
      </button>
    </div>
    <div v-if="subject.kind !== 'map'" class="toolbar filters">
      <SearchField v-model="filter.text" label="Find a field" @keydown.esc="filter.text = ''" />
      <button
        class="quiet"
        aria-label="Only set fields"
        data-tip="Show only the fields that are set"
        :aria-pressed="filter.onlySet"
        @click="filter.onlySet = !filter.onlySet"
      >
        <ListFilter />
      </button>
    </div>
    <div class="fields grow">
      <MapSummary v-if="subject.kind === 'map'" :map />
      <FieldGroups v-else :map :subject :filter />
    </div>
  </div>
</template>

<style scoped>
header.toolbar {
  flex-wrap: nowrap;
  gap: 8px;
  padding: 0 10px 0 12px;
}

h2 {
  font-size: inherit;
  font-weight: 600;
  white-space: nowrap;
}

.filters {
  flex-wrap: nowrap;
}

.fields {
  overflow: hidden auto;
  scrollbar-gutter: stable;
}
</style>
