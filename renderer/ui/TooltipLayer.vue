<script setup lang="ts">
/** Shows `data-tip`, and the shortcut in `data-keys`, for whichever element has them. */
import { nextTick, ref, useTemplateRef } from 'vue';
import { clamp } from '@shared/geometry/measure';
import { onWindow } from './events';

const DELAY_MS = 450;
const GAP = 6;
const tip = useTemplateRef('tip');
const shown = ref<{ text?: string; keys?: string }>({});
const position = ref({ left: '0', top: '0' });
let owner: HTMLElement | null = null;
let timer: number | undefined;

function hide(): void {
  clearTimeout(timer);
  tip.value?.togglePopover(false);
}

async function show(element: HTMLElement): Promise<void> {
  shown.value = { text: element.dataset.tip, keys: element.dataset.keys };
  await nextTick();
  if (!tip.value || !element.isConnected || !shown.value.text) return;
  tip.value.togglePopover(true);
  const [from, { width, height }] = [element, tip.value].map((box) => box.getBoundingClientRect());
  const left = clamp(from.left + (from.width - width) / 2, GAP, innerWidth - width - GAP);
  const fitsBelow = from.bottom + height + 2 * GAP < innerHeight;
  const top = fitsBelow ? from.bottom + GAP : from.top - height - GAP;
  position.value = { left: `${left}px`, top: `${top}px` };
}

function follow({ target }: Event): void {
  const element = target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null;
  if (element === owner) return;
  owner = element;
  hide();
  if (element) timer = window.setTimeout(() => show(element), DELAY_MS);
}

onWindow('pointerover', follow);
onWindow('pointerdown', hide, { capture: true });
onWindow('keydown', hide, { capture: true });
</script>

<template>
  <div ref="tip" class="tip floating" popover="manual" role="tooltip" :style="position">
    {{ shown.text }}<kbd v-if="shown.keys">{{ shown.keys }}</kbd>
  </div>
</template>

<style scoped>
.tip {
  inset: auto;
  width: max-content;
  max-width: 380px;
  margin: 0;
  padding: 4px 8px;
  overflow-wrap: anywhere;
  white-space: pre-line;
  pointer-events: none;
}

kbd {
  margin-left: 8px;
}
</style>
