<script setup lang="ts">
import CommandButton from '../commands/CommandButton.vue';
import type { OpenMap } from '../workspace/openMap';

defineProps<{ map: OpenMap }>();
</script>

<template>
  <CommandButton id="check.map" label="Check" />
</template>
