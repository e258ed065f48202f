<script setup lang="ts">
import { CircleCheck } from '@lucide/vue';
import { counted } from '@shared/base/elements';
import { countBySeverity, SEVERITIES, summaryOf } from '@shared/checks/finding';
import { findingsOf, type ArchiveReport } from '@shared/checks/report/archiveReport';
import { titleOfRule, UNREADABLE_MAP } from '@shared/checks/report/catalogue';
import type { MapReport } from '@shared/checks/report/mapReport';
import DialogFrame from '../ui/DialogFrame.vue';
import { SEVERITY_ICONS } from './rows';

const { report } = defineProps<{ report: ArchiveReport }>();
/** Closes with the map that the user wants to see, if any. */
const emit = defineEmits<{ close: [map?: MapReport]; save: [] }>();

/** The gravest kinds of finding first, each once. */
function gistOf({ findings, isLump }: MapReport): string {
  const titles = SEVERITIES.flatMap((severity) =>
    findings
      .filter((finding) => finding.severity === severity)
      .map(({ rule, message }) =>
        isLump || rule === UNREADABLE_MAP.id ? message : titleOfRule(rule),
      ),
  );
  return [...new Set(titles)].join(' · ') || 'No problems found';
}

const rows = report.maps.map((map) => {
  const counts = countBySeverity(map.findings);
  return { map, counts, gist: gistOf(map), worst: SEVERITIES.find((each) => counts[each] > 0) };
});
</script>

<template>
  <DialogFrame :title="`Problems in ${report.name}`" :width="860" flush @close="emit('close')">
    <div class="maps">
      <button
        v-for="({ map, counts, gist, worst }, i) in rows"
        :key="i"
        class="item"
        @click="emit('close', map)"
      >
        <component :is="worst ? SEVERITY_ICONS[worst] : CircleCheck" :class="worst ?? 'sound'" />
        <b class="ellipsis">{{ map.name }}</b>
        <span class="muted ellipsis" :data-tip="gist">{{ gist }}</span>
        <span
          v-for="severity in SEVERITIES"
          :key="severity"
          class="count figures"
          :class="severity"
        >
          {{ counts[severity] > 0 ? counted(counts[severity], severity) : '' }}
        </span>
      </button>
    </div>
    <template #actions>
      <span class="grow muted">{{ summaryOf(findingsOf(report)) }}. Click a map to open it.</span>
      <button @click="emit('save')">Save as a web page…</button>
    </template>
  </DialogFrame>
</template>

<style scoped>
.maps {
  display: grid;
  grid-template-columns: max-content fit-content(240px) minmax(0, 1fr) repeat(3, max-content);
  padding: 6px 0;
  overflow-y: auto;
}

.maps .item {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  gap: 12px;
  padding: 0 18px;
}

b {
  font-weight: 600;
}

.count {
  font-size: var(--text-small);
  text-align: right;
}

.error {
  color: var(--error);
}

.warning {
  color: var(--warning);
}

.note {
  color: var(--note);
}

.sound {
  color: var(--success);
}
</style>
