<script setup lang="ts">
import { computed } from 'vue';
import { shortcutOf } from './bindings';
import { findCommand, isEnabled, runCommand, titleOf } from './command';

/** A command's icon, with its title and shortcut as the tooltip. `label` adds visible words. */
const props = defineProps<{ id: string; label?: string }>();
const command = computed(() => findCommand(props.id));
</script>

<template>
  <!-- Not taking the focus on a click leaves the keys with the view. -->
  <button
    v-if="command"
    type="button"
    class="quiet"
    :data-command="id"
    :data-tip="titleOf(command)"
    :data-keys="shortcutOf(command)"
    :aria-label="label ?? command.title"
    :aria-pressed="command.checked?.()"
    :disabled="!isEnabled(command)"
    @mousedown.prevent
    @click="runCommand(id)"
  >
    <component :is="command.icon" v-if="command.icon" />
    <span v-if="label" class="label">{{ label }}</span>
  </button>
</template>
