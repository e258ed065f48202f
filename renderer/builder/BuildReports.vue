<script setup lang="ts">
import { CircleAlert, MapPin, TriangleAlert, X } from '@lucide/vue';
import { computed } from 'vue';
import { figure } from '@shared/base/figures';
import type { BuildStats } from '@shared/builders/build';
import { formatBytes } from '../ui/format';
import { reportsOf, showFault, type BuildReport } from '../workspace/buildReports';
import type { OpenArchive } from '../workspace/openArchive';
import { isRunning } from './actions';
import BuildVerdict from './BuildVerdict.vue';

const COLUMNS: Record<string, (stats: BuildStats) => string> = {
  Format: ({ format }) => format,
  Segs: ({ segs }) => figure(segs),
  Subsectors: ({ subsectors }) => figure(subsectors),
  'Mean depth': ({ meanDepth }) => meanDepth.toFixed(1),
  BLOCKMAP: ({ blockmapBytes }) => (blockmapBytes > 0 ? formatBytes(blockmapBytes) : 'none'),
  Rejected: ({ reject, rejectedShare }) =>
    reject === 'put-off' ? 'put off' : `${(rejectedShare * 100).toFixed(1)}%`,
  Time: ({ milliseconds }) => `${figure(milliseconds)} ms`,
};
const SPAN = Object.keys(COLUMNS).length + 1;
const PUT_OFF =
  'To save quickly, the REJECT was left all zeros, which is safe. Build makes the full one.';

const props = defineProps<{ archive: OpenArchive }>();

const rows = computed(() =>
  props.archive.maps.flatMap(({ key, name }) => {
    const report = reportsOf(props.archive).get(key);
    return report ? { key, name, report } : [];
  }),
);

function noticesOf({ notices, stats }: BuildReport): readonly string[] {
  return stats?.reject === 'put-off' ? [...notices, PUT_OFF] : notices;
}
</script>

<template>
  <div class="reports column grow">
    <table v-if="rows.length > 0" class="figures" aria-label="Builds">
      <thead>
        <tr class="muted">
          <th class="name">Map</th>
          <th class="state">State</th>
          <th v-for="(_, title) in COLUMNS" :key="title">{{ title }}</th>
        </tr>
      </thead>
      <tbody v-for="{ key, name, report } in rows" :key :data-map="name" :data-state="report.state">
        <tr>
          <th class="name" scope="row">{{ name }}</th>
          <td class="state">
            <span v-if="isRunning(report)" class="row">
              <progress v-if="report.state === 'building'" class="grow" :value="report.fraction" />
              <span v-else class="grow muted">Verifying…</span>
              <button
                class="quiet"
                :aria-label="`Cancel ${name}`"
                data-tip="Cancel"
                @click="report.cancel()"
              >
                <X />
              </button>
            </span>
            <BuildVerdict v-else :report />
          </td>
          <td v-for="(cell, title) in COLUMNS" :key="title" :data-column="title">
            {{ report.stats && cell(report.stats) }}
          </td>
        </tr>
        <tr v-for="notice in noticesOf(report)" :key="notice">
          <td />
          <td :colspan="SPAN" class="remark">
            <span class="row muted selectable"><TriangleAlert class="warning" />{{ notice }}</span>
          </td>
        </tr>
        <tr v-for="(fault, index) in report.faults" :key="index">
          <td />
          <td :colspan="SPAN" class="remark">
            <span class="row fault">
              <CircleAlert class="error" />
              <span class="selectable">{{ fault.message }}</span>
              <button
                v-if="fault.at"
                class="quiet"
                data-tip="Show on the map"
                @click="showFault(archive, key, fault)"
              >
                <MapPin />{{ Math.round(fault.at.x) }}, {{ Math.round(fault.at.y) }}
              </button>
            </span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="empty">
      No map has been built since this archive was opened. Saving builds those whose walls have
      changed.
    </p>
  </div>
</template>

<style scoped>
.reports {
  overflow: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
}

th,
td {
  height: var(--control-height);
  padding: 0 10px;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}

thead th {
  position: sticky;
  top: 0;
  background: var(--panel);
  font-size: var(--text-small);
}

tbody {
  border-top: 1px solid var(--border);
}

.name,
.state,
.remark {
  text-align: left;
}

tbody .name {
  font-weight: 600;
}

.state {
  width: 130px;
}

.remark {
  white-space: normal;
}

progress {
  width: 0;
  accent-color: var(--accent);
}

.warning {
  color: var(--warning);
}

.error {
  color: var(--error);
}
</style>
