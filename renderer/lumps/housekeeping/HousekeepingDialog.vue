<script setup lang="ts">
import { computed, onScopeDispose, ref, shallowRef } from 'vue';
import { Resources } from '@shared/assets/resources';
import { findDuplicates, findSameAsLower, findUnused } from '@shared/workshop/housekeeping';
import DialogFrame from '../../ui/DialogFrame.vue';
import type { OpenArchive } from '../../workspace/openArchive';
import { archivesUnder, resourcesOf } from '../surroundings';
import SurplusList from './SurplusList.vue';
import { surveyMaps, type Survey } from './survey';
import UsesPanel from './UsesPanel.vue';

const props = defineProps<{ open: OpenArchive; name?: string }>();
const emit = defineEmits<{ close: [] }>();

const TABS = ['Uses', 'Unused', 'Duplicates', 'Same as the IWAD'] as const;

const tab = ref<(typeof TABS)[number]>('Uses');
const survey = shallowRef<Survey>();
const progress = ref(0);
const closing = new AbortController();
onScopeDispose(() => closing.abort());

async function refresh(): Promise<void> {
  survey.value = await surveyMaps(props.open, {
    signal: closing.signal,
    onProgress: (fraction) => (progress.value = fraction),
  });
}

/** Why nothing can be called unused, if that is so. */
const doubt = computed(() => {
  if (survey.value?.faults.length)
    return `A map cannot be read, so anything may be in use. ${survey.value.faults[0].message}`;
  if (!resourcesOf(props.open).hasIwad)
    return "The game's own data is not loaded, so what it needs cannot be told. Add it under File > Resources.";
  return survey.value?.maps.length === 0
    ? 'This archive has no maps to use its textures.'
    : undefined;
});

const surplus = computed(() => {
  const { open } = props;
  if (tab.value === 'Duplicates') return findDuplicates(open.archive);
  if (tab.value === 'Same as the IWAD') return findSameAsLower(open.archive, archivesUnder(open));
  const usages = survey.value?.maps.map(({ usage }) => usage) ?? [];
  const resources = resourcesOf(open);
  return findUnused(
    open.archive,
    resources,
    new Resources(archivesUnder(open), resources.game),
    usages,
  );
});

void refresh();
</script>

<template>
  <DialogFrame
    :title="`Housekeeping: ${open.name}`"
    :width="720"
    :height="560"
    flush
    @close="emit('close')"
  >
    <div class="toolbar">
      <button
        v-for="each in TABS"
        :key="each"
        type="button"
        class="quiet"
        :aria-pressed="each === tab"
        @click="tab = each"
      >
        {{ each }}
      </button>
    </div>
    <p v-if="!survey" class="empty figures">Reading the maps… {{ Math.round(progress * 100) }}%</p>
    <UsesPanel
      v-else-if="tab === 'Uses'"
      :open
      :survey
      :name
      @changed="refresh"
      @leave="emit('close')"
    />
    <p v-else-if="tab === 'Unused' && doubt" class="empty">{{ doubt }}</p>
    <SurplusList v-else :key="tab" :open :surplus @leave="emit('close')">
      <template v-if="tab === 'Unused'"
        >Frames, switches, skies and names in scripts count as used.</template
      >
      <template v-else-if="tab === 'Duplicates'"
        >A copy under another name may still be asked for by that name.</template
      >
      <template v-else
        >Compared with
        {{
          archivesUnder(open)
            .map((each) => each.name)
            .join(', ') || 'nothing: no IWAD lies under this archive'
        }}.</template
      >
    </SurplusList>
  </DialogFrame>
</template>
