<script setup lang="ts">
/** The map holds a plain number; the range is only for giving each element one at random. */
import { Dices } from '@lucide/vue';
import { ref } from 'vue';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();
const low = ref('0');
const high = ref(field.spec.type === 'random-float' ? '1' : '255');
</script>

<template>
  <div class="random">
    <EntryInput :field class="value" />
    <input v-model="low" class="figures" :aria-label="`${field.label} from`" />
    <span class="faint">to</span>
    <input v-model="high" class="figures" :aria-label="`${field.label} to`" />
    <button
      class="quiet"
      :aria-label="`Roll ${field.label}`"
      data-tip="Give each a value in this range"
      @click="field.enter(`${low}..${high}`)"
    >
      <Dices />
    </button>
  </div>
</template>

<style scoped>
.random {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr) auto;
  gap: 3px;
  align-items: center;
}

.value {
  grid-column: 1 / -1;
}
</style>
