<script setup lang="ts">
import { ChevronDown, EyeOff } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { counted } from '@shared/base/elements';
import { countBySeverity, SEVERITIES } from '@shared/checks/finding';
import { CATALOGUE } from '@shared/checks/report/catalogue';
import CommandButton from '../commands/CommandButton.vue';
import { showMenu } from '../ui/contextMenu';
import type { OpenMap } from '../workspace/openMap';
import { checkerOf } from './checker';
import FindingList from './FindingList.vue';
import RouteGuide from './RouteGuide.vue';
import { SEVERITY_ICONS } from './rows';
import { optionalRules, shownSeverities, showsRoute, toggled } from './settings';

const props = defineProps<{ map: OpenMap }>();

const checker = computed(() => checkerOf(props.map));
const findings = computed(() => checker.value.findings.value);
const counts = computed(() => countBySeverity(findings.value.heeded));
const showsIgnored = ref(false);
const listed = computed(() =>
  showsIgnored.value
    ? findings.value.ignored
    : findings.value.heeded.filter(({ severity }) => shownSeverities.value.includes(severity)),
);
const whyEmpty = computed(() => {
  const { failure, report } = checker.value;
  if (failure.value) return `The map could not be checked: ${failure.value}`;
  if (!report.value) return 'Checking…';
  const hidden = findings.value.heeded.length;
  return hidden > 0 ? `The filter hides ${counted(hidden, 'finding')}.` : 'No problems found.';
});

watch(findings, ({ ignored }) => (showsIgnored.value &&= ignored.length > 0));

function chooseRules(event: MouseEvent): void {
  const items = CATALOGUE.filter((rule) => rule.isOptional).map(({ id, title }) => ({
    label: title,
    checked: optionalRules.value.includes(id),
    run: () => (optionalRules.value = toggled(optionalRules.value, id)),
  }));
  showMenu(event, items);
}
</script>

<template>
  <div class="toolbar">
    <button
      v-for="severity in SEVERITIES"
      :key="severity"
      class="quiet filter figures"
      :data-tip="`Show or hide ${severity}s`"
      :aria-pressed="shownSeverities.includes(severity)"
      :disabled="showsIgnored"
      @mousedown.prevent
      @click="shownSeverities = toggled(shownSeverities, severity)"
    >
      <component :is="SEVERITY_ICONS[severity]" :style="{ color: `var(--${severity})` }" />
      {{ counted(counts[severity], severity) }}
    </button>
    <button
      v-if="findings.ignored.length > 0"
      class="quiet figures"
      data-tip="List the ignored findings"
      :aria-pressed="showsIgnored"
      @mousedown.prevent
      @click="showsIgnored = !showsIgnored"
    >
      <EyeOff />{{ findings.ignored.length }} ignored
    </button>
    <span class="status grow ellipsis faint" role="status">
      {{ checker.report.value && !checker.isCurrent.value ? 'Checking…' : '' }}
    </span>
    <button class="quiet" aria-haspopup="menu" @click="chooseRules">
      Optional rules<ChevronDown />
    </button>
    <CommandButton id="check.route" label="Route" />
    <CommandButton id="check.archive" label="All maps…" />
  </div>
  <RouteGuide v-if="showsRoute && checker.report.value" :map />
  <FindingList v-if="listed.length > 0" :map :findings="listed" :are-ignored="showsIgnored" />
  <p v-else class="empty selectable">{{ whyEmpty }}</p>
</template>

<style scoped>
.status {
  padding: 0 8px;
}

/* Three accents in a row would shout, so these show their state more quietly. */
button.quiet.filter[aria-pressed='true'] {
  background-color: var(--hover);
  color: var(--text);
}

.filter[aria-pressed='false'] svg {
  opacity: 0.5;
  filter: grayscale(1);
}
</style>
