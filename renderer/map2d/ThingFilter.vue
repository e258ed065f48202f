<script setup lang="ts">
import { computed } from 'vue';
import type { Editor } from './editor';
import { categoryOf, NO_FILTER, type ThingFilter } from './look';

const props = defineProps<{ editor: Editor }>();
const filter = computed(() => props.editor.thingFilter.value);

/** One of each may be asked for: a skill, a kind of game, and in Hexen a class. */
const FLAG_FAMILIES = { Skill: /^skill\d+$/, Game: /^(single|coop|dm)$/, Class: /^class\d+$/ };

const families = computed(() => {
  const fields = [...props.editor.map.game.fields.thing.values()];
  return Object.entries(FLAG_FAMILIES)
    .map(([title, pattern]) => ({
      title,
      pattern,
      flags: fields.filter(({ name }) => pattern.test(name)),
    }))
    .filter(({ flags }) => flags.length > 0);
});

const categories = computed(() => {
  const { map, open } = props.editor;
  void open.revision.value;
  const counts = new Map(filter.value.hiddenCategories.map((category) => [category, 0]));
  map.each('thing', (thing) => {
    const category = categoryOf(map.game, thing);
    counts.set(category, (counts.get(category) ?? 0) + 1);
  });
  return [...counts].sort(([a], [b]) => a.localeCompare(b));
});

function change(changes: Partial<ThingFilter>): void {
  const { thingFilter } = props.editor;
  thingFilter.value = { ...thingFilter.value, ...changes };
}

function askFor(pattern: RegExp, event: Event): void {
  const { value } = event.target as HTMLSelectElement;
  change({
    flags: [...filter.value.flags.filter((flag) => !pattern.test(flag)), value].filter(Boolean),
  });
}

function toggle(category: string): void {
  const hidden = filter.value.hiddenCategories;
  const others = hidden.filter((other) => other !== category);
  change({ hiddenCategories: hidden.includes(category) ? others : [...others, category] });
}
</script>

<template>
  <section class="filter floating column" aria-label="Thing filter">
    <div v-if="families.length > 0" class="form">
      <template v-for="{ title, pattern, flags } in families" :key="title">
        <span class="muted">{{ title }}</span>
        <select
          :aria-label="title"
          :value="filter.flags.find((flag) => pattern.test(flag)) ?? ''"
          @change="askFor(pattern, $event)"
        >
          <option value="">Any</option>
          <option v-for="flag in flags" :key="flag.name" :value="flag.name">
            {{ flag.title }}
          </option>
        </select>
      </template>
    </div>
    <div class="categories">
      <label v-for="[category, count] in categories" :key="category" class="item">
        <input
          type="checkbox"
          :checked="!filter.hiddenCategories.includes(category)"
          @change="toggle(category)"
        />
        <span class="grow ellipsis">{{ category }}</span>
        <span class="faint figures">{{ count }}</span>
      </label>
      <p v-if="categories.length === 0" class="empty">This map has no things yet.</p>
    </div>
    <div class="row">
      <button class="grow" @click="change(NO_FILTER)">Show all</button>
      <button class="grow" @click="change({ hiddenCategories: categories.map(([name]) => name) })">
        Hide all
      </button>
    </div>
  </section>
</template>

<style scoped>
.filter {
  gap: 8px;
  width: 230px;
  padding: 10px;
}

.categories {
  margin: 0 -10px;
  overflow: auto;
}
</style>
