<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { figure } from '@shared/base/figures';
import { titleOfRule } from '@shared/checks/report/catalogue';
import { nameOfPlace } from '@shared/checks/report/listing';
import { findCommand, isEnabled } from '../commands/command';
import type { OpenMap } from '../workspace/openMap';
import { buildForFindings, fix, needsBuild } from './fixing';
import { setIgnored } from './ignoring';
import { SEVERITY_ICONS, type Row } from './rows';

interface Remedy {
  readonly label: string;
  readonly tip?: string;
  run(): unknown;
}

const props = defineProps<{ map: OpenMap; row: Row; isIgnored: boolean }>();

const first = computed(() => props.row.findings[0]);
const isHeading = computed(() => props.row.isOpen !== undefined);

const all = computed(() => (props.row.findings.length > 1 ? ' all' : ''));

const remedy = computed((): Remedy | undefined => {
  const { map, row, isIgnored } = props;
  if (isIgnored) return undefined;
  const build = findCommand('build.map');
  if (needsBuild(first.value) && build && isEnabled(build))
    return { label: 'Build', run: buildForFindings };
  const tip = row.findings.find((finding) => finding.fix)?.fix;
  return tip ? { label: `Fix${all.value}`, tip, run: () => fix(map, row.findings) } : undefined;
});
</script>

<template>
  <div
    class="item"
    :class="{ member: !isHeading }"
    role="treeitem"
    :aria-level="isHeading ? 1 : 2"
    :aria-expanded="row.isOpen"
    :data-rule="first.rule"
  >
    <template v-if="isHeading">
      <component :is="row.isOpen ? ChevronDown : ChevronRight" class="faint" />
      <component
        :is="SEVERITY_ICONS[first.severity]"
        :aria-label="first.severity"
        :style="{ color: `var(--${first.severity})` }"
      />
      <span class="title ellipsis">{{ titleOfRule(first.rule) }}</span>
      <span class="count muted figures">{{ figure(row.findings.length) }}</span>
      <span class="grow" />
      <span class="aside faint">{{ first.rule }}</span>
    </template>
    <template v-else>
      <span class="grow ellipsis" :data-tip="first.message">{{ first.message }}</span>
      <span v-if="first.at" class="aside faint figures">{{ nameOfPlace(first.at) }}</span>
    </template>
    <button
      class="on-demand"
      :data-tip="isIgnored ? undefined : 'For good, without changing the map'"
      @mousedown.prevent
      @click.stop="setIgnored(map.archive, row.findings, !isIgnored)"
    >
      {{ isIgnored ? 'Restore' : 'Ignore' }}{{ all }}
    </button>
    <button
      v-if="remedy"
      :class="{ 'on-demand': !isHeading }"
      :data-tip="remedy.tip"
      @mousedown.prevent
      @click.stop="remedy.run"
    >
      {{ remedy.label }}
    </button>
  </div>
</template>

<style scoped>
.item {
  gap: 6px;
}

.member {
  padding-left: 52px;
}

.title {
  font-weight: 500;
}

.count {
  padding: 0 6px;
  border-radius: 8px;
  background: var(--hover);
  font-size: var(--text-small);
}

.aside,
button {
  flex: none;
  font-size: var(--text-small);
}

button {
  height: 20px;
  padding: 0 8px;
}

.item:not(:hover, [aria-selected='true']) .on-demand,
.item:is(:hover, [aria-selected='true']) .aside {
  display: none;
}
</style>
