<script setup lang="ts">
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

defineProps<{ field: Field }>();
</script>

<template>
  <EntryInput :field :hint="typeof field.spec.default === 'string' ? undefined : 'Not set'" />
</template>
