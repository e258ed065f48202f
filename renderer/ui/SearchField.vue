<script setup lang="ts">
import { Search } from '@lucide/vue';
import { useTemplateRef } from 'vue';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string }>();
const text = defineModel<string>({ required: true });
const input = useTemplateRef('input');
defineExpose({ focus: () => input.value?.select() });
</script>

<template>
  <div class="search">
    <Search class="faint" />
    <input ref="input" v-model="text" :placeholder="label" :aria-label="label" v-bind="$attrs" />
  </div>
</template>

<style scoped>
.search {
  position: relative;
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  min-width: 0;
  max-height: var(--control-height);
}

svg {
  position: absolute;
  left: 7px;
  pointer-events: none;
}

.search input {
  width: 100%;
  padding-left: 27px;
}
</style>
