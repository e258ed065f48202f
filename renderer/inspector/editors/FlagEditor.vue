<script setup lang="ts">
import type { Field } from '../field';
import CheckBox from './CheckBox.vue';

/** Without a `title` of its own it stands in a row, whose label gives it. */
const { title = '' } = defineProps<{ field: Field; title?: string }>();
</script>

<template>
  <CheckBox
    :title
    :label="field.label"
    :checked="field.isMixed ? 'mixed' : Boolean(field.value)"
    @toggle="field.set"
  />
</template>
