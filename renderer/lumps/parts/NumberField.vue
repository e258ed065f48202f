<script setup lang="ts">
import { clamp } from '@shared/geometry/measure';

/** A number that is committed on Enter or on leaving. A decimal comma is read as a point. */
const {
  min = -32768,
  max = 32767,
  ...props
} = defineProps<{
  label: string;
  value: number;
  min?: number;
  max?: number;
  fractional?: boolean;
}>();
const emit = defineEmits<{ commit: [value: number] }>();

function commit(event: Event, step = 0): void {
  const input = event.target as HTMLInputElement;
  const typed = input.value.trim() === '' ? NaN : Number(input.value.replace(',', '.')) + step;
  const value = clamp(
    props.fractional ? Number(typed.toPrecision(12)) : Math.round(typed),
    min,
    max,
  );
  input.value = String(props.value);
  if (Number.isFinite(value) && value !== props.value) emit('commit', value);
}
</script>

<template>
  <input
    class="figures"
    inputmode="decimal"
    :aria-label="label"
    :value
    @change="commit"
    @keydown.up.prevent="commit($event, 1)"
    @keydown.down.prevent="commit($event, -1)"
  />
</template>

<style scoped>
input {
  width: 58px;
}
</style>
