import { computed, ref } from 'vue';
import { counted, NONE } from '@shared/base/elements';
import { linedefCount, sidePoints, type Floorplan } from '@shared/builders/floorplan';
import { BLOCK_SIZE, blockAt, boxOfBlock, type Blockmap } from '@shared/builders/read/blockmap';
import { cornersOf } from '@shared/map/boxes';
import type { Segment } from '../../map2d/painter';
import type { Explanation, Part } from './explanation';

const GRID = 'note';
const CHOSEN = 'map-selected';
const MOST_LINES_NAMED = 12;

function gridOf({ origin, columns, rows }: Blockmap): Segment[] {
  const corner = (column: number, row: number): Segment[0] => ({
    x: origin.x + column * BLOCK_SIZE,
    y: origin.y + row * BLOCK_SIZE,
  });
  return [
    ...Array.from({ length: columns + 1 }, (_, column): Segment => [
      corner(column, 0),
      corner(column, rows),
    ]),
    ...Array.from({ length: rows + 1 }, (_, row): Segment => [
      corner(0, row),
      corner(columns, row),
    ]),
  ];
}

function blockPart({ columns }: Blockmap, block: number, lines: readonly number[]): Part {
  const named =
    lines.slice(0, MOST_LINES_NAMED).join(', ') + (lines.length > MOST_LINES_NAMED ? '…' : '');
  const place = `Block ${block % columns}, ${Math.floor(block / columns)}`;
  return {
    text: `${place} lists ${counted(lines.length, 'linedef')}${named && `: ${named}`}`,
    colour: CHOSEN,
  };
}

export function explainBlockmap(
  plan: Floorplan,
  blockmap: Blockmap,
  lineIds: readonly number[],
): Explanation {
  const { origin, columns, rows } = blockmap;
  const grid = gridOf(blockmap);
  const block = ref(NONE);
  const lines = computed(() => (block.value === NONE ? [] : blockmap.linesIn(block.value)));
  return {
    hint: 'Click a block for its lines.',
    parts: computed(() => [
      { text: `${columns} × ${rows} blocks from ${origin.x}, ${origin.y}`, colour: GRID },
      ...(block.value === NONE
        ? []
        : [
            blockPart(
              blockmap,
              block.value,
              lines.value.map((index) => lineIds[index] ?? index),
            ),
          ]),
    ]),
    paint(painter) {
      painter.lines(grid, { colour: GRID, alpha: 0.5 });
      if (block.value === NONE) return;
      const corners = cornersOf(boxOfBlock(blockmap, block.value));
      const existing = lines.value.filter((linedef) => linedef < linedefCount(plan));
      painter.fill([corners], { colour: CHOSEN, alpha: 0.2 });
      painter.outline(corners, { colour: CHOSEN, dashed: true });
      painter.lines(
        existing.map((linedef) => sidePoints(plan, linedef)),
        { colour: CHOSEN, width: 3 },
      );
    },
    click(at) {
      block.value = blockAt(blockmap, at);
      return true;
    },
  };
}
