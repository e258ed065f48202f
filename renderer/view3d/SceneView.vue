<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useTemplateRef, watch, watchEffect } from 'vue';
import { InputError } from '@shared/base/errors';
import { GlCanvas } from '../gl/canvas';
import { hints } from '../shell/layout';
import type { OpenMap } from '../workspace/openMap';
import { isWalking, moveKeys, showsSteepness, toolName } from './settings';
import { shownView } from './shown';
import { Stage } from './stage';
import SteepnessLegend from './SteepnessLegend.vue';
import ToolOptions from './ToolOptions.vue';
import ToolStrip from './ToolStrip.vue';
import { View } from './view';

const props = defineProps<{ map: OpenMap }>();
const host = useTemplateRef('host');
const fault = ref<string>();
const stage = new Stage();
let canvas: GlCanvas | undefined;

function show(): void {
  shownView.value?.dispose();
  shownView.value = canvas && new View(props.map, canvas, stage);
}

onMounted(() => {
  try {
    if (host.value)
      canvas = new GlCanvas(host.value, { hasDepth: true, draw: () => shownView.value?.draw() });
    canvas?.precompile(stage.usualMaterials);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    fault.value = error.reason;
  }
  show();
});
watch(() => props.map, show);
onBeforeUnmount(() => {
  shownView.value?.dispose();
  shownView.value = undefined;
  canvas?.dispose();
});

watchEffect(() => {
  hints['3d'] = [
    { keys: moveKeys.value, does: isWalking.value ? 'walk' : 'fly' },
    { keys: 'Right drag', does: 'look' },
    ...(shownView.value?.controls.tool.value?.hints() ?? []),
    { keys: isWalking.value ? 'Shift' : 'Space, Z', does: isWalking.value ? 'run' : 'up, down' },
  ];
});
</script>

<template>
  <div ref="host" class="view3d" :class="toolName">
    <p v-if="fault" class="empty">There is no 3D view: {{ fault }}.</p>
    <template v-else>
      <div class="top">
        <ToolStrip />
        <ToolOptions v-if="toolName !== 'select'" />
      </div>
      <div class="bottom">
        <div
          v-if="shownView?.controls.readout.value"
          class="readout floating figures"
          role="status"
        >
          <b>{{ shownView.controls.readout.value.title }}</b>
          <span v-for="fact in shownView.controls.readout.value.facts" :key="fact" class="muted">{{
            fact
          }}</span>
          <p v-if="shownView.controls.readout.value.warning">
            {{ shownView.controls.readout.value.warning }}
          </p>
        </div>
        <SteepnessLegend v-if="showsSteepness" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.view3d {
  position: absolute;
  inset: 0;
  display: flex;
}

.view3d:not(.select) :deep(canvas) {
  cursor: crosshair;
}

.top,
.bottom {
  position: absolute;
  right: 6px;
  left: 6px;
  display: flex;
  gap: 6px;
  pointer-events: none;
}

.top {
  top: 6px;
  flex-direction: column;
  align-items: flex-start;
}

.top > * {
  pointer-events: auto;
}

.bottom {
  bottom: 6px;
  align-items: flex-end;
}

.view3d :deep(.floating) {
  border-color: var(--border);
  background: var(--panel);
  box-shadow: none;
}

.readout {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  max-width: 460px;
  padding: 3px 8px;
  font-size: 11.5px;
}

.readout b {
  font-weight: 600;
}

.readout p {
  flex-basis: 100%;
  color: var(--warning);
}
</style>
