<script setup lang="ts">
import { Map as MapIcon } from '@lucide/vue';
import { computed } from 'vue';
import type { MapDocument } from '@shared/map/document';
import { sketchMap } from '@shared/scene/mapPicture/sketch';
import { sketchToSvg } from '@shared/scene/mapPicture/svg';
import { mapStatistics } from '@shared/workshop/statistics';
import { showOnMap, usePane } from './source';

const props = defineProps<{ map: MapDocument }>();
const { source } = usePane();

const thumbnail = computed(
  () =>
    `data:image/svg+xml,${encodeURIComponent(sketchToSvg(sketchMap(props.map, { size: 800 })))}`,
);
const statistics = computed(() => mapStatistics(props.map));
</script>

<template>
  <div class="summary grow">
    <img
      :src="thumbnail"
      :alt="`Plan of ${map.name}`"
      draggable="false"
      @dblclick="showOnMap(source)"
    />
    <div class="facts column">
      <button class="primary" @click="showOnMap(source)"><MapIcon />Edit {{ map.name }}</button>
      <dl class="selectable">
        <template v-for="[title, value] in statistics" :key="title">
          <dt class="muted">{{ title }}</dt>
          <dd class="figures">{{ value }}</dd>
        </template>
      </dl>
    </div>
  </div>
</template>

<style scoped>
.summary {
  display: flex;
}

img {
  flex: 1;
  min-width: 0;
  padding: 16px;
  object-fit: contain;
}

.facts {
  flex: none;
  width: 250px;
  padding: 14px;
  overflow: auto;
  border-left: 1px solid var(--border);
  background: var(--panel);
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 6px 12px;
}

dd {
  margin: 0;
  text-align: right;
}
</style>
