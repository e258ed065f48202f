<script setup lang="ts">
import { Check } from '@lucide/vue';
import fuzzysort from 'fuzzysort';
import { computed, ref, useTemplateRef, watch } from 'vue';
import DialogFrame from '../ui/DialogFrame.vue';
import SearchField from '../ui/SearchField.vue';
import { shortcutOf } from './bindings';
import { allCommands, isEnabled, titleOf } from './command';
import { sectionOf } from './sections';

const emit = defineEmits<{ close: [commandId?: string] }>();
const query = ref('');
const chosen = ref(0);
const list = useTemplateRef('list');

const rows = allCommands()
  .filter(isEnabled)
  .map((command) => ({ command, title: titleOf(command), section: sectionOf(command) }))
  .sort((a, b) => a.section.localeCompare(b.section));
const matches = computed(() =>
  query.value
    ? fuzzysort.go(query.value, rows, { keys: ['title', 'section'] }).map((hit) => hit.obj)
    : rows,
);

watch(query, () => (chosen.value = 0));

function step(by: number): void {
  chosen.value = (chosen.value + by + matches.value.length) % matches.value.length || 0;
  list.value?.children[chosen.value]?.scrollIntoView({ block: 'nearest' });
}
</script>

<template>
  <DialogFrame title="Command palette" :width="560" bare @close="emit('close')">
    <div class="top row">
      <SearchField
        v-model="query"
        label="Type a command"
        @keydown.down.prevent="step(1)"
        @keydown.up.prevent="step(-1)"
        @keydown.enter.prevent="emit('close', matches[chosen]?.command.id)"
      />
    </div>
    <div ref="list" class="list" role="listbox" aria-label="Commands">
      <div
        v-for="({ command, title, section }, index) in matches"
        :key="command.id"
        class="item"
        role="option"
        :aria-selected="index === chosen"
        @click="emit('close', command.id)"
      >
        <span class="icon row muted"><component :is="command.icon" v-if="command.icon" /></span>
        <span class="ellipsis">{{ title }}</span>
        <Check v-if="command.checked?.()" class="muted" />
        <span class="faint grow ellipsis">{{ section }}</span>
        <kbd v-if="shortcutOf(command)">{{ shortcutOf(command) }}</kbd>
      </div>
      <p v-if="matches.length === 0" class="empty">No command like that can be used now.</p>
    </div>
  </DialogFrame>
</template>

<style scoped>
.top {
  --control-height: 30px;
  padding: 8px;
}

.list {
  --control-height: 28px;
  max-height: 380px;
  padding-bottom: 6px;
  overflow-y: auto;
}

.icon {
  flex: 0 0 15px;
}
</style>
