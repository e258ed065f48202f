<script setup lang="ts">
/** On a stage: the point that a sprite stands on, or with `screen` the game's screen and status bar. */
defineProps<{ screen?: boolean }>();
</script>

<template>
  <div v-if="screen" class="screen"><div class="bar" /></div>
  <div v-else class="axes" />
</template>

<style scoped>
div {
  pointer-events: none;
}

.axes::before,
.axes::after {
  position: absolute;
  width: 1px;
  height: 1px;
  background: var(--note);
  opacity: 0.7;
  content: '';
}

/* Scaled rather than sized, since a length under a pixel would be rounded up before zooming. */
.axes::before {
  scale: 20000 var(--hairline);
  translate: 0 -0.5px;
}

.axes::after {
  scale: var(--hairline) 20000;
  translate: -0.5px 0;
}

.screen {
  display: flex;
  align-items: end;
  width: 320px;
  height: 200px;
  box-shadow: 0 0 0 calc(1px * var(--hairline)) var(--note);
}

.bar {
  flex: 1;
  height: 32px;
  background: var(--note);
  opacity: 0.2;
}
</style>
