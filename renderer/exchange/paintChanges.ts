import type { Point } from '@shared/base/elements';
import { groupBy } from '@shared/base/groups';
import type { ElementChange } from '@shared/exchange/compare/changes';
import { sectorTriangles } from '@shared/geometry/triangles';
import type { MapDocument } from '@shared/map/document';
import type { Painter } from '../map2d/painter';

/** Theme tokens. */
export const CHANGE_COLOURS = {
  added: 'success',
  removed: 'error',
  moved: 'note',
  changed: 'warning',
} as const;

export function paintChanges(
  painter: Painter,
  map: MapDocument,
  changes: readonly ElementChange[],
  sectorIds: readonly number[],
): void {
  const { minX, minY, maxX, maxY } = painter.viewport.box;
  const isInView = ({ x, y }: Point): boolean => x >= minX && x <= maxX && y >= minY && y <= maxY;
  for (const { kind, change, after } of changes) {
    const id = kind === 'sector' && after !== undefined ? sectorIds[after] : undefined;
    if (id === undefined || !map.get('sector', id)) continue;
    painter.triangles(sectorTriangles(map, id), { colour: CHANGE_COLOURS[change], alpha: 0.3 });
  }
  for (const [change, group] of groupBy(changes, (each) => each.change)) {
    const colour = CHANGE_COLOURS[change];
    painter.lines(
      group.flatMap(({ ends }) => (ends ? [ends] : [])),
      { colour, width: 3, dashed: change === 'removed' },
    );
    for (const { kind, at, from } of group.filter((each) => isInView(each.at))) {
      if (from) painter.arrow(from, at, { colour, width: 1.5 });
      if (kind === 'vertex') painter.dot(at, 4, { colour });
      if (kind === 'thing') painter.ring(at, 10, { colour, width: 2.5 });
    }
  }
}
