<script setup lang="ts">
/** One choice, a set of bits, or a number that holds both. */
import { computed } from 'vue';
import { recordsOf } from '@shared/edit/fields';
import { prompt } from '../../ui/questions';
import type { Field } from '../field';
import CheckBox from './CheckBox.vue';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();

const OTHER = -2;

const bitMask = computed(() =>
  (field.spec.bits ?? []).reduce((mask, bit) => mask | Number(bit.value), 0),
);

/** With bits beside it, the elements may agree on the choice and on some bits, and differ on others. */
const values = computed(() => {
  if (!field.isMixed) return [field.value];
  const { name, default: fallback } = field.spec;
  return [
    ...new Set(
      recordsOf(field.map.document, field.subject).map(({ record }) => record[name] ?? fallback),
    ),
  ];
});

const choice = computed(() => {
  const chosen = new Set(
    values.value.map((value) => (bitMask.value ? Number(value) & ~bitMask.value : value)),
  );
  return chosen.size === 1 ? [...chosen][0] : undefined;
});
const position = computed(
  () => field.spec.choices?.findIndex(({ value }) => value === choice.value) ?? -1,
);

async function choose({ target }: Event): Promise<void> {
  const select = target as HTMLSelectElement;
  const chosen = Number(select.value);
  // The list shows what the map holds, also if the change is refused.
  select.value = String(position.value);
  if (chosen === OTHER) return askForOther();
  const value = field.spec.choices?.[chosen]?.value;
  field.change((old) =>
    bitMask.value ? (Number(old ?? 0) & bitMask.value) | Number(value) : value,
  );
}

/** Mods add locks and kinds of damage that no list of ours can know. */
async function askForOther(): Promise<void> {
  const { enter, label, value = '' } = field;
  const text = await prompt({ title: label, label: 'Value', value: String(value) });
  if (text !== undefined) enter(text);
}

function stateOf(bit: number): boolean | 'mixed' {
  const states = new Set(values.value.map((value) => (Number(value ?? 0) & bit) !== 0));
  return states.size > 1 ? 'mixed' : states.has(true);
}

function setBit(bit: number, isOn: boolean): void {
  field.change((old) => (isOn ? Number(old ?? 0) | bit : Number(old ?? 0) & ~bit));
}
</script>

<template>
  <div class="column">
    <select
      v-if="field.spec.choices"
      :value="position"
      :class="{ faint: !field.isSet }"
      :aria-label="field.label"
      @change="choose"
    >
      <option v-if="position < 0" :value="-1" disabled>
        {{ choice === undefined ? 'Mixed' : `Other: ${choice}` }}
      </option>
      <option v-for="({ title }, index) in field.spec.choices" :key="index" :value="index">
        {{ title }}
      </option>
      <option :value="OTHER">Another value…</option>
    </select>
    <EntryInput v-else :field />
    <CheckBox
      v-for="{ value, title } in field.spec.bits?.filter((bit) => bit.value !== 0)"
      :key="value"
      :title
      :data-tip="`${title} (${value})`"
      :checked="stateOf(Number(value))"
      @toggle="setBit(Number(value), $event)"
    />
  </div>
</template>

<style scoped>
option {
  color: var(--text);
}
</style>
