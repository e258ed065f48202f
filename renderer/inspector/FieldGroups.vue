<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { Subject } from '@shared/edit/fields';
import { showDialog } from '../ui/dialogs';
import type { OpenMap } from '../workspace/openMap';
import FieldList from './FieldList.vue';
import { filtered, groupsOf, setCount, type Filter } from './groups';
import InspectorSection from './InspectorSection.vue';

/** `subject` is a new object whenever the map has changed. */
const {
  map,
  subject,
  filter = { text: '', onlySet: false },
} = defineProps<{ map: OpenMap; subject: Subject; filter?: Filter }>();

const all = computed(() => groupsOf(map, subject));
const groups = computed(() => filtered(all.value, filter));
const isFiltered = computed(() => filter.text !== '' || filter.onlySet);
</script>

<template>
  <InspectorSection
    v-for="{ title, parts, startsOpen } in groups"
    :key="`${subject.kind} ${title}`"
    :name="`${subject.kind} ${title}`"
    :title="subject.kind === 'map' ? 'Global fields' : title"
    :starts-open
    :forced-open="isFiltered"
    :count="setCount(parts)"
  >
    <template v-for="part in parts" :key="part.title">
      <h4 v-if="part.title" class="heading">{{ part.title }}</h4>
      <FieldList :fields="part.fields" />
    </template>
  </InspectorSection>
  <p v-if="isFiltered && groups.length === 0" class="empty">No field matches.</p>
  <div v-if="map.document.format === 'udmf'" class="add">
    <button class="quiet" @click="showDialog(import('./AddFieldDialog.vue'), { map, subject })">
      <Plus />{{ subject.kind === 'map' ? 'Add global field' : 'Add field' }}
    </button>
  </div>
</template>

<style scoped>
h4 {
  margin: 7px 0 1px;
}

h4:first-child {
  margin-top: 0;
}

.add {
  padding: 6px;
}
</style>
