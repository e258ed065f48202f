<script setup lang="ts">
import { computed, ref } from 'vue';
import type { SpecialFamily, SpecialPart, SpecialSpec, Table } from '@shared/games/game';
import { familyOf, partValue, withPart } from '@shared/games/tables/specialTable';
import DialogFrame from '../ui/DialogFrame.vue';

const { specials, current } = defineProps<{ specials: Table<SpecialSpec>; current: number }>();
const emit = defineEmits<{ close: [special?: number] }>();

const families = specials.families ?? [];
const special = ref(familyOf(families, current) ? current : families[0].first);
const family = computed<SpecialFamily>(() => familyOf(families, special.value) ?? families[0]);

function choose(part: SpecialPart, { target }: Event): void {
  special.value = withPart(
    family.value,
    part,
    special.value,
    Number((target as HTMLSelectElement).value),
  );
}

/** The parts that both families have, such as the trigger, are kept. */
function changeFamily(next: SpecialFamily): void {
  const kept = next.parts.filter((part) =>
    family.value.parts.some((old) => JSON.stringify(old) === JSON.stringify(part)),
  );
  special.value = kept.reduce(
    (sum, part) => sum + partValue(family.value, part, special.value),
    next.first,
  );
}
</script>

<template>
  <DialogFrame
    title="Build a special"
    :width="520"
    submit="Use"
    @submit="emit('close', special)"
    @close="emit('close')"
  >
    <div v-if="families.length > 1" class="families row" role="group" aria-label="Kind">
      <button
        v-for="each in families"
        :key="each.first"
        class="quiet"
        :aria-pressed="each === family"
        @click="changeFamily(each)"
      >
        {{ each.title }}
      </button>
    </div>
    <div class="form">
      <template v-for="part in family.parts" :key="`${family.first} ${part.mask}`">
        <span class="muted">{{ part.title }}</span>
        <select
          :value="partValue(family, part, special)"
          :aria-label="part.title"
          @change="choose(part, $event)"
        >
          <option v-for="{ value, title } in part.choices" :key="value" :value>{{ title }}</option>
        </select>
      </template>
    </div>
    <output class="row selectable">
      <strong class="figures">{{ special }}</strong>
      {{ specials.get(special)?.title ?? (special === 0 ? 'None' : 'Unknown to this game') }}
    </output>
  </DialogFrame>
</template>

<style scoped>
.families {
  gap: 2px;
}

.form {
  grid-template-columns: 150px minmax(0, 1fr);
}

output.row {
  gap: 10px;
  padding: 8px 10px;
  border-radius: var(--radius);
  background: var(--hover);
}
</style>
