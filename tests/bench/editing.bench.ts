/** The editing logic on 1,000 and 100,000 linedefs. What an edit costs must not follow the map. */
import type { Point } from '@shared/base/elements';
import { drawLines, drawSegments } from '@shared/edit/draw';
import { moveElements, translate } from '@shared/edit/move';
import { gridSegments, rectanglePoints } from '@shared/edit/shapes';
import { sculpt } from '@shared/edit/slopes/sculpt';
import { nearestLinedef, nearestThing, nearestVertex, sectorAt } from '@shared/geometry/locate';
import type { MapDocument } from '@shared/map/document';
import { bigMap } from '../support/bigMap';
import { blankMap } from '../support/maps';
import { median, report } from './harness';

const ROUNDS = 300;
/** Earlier rounds build the indexes and warm the compiler. */
const WARM_UP = 100;

type Times = Record<string, number[]>;

/** One of each action, at a spot that both maps have. It leaves the map as it was. */
function playRound(map: MapDocument, eastEdge: number, round: number, times: Times) {
  const timed = (name: string, work: () => unknown) => {
    const start = performance.now();
    work();
    if (round >= WARM_UP) (times[name] ??= []).push(performance.now() - start);
  };
  const at: Point = { x: ((round * 137) % 1400) - 800, y: ((round * 311) % 1400) - 800 };
  const hover = () =>
    [nearestVertex, nearestLinedef, nearestThing].map((find) => find(map, at, 16));
  // The indexes catch up on an edit when they are next asked, so that is charged to the edit.
  const andHover = (work: () => unknown) => () => [work(), hover()];
  timed('Hover', () => [hover(), sectorAt(map, at)]);

  const sector = sectorAt(map, at);
  const drag = map.begin('Drag');
  translate(drag, 'sector', [sector], { x: 40, y: 30 });
  timed(
    'Drag step',
    andHover(() => {
      drag.rewind();
      translate(drag, 'sector', [sector], { x: 70, y: 50 });
      drag.publish();
    }),
  );
  timed(
    'Drop',
    andHover(() => {
      drag.rewind();
      moveElements(drag, 'sector', [sector], { x: 70, y: 50 });
      drag.commit();
    }),
  );
  map.undo();

  const drawRoomAt = (corner: Point) => () =>
    map.edit('Draw', (edit) =>
      drawLines(edit, rectanglePoints(corner, { x: corner.x + 200, y: corner.y + 150 }), {
        close: true,
      }),
    );
  timed('Stroke commit', andHover(drawRoomAt(at)));
  timed(
    'Undo',
    andHover(() => map.undo()),
  );
  timed('Stroke commit on the outside', andHover(drawRoomAt({ x: eastEdge - 100, y: at.y })));
  map.undo();

  const brush = { kind: 'raise', part: 'floor', radius: 256, falloff: 1, strength: 4 } as const;
  timed('Sculpt dab', () => map.edit('Sculpt', (edit) => sculpt(edit, brush, at)));
  map.undo();
}

function bulkMicrosecondsPerSegment(side: number) {
  const segments = gridSegments(
    { x: 0, y: 0 },
    { x: side * 64, y: side * 64 },
    { columns: side, rows: side, cells: 'triangles' },
  );
  const start = performance.now();
  blankMap('udmf').edit('Import', (edit) => drawSegments(edit, segments));
  return ((performance.now() - start) * 1000) / segments.length;
}

export default function () {
  const [small, large] = [1000, 100_000].map((size) => {
    const map = bigMap(size);
    const eastEdge = map.table('vertex').reduce((most, vertex) => Math.max(most, vertex!.x), 0);
    return { map, eastEdge, times: {} as Times };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const { map, eastEdge, times } of [small, large]) playRound(map, eastEdge, round, times);
  }
  for (const name of Object.keys(large.times)) {
    const [few, many] = [small, large].map(({ times }) => median(times[name]));
    report({ what: `${name}, 100,000 linedefs`, value: many, unit: 'ms', atMost: 8 });
    const detail = `${many.toFixed(3)} ms against ${few.toFixed(3)} ms`;
    report({
      what: `${name}, against 1,000 linedefs`,
      value: many / few,
      unit: 'x',
      atMost: 2,
      detail,
    });
  }
  const [few, many] = [40, 128].map(bulkMicrosecondsPerSegment);
  const detail = `${many.toFixed(0)} against ${few.toFixed(0)} µs a segment`;
  report({
    what: 'Stitching 49,000 loose segments, per segment, against 4,900',
    value: many / few,
    unit: 'x',
    atMost: 2,
    detail,
  });
}
