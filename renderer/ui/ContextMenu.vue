<script setup lang="ts">
import { Check } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui';
import { openMenu, type MenuItem } from './contextMenu';

defineProps<{ x: number; y: number; items: readonly MenuItem[] }>();

const focusedBefore = document.activeElement;

function close(): void {
  openMenu.value = undefined;
  if (focusedBefore instanceof HTMLElement) focusedBefore.focus();
}

async function choose(item: Exclude<MenuItem, string>): Promise<void> {
  close();
  await item.run();
}
</script>

<template>
  <DropdownMenuRoot open :modal="false" @update:open="close">
    <DropdownMenuTrigger as="span" class="anchor" :style="{ left: `${x}px`, top: `${y}px` }" />
    <DropdownMenuContent
      class="context-menu floating"
      align="start"
      :collision-padding="6"
      @close-auto-focus.prevent
      @keydown.stop
    >
      <template v-for="(item, index) in items" :key="index">
        <DropdownMenuSeparator v-if="item === 'separator'" class="separator" />
        <DropdownMenuItem
          v-else
          class="item"
          :disabled="item.disabled"
          @select.prevent="choose(item)"
        >
          <span class="icon row muted"
            ><component :is="item.checked ? Check : item.icon" v-if="item.checked || item.icon"
          /></span>
          <span class="grow">{{ item.label }}</span>
          <span class="keys faint">{{ item.keys }}</span>
        </DropdownMenuItem>
      </template>
    </DropdownMenuContent>
  </DropdownMenuRoot>
</template>

<style scoped>
.anchor {
  position: fixed;
}

:global(.context-menu) {
  z-index: 10;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: 4px 0;
  overflow-y: auto;
  outline: none;
  white-space: nowrap;
}

.separator {
  margin: 4px 0;
  border-top: 1px solid var(--border-strong);
}

.icon {
  width: 15px;
}

.keys {
  padding-left: 16px;
}

[data-disabled] {
  opacity: 0.42;
}
</style>
