<script setup lang="ts">
/** Ticked, clear or mixed. It shows only what it is told. */
const { checked } = defineProps<{ title: string; checked: boolean | 'mixed'; label?: string }>();
const emit = defineEmits<{ toggle: [checked: boolean] }>();

function toggle({ target }: Event): void {
  // If the change is refused, nothing is drawn anew, and the box must not be left as clicked.
  Object.assign(target ?? {}, { checked: checked === true, indeterminate: checked === 'mixed' });
  emit('toggle', checked !== true);
}
</script>

<template>
  <label class="check row" :class="{ muted: !checked }">
    <input
      type="checkbox"
      :checked="checked === true"
      :indeterminate="checked === 'mixed'"
      :aria-label="label"
      @change="toggle"
    />
    <span class="ellipsis">{{ title }}</span>
  </label>
</template>

<style scoped>
.check {
  min-height: 21px;
}
</style>
