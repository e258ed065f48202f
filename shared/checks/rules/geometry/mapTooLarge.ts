import type { Point } from '../../../base/elements';
import { figure } from '../../../base/figures';
import { boxOfPoints } from '../../../map/boxes';
import { heap, idsWhere, type Rule } from '../../rule';

const EDGE = 32767;

export const mapTooLarge: Rule = {
  id: 'map-too-large',
  severity: 'error',
  title: 'The map reaches past what the engine can measure',
  *check({ map }) {
    const isBeyond = ({ x, y }: Point): boolean =>
      Math.max(x, y) > EDGE || Math.min(x, y) < -EDGE - 1;
    for (const kind of ['vertex', 'thing'] as const) {
      yield* heap(
        kind,
        idsWhere(map, kind, isBeyond),
        (count) => `Coordinates beyond ±32,768 on ${count}. The game will refuse the map or crash.`,
      );
    }
    const box = boxOfPoints(map.table('vertex'));
    const span = box ? Math.max(box.maxX - box.minX, box.maxY - box.minY) : 0;
    if (span > EDGE) {
      yield {
        message: `The map is ${figure(Math.round(span))} across. Past 32,767, distances overflow and far parts can be drawn or collide wrongly.`,
        severity: 'warning',
      };
    }
  },
};
