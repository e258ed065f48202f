<script setup lang="ts">
import { Download, TriangleAlert } from '@lucide/vue';
import { computed, provide, shallowRef, toRef, watchEffect } from 'vue';
import type { Lump } from '@shared/archive/archive';
import { identifyLumps } from '@shared/archive/identify';
import { LUMP_TYPES } from '@shared/archive/lumpTypes';
import { InputError, unlessFaulty } from '@shared/base/errors';
import { decodeFor, viewsOf, type View } from '@shared/workshop/contents';
import { commonTypeOf } from '@shared/workshop/conversion';
import { titleOfLump } from '@shared/workshop/listing';
import { overriddenBy } from '@shared/workshop/overrides';
import { formatBytes } from '../../ui/format';
import { iconOf } from '../browser/describe';
import { archivesUnder } from '../surroundings';
import HexView from './HexView.vue';
import { wantedLine } from './requests';
import { PANE, type ByteRange, type Source } from './source';
import { VIEWERS } from './viewers';

const props = defineProps<{ source: Source }>();

const lump = computed(() => props.source.archive.lumps[props.source.index]);
const type = computed(() => identifyLumps(props.source.archive)(props.source.index));
const views = computed(() => viewsOf(props.source));
const picked = shallowRef<View>();
watchEffect(() => {
  if (wantedLine.value?.lumpId === lump.value.id) picked.value = 'text';
});
const view = computed(() => views.value.find((each) => each === picked.value) ?? views.value[0]);
const marked = shallowRef<ByteRange>();
const lateFault = shallowRef<{ lump: Lump; fault: InputError }>();
const overridden = computed(() =>
  overriddenBy(props.source.archive, props.source.index, archivesUnder(props.source.open)),
);
const commonType = computed(() => commonTypeOf(type.value));

const shown = computed(() => {
  try {
    if (lateFault.value?.lump === lump.value && view.value !== 'hex') throw lateFault.value.fault;
    return { contents: decodeFor(view.value, props.source) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error, data: unlessFaulty(() => lump.value.read()) };
  }
});

provide(PANE, {
  source: toRef(props, 'source'),
  showFault: (fault) => (lateFault.value = { lump: lump.value, fault }),
  showBytes(range) {
    marked.value = range;
    picked.value = 'hex';
  },
});

async function exportLump(converts: boolean): Promise<void> {
  const { archive, index, open } = props.source;
  await (await import('../actions/exporting')).exportFrom(archive, [index], open, converts);
}
</script>

<template>
  <section class="column grow" aria-label="Lump viewer" :data-lump="lump.name">
    <header class="toolbar">
      <component :is="iconOf(type)" class="muted" />
      <h2 class="ellipsis selectable">{{ titleOfLump(source.archive, source.index) }}</h2>
      <span class="facts muted grow ellipsis">
        {{ LUMP_TYPES[type].title }}
        <template v-if="lump.size"> · {{ formatBytes(lump.size) }}</template>
        <template v-if="overridden"> · overrides {{ overridden.file.archive.name }}</template>
      </span>
      <button
        v-for="each in views"
        :key="each"
        class="quiet"
        :aria-pressed="each === view"
        @click="picked = each"
      >
        {{ VIEWERS[each].title }}
      </button>
      <span class="divider" />
      <button
        v-if="commonType"
        class="quiet"
        :data-tip="`Export as ${LUMP_TYPES[commonType].title}`"
        @click="exportLump(true)"
      >
        <Download />{{ LUMP_TYPES[commonType].title }}
      </button>
      <button class="quiet" data-tip="Export the lump as it is" @click="exportLump(false)">
        <Download />Raw
      </button>
    </header>
    <template v-if="shown.fault">
      <p class="reason row" role="alert">
        <TriangleAlert />
        <span class="selectable"
          >This lump cannot be shown as “{{ VIEWERS[view].title }}”:
          {{ shown.fault.message }}.</span
        >
      </p>
      <HexView
        v-if="shown.data"
        :data="shown.data"
        :marked="
          shown.fault.place.offset === undefined
            ? undefined
            : { offset: shown.fault.place.offset, count: 1 }
        "
      />
    </template>
    <HexView v-else-if="view === 'hex'" :data="lump.read()" :marked />
    <!-- A table keeps its place while its bytes are looked at. -->
    <KeepAlive include="TableView">
      <component
        :is="VIEWERS[view].component"
        v-if="shown.contents && view !== 'hex'"
        :key="view"
        v-bind="shown.contents"
      />
    </KeepAlive>
  </section>
</template>

<style scoped>
.toolbar {
  flex-wrap: nowrap;
  padding-left: 10px;
}

h2 {
  margin-left: 5px;
  font-size: var(--text-size);
  font-weight: 600;
}

.facts {
  margin-left: 8px;
}

.reason {
  padding: 8px 12px;
  border-bottom: 1px solid var(--border);
  color: var(--warning);
}
</style>
