<script setup lang="ts">
import { computed } from 'vue';
import { shortcutOf } from './bindings';
import { findCommand, isEnabled, runCommand, titleOf } from './command';

/** A command's icon, with its title and shortcut as the tooltip. `label` adds visible words. */
const props = defineProps<{ id: string; label?: string }>();
const command = computed(() => findCommand(props.id));
// Each apart, so that an edit redraws only the buttons that it changes.
const tip = computed(() => command.value && titleOf(command.value));
const keys = computed(() => command.value && shortcutOf(command.value));
const isPressed = computed(() => command.value?.checked?.());
const isDisabled = computed(() => command.value && !isEnabled(command.value));
</script>

<template>
  <!-- Not taking the focus on a click leaves the keys with the view. -->
  <button
    v-if="command"
    type="button"
    class="quiet"
    :data-command="id"
    :data-tip="tip"
    :data-keys="keys"
    :aria-label="label ?? command.title"
    :aria-pressed="isPressed"
    :disabled="isDisabled"
    @mousedown.prevent
    @click="runCommand(id)"
  >
    <component :is="command.icon" v-if="command.icon" />
    <span v-if="label" class="label">{{ label }}</span>
  </button>
</template>
