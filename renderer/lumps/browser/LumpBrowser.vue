<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { defineAsyncComponent, nextTick, onScopeDispose, useTemplateRef } from 'vue';
import { LUMP_TYPES, type LumpFamily } from '@shared/archive/lumpTypes';
import type { LumpFilter } from '@shared/workshop/filtering';
import CommandButton from '../../commands/CommandButton.vue';
import { showMenu } from '../../ui/contextMenu';
import IconButton from '../../ui/IconButton.vue';
import SearchField from '../../ui/SearchField.vue';
import LumpList from './LumpList.vue';
import { addMenu } from './menus';
import { preview } from './navigation';
import {
  choose,
  filterByType,
  firstMatch,
  focusRequests,
  grouping,
  nameFilter,
  searchesText,
  typeFilter,
} from './state';

const TextSearch = defineAsyncComponent(() => import('./TextSearch.vue'));

const FAMILIES: Record<LumpFamily, string> = {
  map: 'Maps',
  picture: 'Pictures',
  sound: 'Sounds',
  music: 'Music',
  text: 'Text',
  table: 'Tables',
  other: 'Other',
};

const filter = useTemplateRef('filter');
const search = useTemplateRef('search');
const list = useTemplateRef('list');

onScopeDispose(
  focusRequests.add(async (what) => {
    await nextTick();
    (what === 'filter' ? filter : list).value?.focus();
  }),
);

function goToMatch(): void {
  if (searchesText.value) return search.value?.step(1);
  const first = firstMatch();
  if (!first) return;
  choose(first);
  preview(first);
  list.value?.focus();
}

function chooseType(event: Event): Promise<void> {
  return filterByType(
    ((event.target as HTMLSelectElement).value || undefined) as LumpFilter['type'],
  );
}
</script>

<template>
  <div class="controls column">
    <div class="row">
      <SearchField
        ref="filter"
        v-model="nameFilter"
        :label="searchesText ? 'Search in text' : 'Filter lumps'"
        @keydown.down.prevent="goToMatch"
        @keydown.up.prevent="search?.step(-1)"
        @keydown.enter.prevent="goToMatch"
        @keydown.esc="nameFilter = ''"
      />
      <CommandButton id="lumps.search" />
      <IconButton
        label="Add lumps, maps or archives"
        :icon="Plus"
        @click="showMenu($event, addMenu())"
      />
    </div>
    <div v-if="!searchesText" class="row">
      <select v-model="grouping" class="grow" aria-label="Grouping">
        <option value="namespace">By namespace</option>
        <option value="folder">By folder</option>
        <option value="order">In file order</option>
      </select>
      <select class="type" aria-label="Type" :value="typeFilter ?? ''" @change="chooseType">
        <option value="">All types</option>
        <option v-for="(title, family) in FAMILIES" :key="family" :value="`any ${family}`">
          {{ title }}
        </option>
        <optgroup label="One format">
          <option v-for="({ title }, type) in LUMP_TYPES" :key="type" :value="type">
            {{ title }}
          </option>
        </optgroup>
      </select>
      <CommandButton id="lumps.grid" />
    </div>
  </div>
  <TextSearch v-if="searchesText" ref="search" :wanted="nameFilter" />
  <LumpList v-else ref="list" />
</template>

<style scoped>
.controls {
  flex: none;
  gap: 5px;
  padding: 5px 4px 6px 6px;
  border-bottom: 1px solid var(--border);
}

.controls .row {
  gap: 3px;
}

.type {
  flex: 0 1 84px;
  width: 84px;
}
</style>
