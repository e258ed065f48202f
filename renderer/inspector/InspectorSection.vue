<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { preference } from '../workspace/preferences';

const props = defineProps<{
  /** Under which the user's folding of it is remembered. */
  name: string;
  title: string;
  /** How it starts, until the user folds or unfolds it. */
  startsOpen?: boolean;
  /** Open whatever the user chose, as for the results of a search. */
  forcedOpen?: boolean;
  /** How many of its fields are set, shown while it is folded. */
  count?: number;
}>();

const folding = preference<Record<string, boolean>>('inspectorSections', {});
const isOpen = computed(() => props.forcedOpen || (folding.value[props.name] ?? props.startsOpen));
</script>

<template>
  <section :aria-label="title">
    <h3>
      <button
        class="item"
        :aria-expanded="isOpen"
        :disabled="forcedOpen"
        @click="folding = { ...folding, [name]: !isOpen }"
      >
        <ChevronRight class="chevron faint" />
        <span class="grow ellipsis">{{ title }}</span>
        <span v-if="count && !isOpen" class="count figures">{{ count }}</span>
      </button>
    </h3>
    <div v-if="isOpen" class="contents column"><slot /></div>
  </section>
</template>

<style scoped>
section {
  border-bottom: 1px solid var(--border);
}

h3 {
  font-size: inherit;
  font-weight: 600;
}

button.item {
  gap: 3px;
  height: 27px;
  padding-left: 6px;
  opacity: 1;
}

[aria-expanded='true'] .chevron {
  rotate: 90deg;
}

.count {
  padding: 0 6px;
  border-radius: 8px;
  background: var(--selected);
  color: var(--accent-text);
  font-size: var(--text-small);
}

.contents {
  gap: 3px;
  padding: 1px 10px 9px 12px;
}
</style>
