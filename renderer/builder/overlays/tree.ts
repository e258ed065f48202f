import { computed, shallowRef } from 'vue';
import { counted, NONE, SIDES, type Box, type Point, type Side } from '@shared/base/elements';
import type { Floorplan } from '@shared/builders/floorplan';
import type { StoredTree } from '@shared/builders/read/tree';
import { childBox, childOf, segPoints, segsOf, wallSegsOf, type Tree } from '@shared/builders/tree';
import {
  boxOfTree,
  cellOf,
  divide,
  endOf,
  segsBelow,
  stepTowards,
  type Walk,
} from '@shared/builders/walk';
import { along } from '@shared/geometry/measure';
import { cornersOf } from '@shared/map/boxes';
import type { Ink, Painter, Segment } from '../../map2d/painter';
import type { Explanation, Part, Step } from './explanation';

const SIDE_NAMES = ['Right', 'Left'];
const SIDE_COLOURS = ['success', 'note'];
const CHOSEN = 'map-selected';
/** More than this would make every hover slow, and could not be told apart. */
const MOST_SEGS_PAINTED = 20_000;
const SHORTEST_LABELLED_PIXELS = 48;

/** Worked out once for each step, since painting happens on every hover. */
interface Scene {
  readonly parts: readonly Part[];
  paint(painter: Painter): void;
}

/** Dims all but the cell. */
function spotlight(painter: Painter, cell: readonly Point[]): void {
  painter.fill([cornersOf(painter.viewport.box), cell], { colour: 'map-background', alpha: 0.6 });
}

function segPainter(tree: Tree, segs: readonly number[]): (painter: Painter, ink: Ink) => void {
  const segmentsOf = (isMiniseg: boolean): Segment[] =>
    segs.length > MOST_SEGS_PAINTED
      ? []
      : segs
          .filter((seg) => (tree.segLinedefs[seg] === NONE) === isMiniseg)
          .map((seg) => segPoints(tree, seg));
  const [walls, minisegs] = [segmentsOf(false), segmentsOf(true)];
  return (painter, ink) => {
    painter.lines(minisegs, { ...ink, width: 1, alpha: 0.5 });
    painter.lines(walls, ink);
  };
}

function nameOf(child: number): string {
  return child < 0 ? `subsector ${~child}` : `node ${child}`;
}

function nodeScene(tree: StoredTree, node: number, cell: Point[], depth: number): Scene {
  const { halves, chord } = divide(tree, node, cell);
  const below = SIDES.map((side) => segsBelow(tree, childOf(tree, node, side)));
  const paintSegs = below.map((segs) => segPainter(tree, segs));
  const sidePart = (side: Side): Part => ({
    text: `${SIDE_NAMES[side]}: ${nameOf(childOf(tree, node, side))}, ${counted(below[side].length, 'seg')}`,
    colour: SIDE_COLOURS[side],
  });
  return {
    parts: [
      {
        text: `Node ${node}, ${depth === 0 ? `the ${tree.format} root` : `depth ${depth}`}`,
        colour: CHOSEN,
      },
      ...SIDES.map(sidePart),
    ],
    paint(painter) {
      spotlight(painter, cell);
      for (const side of SIDES) {
        const colour = SIDE_COLOURS[side];
        painter.fill([halves[side]], { colour, alpha: 0.1 });
        painter.outline(cornersOf(childBox(tree, node, side)), { colour, dashed: true });
        paintSegs[side](painter, { colour, width: 1.5 });
      }
      if (chord) painter.arrow(...chord, { colour: CHOSEN, width: 2 });
    },
  };
}

function labelSegs(painter: Painter, tree: Tree, segs: readonly number[]): void {
  for (const seg of segs) {
    const [start, end] = segPoints(tree, seg);
    painter.dot(start, 3, { colour: CHOSEN });
    painter.dot(end, 3, { colour: CHOSEN });
    const pixels = Math.hypot(end.x - start.x, end.y - start.y) * painter.viewport.scale;
    if (pixels >= SHORTEST_LABELLED_PIXELS) painter.label(along(start, end, 0.5), `seg ${seg}`);
  }
}

function subsectorScene(
  sectorOfSide: (side: number) => number,
  tree: Tree,
  subsector: number,
  cell: Point[],
  depth: number,
): Scene {
  const segs = segsOf(tree, subsector);
  const walls = wallSegsOf(tree, subsector);
  const sector = sectorOfSide(tree.segLinedefs[walls[0]] * 2 + tree.segSides[walls[0]]);
  const minisegs =
    segs.length > walls.length ? ` and ${counted(segs.length - walls.length, 'miniseg')}` : '';
  const paintSegs = segPainter(tree, segs);
  return {
    parts: [
      { text: `Subsector ${subsector}, depth ${depth}`, colour: CHOSEN },
      {
        text:
          walls.length > 0
            ? `${counted(walls.length, 'seg')}${minisegs} in sector ${sector}`
            : 'It has no walls',
      },
    ],
    paint(painter) {
      spotlight(painter, cell);
      painter.fill([cell], { colour: CHOSEN, alpha: 0.14 });
      paintSegs(painter, { colour: CHOSEN, width: 3 });
      labelSegs(painter, tree, segs);
    },
  };
}

export function explainTree(
  plan: Floorplan,
  tree: StoredTree,
  sectorIds: readonly number[],
): Explanation {
  const sectorOfSide = (side: number): number => sectorIds[plan.lineSectors[side]];
  const walk = shallowRef<Walk>([]);
  const box: Box = boxOfTree(tree);
  const scene = computed(() => {
    const [end, cell, depth] = [
      endOf(tree, walk.value),
      cellOf(tree, walk.value, box),
      walk.value.length,
    ];
    return end < 0
      ? subsectorScene(sectorOfSide, tree, ~end, cell, depth)
      : nodeScene(tree, end, cell, depth);
  });
  const step = (label: string, isPossible: boolean, to: Walk): Step => ({
    label,
    run: isPossible ? () => (walk.value = to) : undefined,
  });
  return {
    hint: 'Click to go down.',
    parts: computed(() => scene.value.parts),
    steps: computed(() => [
      step('Root', walk.value.length > 0, []),
      step('Up', walk.value.length > 0, walk.value.slice(0, -1)),
      ...SIDES.map((side) =>
        step(SIDE_NAMES[side], endOf(tree, walk.value) >= 0, [...walk.value, side]),
      ),
    ]),
    paint: (painter) => scene.value.paint(painter),
    click(at) {
      walk.value = stepTowards(tree, walk.value, at);
      return true;
    },
  };
}
