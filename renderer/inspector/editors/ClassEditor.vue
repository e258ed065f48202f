<script setup lang="ts">
import { computed, useId } from 'vue';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();
const listId = useId();

/** The classes that the game's configuration names, and those that the map already gives here. */
const classes = computed(() => {
  const { document } = field.map;
  const { kind } = field.subject;
  const inUse =
    kind === 'map' ? [] : document.table(kind).map((record) => record?.[field.spec.name]);
  const named = document.game.things.all.map((thing) => thing.className);
  return [...new Set([...named, ...inUse])].filter(Boolean).map(String).sort();
});
</script>

<template>
  <div>
    <EntryInput :field :list="listId" />
    <datalist :id="listId">
      <option v-for="name in classes" :key="name" :value="name" />
    </datalist>
  </div>
</template>
