<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { stepsOf } from '@shared/checks/report/steps';
import { isProvedStuck, verdictOf, whyNoRoute } from '@shared/checks/report/verdict';
import { addOverlay } from '../map2d/overlay';
import type { OpenMap } from '../workspace/openMap';
import { checkerOf } from './checker';
import { routeOverlay, STEP_COLOURS } from './routeOverlay';
import { routeSkill } from './settings';

const props = defineProps<{ map: OpenMap }>();

const routes = computed(() => checkerOf(props.map).report.value?.routes);
const route = computed(() => routes.value?.find(({ skills }) => skills.includes(routeSkill.value)));
const steps = computed(() => (route.value ? stepsOf(route.value) : []));
const verdict = computed(() => {
  if (route.value) return verdictOf(route.value);
  return checkerOf(props.map).isCurrent.value ? whyNoRoute(routes.value) : 'Following the player…';
});
const tone = computed(() => {
  if (!route.value) return 'text-muted';
  return route.value.isFinishable ? 'success' : isProvedStuck(route.value) ? 'error' : 'warning';
});

watchEffect((onCleanup) => {
  if (route.value) onCleanup(addOverlay(props.map.document, routeOverlay(route.value)));
});
</script>

<template>
  <div class="guide toolbar" role="region" aria-label="Route">
    <select v-if="route" v-model="routeSkill" aria-label="Skill">
      <option v-for="skill in 5" :key="skill" :value="skill">Skill {{ skill }}</option>
    </select>
    <span class="verdict selectable" :style="{ color: `var(--${tone})` }">{{ verdict }}</span>
    <button
      v-for="({ kind, title, elements, at }, index) in steps"
      :key="index"
      class="quiet figures"
      :data-tip="title"
      @mousedown.prevent
      @click="map.reveal(elements, at)"
    >
      <b :style="{ color: `var(--${STEP_COLOURS[kind]})` }">{{ index + 1 }}</b>
      {{ kind === 'switch' ? 'Switch' : title }}
    </button>
  </div>
</template>

<style scoped>
.guide {
  max-height: 62px;
  overflow-y: auto;
  background: var(--window);
}

.verdict {
  margin: 0 8px 0 6px;
}

.guide button {
  gap: 4px;
}
</style>
