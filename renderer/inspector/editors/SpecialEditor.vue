<script setup lang="ts">
import { Search, SlidersHorizontal } from '@lucide/vue';
import { computed } from 'vue';
import { pickSpecial } from '../../pickers/pick';
import { showDialog } from '../../ui/dialogs';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();

const specials = computed(() => {
  const { game } = field.map.document;
  return field.spec.type === 'sector-special' ? game.sectorSpecials : game.lineSpecials;
});
const special = computed(() => Number(field.value ?? 0));
const title = computed(() => specials.value.get(special.value)?.title);

async function take(answer: Promise<number | undefined>): Promise<void> {
  const { set } = field;
  const chosen = await answer;
  if (chosen !== undefined) set(chosen || undefined);
}

function build(): Promise<void> {
  const props = { specials: specials.value, current: special.value };
  return take(showDialog<number>(import('../SpecialBuilder.vue'), props));
}
</script>

<template>
  <div class="controls row">
    <EntryInput :field />
    <button
      v-if="specials.families"
      class="quiet"
      :aria-label="`Build ${field.label}`"
      data-tip="Build one from parts"
      @click="build"
    >
      <SlidersHorizontal />
    </button>
    <button
      class="quiet"
      :aria-label="`Choose ${field.label}`"
      data-tip="Choose from a list"
      @click="take(pickSpecial(specials, special))"
    >
      <Search />
    </button>
  </div>
  <p v-if="special" class="meaning selectable" :class="{ unknown: !title }">
    {{ title ?? 'Unknown to this game' }}
  </p>
</template>

<style scoped>
.controls {
  gap: 1px;
}

.meaning {
  grid-column: 1 / -1;
  margin: 3px 0 1px;
  padding: 4px 8px;
  border-radius: var(--radius);
  background: var(--hover);
}

.unknown {
  color: var(--warning);
}
</style>
