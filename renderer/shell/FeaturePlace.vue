<script setup lang="ts">
import { componentsAt, type Place } from './features';

defineOptions({ inheritAttrs: false });
defineProps<{ name: Place }>();
</script>

<template>
  <component
    :is="component"
    v-for="(component, index) in componentsAt(name)"
    :key="index"
    v-bind="$attrs"
  />
</template>
