<script setup lang="ts">
import { onScopeDispose, ref, useTemplateRef, watchPostEffect } from 'vue';
import { TEXT_SCREEN_COLUMNS, type TextCell } from '@shared/assets/tables';
import { hexColour } from '../../ui/colours';
import { token } from '../../ui/theme';

const props = defineProps<{ cells: readonly TextCell[] }>();

const [CELL_WIDTH, CELL_HEIGHT] = [18, 32];
const BLINK_MS = 460;

/** Blocks must meet their neighbours exactly, which no font promises: x, y, width, height, ink. */
const BLOCKS: Record<string, readonly number[] | undefined> = {
  '█': [0, 0, 1, 1, 1],
  '▄': [0, 0.5, 1, 0.5, 1],
  '▀': [0, 0, 1, 0.5, 1],
  '▌': [0, 0, 0.5, 1, 1],
  '▐': [0.5, 0, 0.5, 1, 1],
  '░': [0, 0, 1, 1, 0.25],
  '▒': [0, 0, 1, 1, 0.5],
  '▓': [0, 0, 1, 1, 0.75],
};

const canvas = useTemplateRef('canvas');
const isLit = ref(true);
const timer = setInterval(() => (isLit.value = !isLit.value), BLINK_MS);
onScopeDispose(() => clearInterval(timer));

function drawCell(
  context: CanvasRenderingContext2D,
  cell: TextCell,
  left: number,
  top: number,
): void {
  context.globalAlpha = 1;
  context.fillStyle = hexColour(cell.paper);
  context.fillRect(left, top, CELL_WIDTH, CELL_HEIGHT);
  if (cell.blinks && !isLit.value) return;
  context.fillStyle = hexColour(cell.ink);
  const block = BLOCKS[cell.glyph];
  if (!block) return context.fillText(cell.glyph, left, top + CELL_HEIGHT * 0.78, CELL_WIDTH);
  const [x, y, width, height, ink] = block;
  context.globalAlpha = ink;
  context.fillRect(
    left + x * CELL_WIDTH,
    top + y * CELL_HEIGHT,
    width * CELL_WIDTH,
    height * CELL_HEIGHT,
  );
}

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d');
  if (!context) return;
  context.font = `29px ${token('--font-mono')}`;
  props.cells.forEach((cell, i) =>
    drawCell(
      context,
      cell,
      (i % TEXT_SCREEN_COLUMNS) * CELL_WIDTH,
      Math.floor(i / TEXT_SCREEN_COLUMNS) * CELL_HEIGHT,
    ),
  );
});
</script>

<template>
  <div class="column grow">
    <canvas
      ref="canvas"
      :width="TEXT_SCREEN_COLUMNS * CELL_WIDTH"
      :height="(cells.length / TEXT_SCREEN_COLUMNS) * CELL_HEIGHT"
    />
  </div>
</template>

<style scoped>
canvas {
  max-width: min(100% - 32px, 1080px);
  max-height: calc(100% - 32px);
  margin: auto;
  object-fit: contain;
}
</style>
