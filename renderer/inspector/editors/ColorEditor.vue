<script setup lang="ts">
import { computed } from 'vue';
import { InputError } from '@shared/base/errors';
import { hexColour } from '../../ui/colours';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();

const RGB = 0xffffff;

const hex = computed(() => hexColour(Number(field.value ?? 0) & RGB));

function enter(text: string): void {
  if (text.trim() === '') return field.set(undefined);
  const digits = /^\s*(?:#|0x)?([\da-f]{6})\s*$/i.exec(text)?.[1];
  if (!digits)
    throw new InputError(`"${text}" is not a colour; give six hexadecimal digits, as in #ff8000`);
  // Some engines keep a strength in the top byte.
  field.change((old) => (Number(old ?? 0) & ~RGB) | parseInt(digits, 16));
}
</script>

<template>
  <div class="row">
    <input
      type="color"
      :value="hex"
      :class="{ mixed: field.isMixed }"
      :aria-label="`${field.label} swatch`"
      @change="enter(($event.target as HTMLInputElement).value)"
    />
    <EntryInput :field :shown="hex" :enter />
  </div>
</template>

<style scoped>
.row input[type='color'] {
  flex: 0 0 40px;
  padding: 2px;
}

input::-webkit-color-swatch-wrapper {
  padding: 0;
}

input::-webkit-color-swatch {
  border: 0;
  border-radius: 3px;
}

.mixed::-webkit-color-swatch {
  opacity: 0;
}
</style>
