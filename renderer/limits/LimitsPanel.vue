<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue';
import { figure } from '@shared/base/figures';
import { hotSpotsOf, MEASURE_TITLES, perMeasure } from '@shared/checks/limits/samples';
import { MEASURES, rendererLimits } from '@shared/games/rules/renderer';
import { runCommand } from '../commands/command';
import CommandButton from '../commands/CommandButton.vue';
import { addOverlay } from '../map2d/overlay';
import type { OpenMap } from '../workspace/openMap';
import { bandOf, BANDS, heatOverlay } from './heatOverlay';
import { lookFrom, measuringOf, opensDoors, shownMeasure, spacing, SPACINGS } from './measuring';

const SPOTS_LISTED = 8;

const props = defineProps<{ map: OpenMap }>();

const state = computed(() => measuringOf(props.map));
const readings = computed(() => {
  const { heat } = state.value;
  const limits = rendererLimits(props.map.document.game);
  if (!heat || !limits) return undefined;
  const samples = [...heat.peaks, ...heat.grid];
  return perMeasure((measure) => ({
    measure,
    limit: limits[measure],
    spots: hotSpotsOf(samples, measure, SPOTS_LISTED),
  }));
});
const shown = computed(() => readings.value?.[shownMeasure.value]);

function legendOf(upTo: number, limit: number): string {
  return upTo > 1 ? `Over ${figure(limit)}` : `To ${figure(upTo * limit)}`;
}

watch([spacing, opensDoors], () => {
  if (state.value.heat || state.value.running) void runCommand('limits.measure');
});

watchEffect((onCleanup) => {
  const [{ map }, { heat }] = [props, state.value];
  if (!heat || !shown.value) return;
  const overlay = heatOverlay(heat, shown.value, (spot) => lookFrom(map, spot));
  onCleanup(addOverlay(map.document, overlay));
});
</script>

<template>
  <div class="toolbar">
    <CommandButton id="limits.measure" label="Measure" />
    <button v-if="state.running" class="quiet" @click="state.running.abort()">Cancel</button>
    <span class="divider" />
    <label class="row option" data-tip="Map units between the places that are looked out from">
      <span class="muted">Every</span>
      <select v-model="spacing">
        <option v-for="each in SPACINGS" :key="each" :value="each">{{ each }} units</option>
      </select>
    </label>
    <label class="row option"><input v-model="opensDoors" type="checkbox" />Doors open</label>
    <span class="grow" />
    <template v-if="shown">
      <span v-for="{ upTo, colour } in BANDS" :key="colour" class="row option muted figures">
        <i :style="{ background: `var(--${colour})` }" />{{ legendOf(upTo, shown.limit) }}
      </span>
    </template>
  </div>
  <div v-if="readings && shown" class="results grow">
    <div class="measures" role="group" aria-label="Measure">
      <button
        v-for="measure in MEASURES"
        :key="measure"
        class="item"
        :aria-selected="measure === shownMeasure"
        @click="shownMeasure = measure"
      >
        <span class="grow">{{ MEASURE_TITLES[measure] }}</span>
        <span
          v-for="{ count } in readings[measure].spots.slice(0, 1)"
          :key="count"
          class="figures"
          :class="{ over: count > readings[measure].limit }"
          >{{ figure(count) }}</span
        >
        <span class="faint figures">of {{ figure(readings[measure].limit) }}</span>
      </button>
    </div>
    <div class="spots grow" role="group" aria-label="Worst spots">
      <p v-if="state.revision !== map.revision.value" class="remark stale">
        Edited since it was measured.
      </p>
      <p v-if="!state.heat?.isReachable" class="remark faint">
        All the floor was measured, whether or not a player can get to it.
      </p>
      <p v-if="shown.spots.length === 0" class="remark faint">There is nowhere to stand.</p>
      <button
        v-for="spot in shown.spots"
        :key="`${spot.x} ${spot.y}`"
        class="item figures"
        @click="lookFrom(map, spot)"
      >
        <i :style="{ background: `var(--${bandOf(spot.count, shown.limit).colour})` }" />
        <span class="count">{{ figure(spot.count) }}</span>
        <span class="muted"
          >at {{ spot.x }}, {{ spot.y }}, facing {{ Math.round(spot.angle) }}°</span
        >
      </button>
    </div>
  </div>
  <p v-else class="empty">
    {{
      state.running
        ? 'Measuring…'
        : 'Measure to see where a view needs more visplanes, drawsegs or openings than vanilla has.'
    }}
  </p>
</template>

<style scoped>
.option {
  margin-right: 8px;
  white-space: nowrap;
}

.results {
  display: flex;
  min-height: 0;
}

.measures,
.spots {
  overflow: auto;
}

.measures {
  flex: none;
  width: 240px;
  border-right: 1px solid var(--border);
}

i {
  flex: none;
  width: 9px;
  height: 9px;
  border-radius: 2px;
}

.count {
  min-width: 28px;
}

.remark {
  padding: 3px 10px;
}

.over {
  color: var(--error);
}

.stale {
  color: var(--warning);
}
</style>
