<script setup lang="ts">
import type { Ref } from 'vue';
import { runCommand } from '../commands/command';
import { pickTexture } from '../pickers/pick';
import type { Editor } from './editor';
import type { Tool } from './tools/tool';

const props = defineProps<{ editor: Editor; tool: Tool }>();

/** A field that was left empty or out of range shows again what is in force. */
function setNumber(value: Ref<number>, { target, type }: Event): void {
  const field = target as HTMLInputElement;
  if (Number.isFinite(field.valueAsNumber) && (type === 'change' || field.validity.valid)) {
    value.value = field.valueAsNumber;
  }
  if (type === 'change') field.value = String(value.value);
}

async function chooseTexture(value: Ref<string>): Promise<void> {
  value.value = (await pickTexture(value.value)) ?? value.value;
}

/** Enter and Escape mean in a field what they mean over the map, and give the keys back to it. */
function onKey(event: KeyboardEvent): void {
  const field = event.target as HTMLElement;
  const isButtonPress = event.key === 'Enter' && field.matches('button');
  if (!['Enter', 'Escape'].includes(event.key) || isButtonPress) return;
  event.preventDefault();
  field.parentElement?.closest<HTMLElement>('[tabindex]')?.focus();
  if (event.key === 'Escape') void runCommand('2d.cancel');
  else if (props.tool.refresh) void runCommand('2d.accept');
}
</script>

<template>
  <div
    class="options floating"
    role="toolbar"
    :aria-label="`${tool.title} options`"
    @keydown="onKey"
  >
    <b>{{ tool.title }}</b>
    <template v-for="option in tool.options" :key="tool.title + option.label">
      <button
        v-if="option.kind === 'action' && option.icon"
        class="quiet"
        :aria-label="option.label"
        :data-tip="option.label"
        @mousedown.prevent
        @click="option.run()"
      >
        <component :is="option.icon" />
      </button>
      <button v-else-if="option.kind === 'action'" @mousedown.prevent @click="option.run()">
        {{ option.label }}
      </button>
      <label v-else-if="option.kind === 'flag'" class="row" @mousedown.prevent>
        <input v-model="option.value.value" type="checkbox" /> {{ option.label }}
      </label>
      <label v-else class="row">
        <span class="muted">{{ option.label }}</span>
        <input
          v-if="option.kind === 'number'"
          type="number"
          class="figures"
          v-bind="option.value.range"
          :step="option.step ?? 'any'"
          :value="option.value.value"
          @input="setNumber(option.value, $event)"
          @change="setNumber(option.value, $event)"
        />
        <select v-else-if="option.kind === 'choice'" v-model="option.value.value">
          <option v-for="choice in option.choices" :key="choice">{{ choice }}</option>
        </select>
        <button v-else class="mono" @mousedown.prevent @click="chooseTexture(option.value)">
          {{ option.value.value }}
        </button>
      </label>
    </template>
    <span class="ending row">
      <button
        class="quiet"
        data-keys="Esc"
        data-tip="Back to selecting"
        @mousedown.prevent
        @click="editor.putToolDown()"
      >
        {{ tool.refresh ? 'Cancel' : 'Close' }}
      </button>
      <button
        v-if="tool.refresh"
        class="primary"
        data-keys="Enter"
        data-tip="Keep this"
        @mousedown.prevent
        @click="runCommand('2d.accept')"
      >
        Apply
      </button>
    </span>
  </div>
</template>

<style scoped>
.options {
  position: absolute;
  inset: auto 8px 8px;
  display: flex;
  flex-wrap: wrap;
  gap: 6px 8px;
  align-items: center;
  width: fit-content;
  margin: auto;
  padding: 6px 6px 6px 10px;
  border-radius: 8px;
  white-space: nowrap;
}

b {
  font-weight: 600;
}

input[type='number'] {
  width: 64px;
  padding-right: 2px;
}

.ending {
  margin-left: auto;
}
</style>
