<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ label: string; icon: Component }>();
</script>

<template>
  <button type="button" class="quiet" :aria-label="label" :data-tip="label">
    <component :is="icon" />
  </button>
</template>
