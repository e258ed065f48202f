<script setup lang="ts">
import { BRUSH_KINDS } from '@shared/edit/slopes/sculpt';
import { clamp } from '@shared/geometry/measure';
import CommandButton from '../commands/CommandButton.vue';
import {
  archFacets,
  archRise,
  BRUSH_LIMITS,
  brushFalloff,
  brushHoldsEdge,
  brushRadius,
  brushStrength,
  SNAP_STEPS,
  snapStep,
  toolName,
} from './settings';

function wholeIn(event: Event, least: number, most: number): number {
  const field = event.target as HTMLInputElement;
  const value = clamp(Math.round(field.valueAsNumber) || 0, least, most);
  field.valueAsNumber = value;
  return value;
}

/** A control that kept the focus would keep the view's keys too. */
function giveKeysBack(event: Event): void {
  (event.target as HTMLElement).blur();
}
</script>

<template>
  <div class="options floating" role="group" aria-label="Tool options" @change="giveKeysBack">
    <div class="line">
      <CommandButton id="slopes.on-floor" label="Floor" />
      <CommandButton id="slopes.on-ceiling" label="Ceiling" />
      <span v-if="toolName !== 'ramp'" class="divider" />
      <template v-if="toolName === 'sculpt'">
        <CommandButton v-for="kind in BRUSH_KINDS" :id="`slopes.brush-${kind}`" :key="kind" />
      </template>
      <label v-if="toolName === 'handles' || toolName === 'plane'" class="row">
        Snap
        <select v-model="snapStep">
          <option v-for="step in SNAP_STEPS" :key="step" :value="step">{{ step }}</option>
        </select>
      </label>
      <CommandButton v-if="toolName === 'handles'" id="slopes.clear-vertex-heights" />
      <template v-if="toolName === 'arch'">
        <label class="row"
          >Rise
          <input
            type="number"
            step="8"
            :value="archRise"
            @change="archRise = wholeIn($event, -4096, 4096)"
        /></label>
        <label class="row"
          >Facets
          <input type="number" :value="archFacets" @change="archFacets = wholeIn($event, 1, 64)"
        /></label>
      </template>
    </div>
    <div v-if="toolName === 'sculpt'" class="sliders figures">
      <label>
        Radius
        <input
          v-model.number="brushRadius"
          type="range"
          :min="BRUSH_LIMITS.radius[0]"
          :max="BRUSH_LIMITS.radius[1]"
        />
        <output>{{ brushRadius }}</output>
      </label>
      <label>
        Falloff
        <input v-model.number="brushFalloff" type="range" min="0" max="1" step="0.05" />
        <output>{{ Math.round(brushFalloff * 100) }}%</output>
      </label>
      <label>
        Strength
        <input
          v-model.number="brushStrength"
          type="range"
          :min="BRUSH_LIMITS.strength[0]"
          :max="BRUSH_LIMITS.strength[1]"
        />
        <output>{{ brushStrength }}</output>
      </label>
      <label
        class="edge"
        data-tip="Leaves the vertices where the ground meets other sectors, so that no cliff opens there"
      >
        <input v-model="brushHoldsEdge" type="checkbox" /> Hold the edge
      </label>
    </div>
  </div>
</template>

<style scoped>
.options {
  padding: 2px;
  font-size: 11.5px;
}

.line {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
  align-items: center;
}

label {
  padding: 0 4px;
  color: var(--text-muted);
}

input[type='number'] {
  width: 58px;
}

select,
input,
output {
  color: var(--text);
}

.sliders {
  padding: 2px 2px 3px;
}

.sliders label {
  display: grid;
  grid-template-columns: 52px 1fr 32px;
  gap: 6px;
  align-items: center;
  height: 19px;
}

.sliders .edge {
  display: flex;
}

output {
  text-align: right;
}
</style>
