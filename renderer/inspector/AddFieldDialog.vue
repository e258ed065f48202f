<script setup lang="ts">
import { computed, ref } from 'vue';
import { BACK, FRONT } from '@shared/base/elements';
import { changeField, faultOfNewField, recordsOf, type Subject } from '@shared/edit/fields';
import type { FieldType } from '@shared/games/game';
import { zeroOf } from '@shared/games/tables/fieldTable';
import DialogFrame from '../ui/DialogFrame.vue';
import type { OpenMap } from '../workspace/openMap';
import { rememberCustomType } from './field';

const { map, subject } = defineProps<{ map: OpenMap; subject: Subject }>();
const emit = defineEmits<{ close: [] }>();

const TYPES: Partial<Record<FieldType, string>> = {
  integer: 'Whole number',
  float: 'Number',
  string: 'Text',
  boolean: 'Flag',
  color: 'Colour',
  'angle-float': 'Angle',
  texture: 'Texture',
  flat: 'Flat',
  'thing-type': 'Thing type',
  'sector-tag': 'Sector tag',
  'line-tag': 'Line tag',
  'thing-tag': 'Thing tag',
  'random-integer': 'Random whole number',
  'random-float': 'Random number',
};

function ownersOf(line: Subject): [string, Subject][] {
  if (line.kind !== 'linedef') return [['', line]];
  const owners: [string, Subject][] = [
    ['Linedef', line],
    ['Front side', { kind: 'sidedef', ids: line.ids, side: FRONT }],
    ['Back side', { kind: 'sidedef', ids: line.ids, side: BACK }],
  ];
  return owners.filter(([, owner]) => recordsOf(map.document, owner).length > 0);
}

const owners = ownersOf(subject);
const position = ref(0);
const text = ref('user_');
const type = ref<FieldType>('integer');
const name = computed(() => text.value.trim().toLowerCase());
const fault = computed(() => faultOfNewField(map.document, owners[position.value][1], name.value));

async function add(): Promise<void> {
  const [, owner] = owners[position.value];
  // A false flag is never written, so a new one starts out true.
  const first = type.value === 'boolean' || zeroOf(type.value);
  map.document.edit(`Add ${name.value}`, (edit) =>
    changeField(edit, owner, name.value, (old) => old ?? first),
  );
  emit('close');
  await rememberCustomType(map, name.value, type.value);
}
</script>

<template>
  <DialogFrame
    title="Add a custom field"
    :width="380"
    submit="Add"
    :submit-disabled="fault !== undefined"
    @submit="add"
    @close="emit('close')"
  >
    <div class="form">
      <label for="field-name">Name</label>
      <input
        id="field-name"
        v-model="text"
        spellcheck="false"
        :aria-invalid="fault !== undefined"
      />
      <label for="field-type">Type</label>
      <select id="field-type" v-model="type">
        <option v-for="(title, value) in TYPES" :key="value" :value>{{ title }}</option>
      </select>
      <template v-if="owners.length > 1">
        <label for="field-owner">On</label>
        <select id="field-owner" v-model="position">
          <option v-for="([title], index) in owners" :key="title" :value="index">
            {{ title }}
          </option>
        </select>
      </template>
    </div>
    <p class="muted">
      {{ fault ?? 'Engines that keep custom fields want their names to start with user_.' }}
    </p>
  </DialogFrame>
</template>
