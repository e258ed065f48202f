<script setup lang="ts">
import { MoveVertical, Radius } from '@lucide/vue';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

defineProps<{ field: Field }>();
</script>

<template>
  <div class="row">
    <EntryInput :field />
    <span class="row faint" data-tip="Map units">
      <component :is="field.spec.type === 'thing-radius' ? Radius : MoveVertical" />
    </span>
  </div>
</template>
