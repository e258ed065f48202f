<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { QUALITIES, REJECT_CHOICES } from '@shared/builders/options';
import CommandButton from '../commands/CommandButton.vue';
import { buildOptionsOf, nodeChoicesFor } from '../workspace/building';
import { reportsOf } from '../workspace/buildReports';
import type { OpenMap } from '../workspace/openMap';
import { cancelAll, isBuilding } from './actions';
import BuildReports from './BuildReports.vue';
import OverlayGuide from './OverlayGuide.vue';
import { OVERLAY_TITLES, shownOverlay } from './overlays/shown';

const MARKER_OWNER = 'build';

const props = defineProps<{ map: OpenMap }>();

const selects = computed(() => {
  const { format } = props.map.document;
  const { nodes, reject, quality } = buildOptionsOf(props.map.archive, format);
  const isKept = nodes === 'keep';
  return [
    {
      name: 'nodes',
      label: 'Nodes',
      tip: 'Auto picks what the game needs. Keep never touches a built lump.',
      choices: nodeChoicesFor(format),
      value: nodes ?? 'auto',
    },
    {
      name: 'reject',
      label: 'REJECT',
      tip: 'A save leaves a slow table all zeros; Build always finishes it.',
      choices: REJECT_CHOICES,
      value: reject ?? (format === 'udmf' ? 'zero' : 'full'),
      disabled: isKept,
    },
    {
      name: 'quality',
      label: 'Quality',
      tip: 'Best makes fewer segs and a smaller BLOCKMAP, more slowly.',
      choices: QUALITIES,
      value: quality ?? 'normal',
      disabled: isKept,
    },
  ];
});

function choose(name: string, { target }: Event): Promise<void> {
  return props.map.archive.setOption(name, (target as HTMLSelectElement).value);
}

watchEffect((onCleanup) => {
  const { archive, key, markers } = props.map;
  const faults = reportsOf(archive).get(key)?.faults ?? [];
  markers.set(
    MARKER_OWNER,
    faults.flatMap(({ at }) => (at ? { at, severity: 'error' as const } : [])),
  );
  onCleanup(() => markers.delete(MARKER_OWNER));
});
</script>

<template>
  <div class="toolbar">
    <CommandButton id="build.map" label="Build" />
    <button v-if="isBuilding(map.archive)" class="quiet" @click="cancelAll(map.archive)">
      Cancel all
    </button>
    <CommandButton v-else id="build.all" label="Build all" />
    <CommandButton id="build.verify" label="Verify" />
    <span class="divider" />
    <label
      v-for="{ name, label, tip, choices, value, disabled } in selects"
      :key="name"
      class="row option"
      :data-tip="tip"
    >
      <span class="muted">{{ label }}</span>
      <select :value :disabled :data-option="name" @change="choose(name, $event)">
        <option v-for="choice in choices" :key="choice">{{ choice }}</option>
      </select>
    </label>
    <span class="grow" />
    <div class="row overlays" role="group" aria-label="Show on the map">
      <CommandButton
        v-for="(title, kind) in OVERLAY_TITLES"
        :id="`build.show-${kind}`"
        :key="kind"
        :label="title"
      />
    </div>
  </div>
  <OverlayGuide v-if="shownOverlay" :map :kind="shownOverlay" />
  <BuildReports :archive="map.archive" />
</template>

<style scoped>
.option {
  margin-right: 6px;
}

.overlays {
  gap: 2px;
}
</style>
