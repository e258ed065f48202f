import type { ElementRef } from '@shared/base/elements';
import { sectorTriangles } from '@shared/geometry/triangles';
import { boxAround, cornersOf } from '@shared/map/boxes';
import type { MapStore } from '@shared/map/store';
import type { Token } from '../colours';
import { shownRadius } from '../layers/things';
import type { Painter, Segment } from '../painter';
import { tickOf } from './measures';

const TICK_PIXELS = 9;

export function segmentsOfLines(map: MapStore, lineIds: readonly number[]): Segment[] {
  return lineIds.map((id) => map.endsOf(id)).filter((ends) => ends !== undefined);
}

export function paintElement(
  painter: Painter,
  map: MapStore,
  { kind, id }: ElementRef,
  colour: Token,
  width = 2.4,
): void {
  const ink = { colour, width };
  const { scale } = painter.viewport;
  if (!map.get(kind, id)) return;
  if (kind === 'vertex') {
    painter.dot(map.need(kind, id), 4, ink);
    painter.ring(map.need(kind, id), 7.5, { colour, alpha: 0.6 });
  } else if (kind === 'thing') {
    const thing = map.need(kind, id);
    const radius = Math.max(shownRadius(map.game, thing), 4 / scale);
    painter.outline(cornersOf(boxAround(thing, radius)), ink);
  } else if (kind === 'sector') {
    painter.triangles(sectorTriangles(map, id), { colour, alpha: 0.14 });
    painter.lines(segmentsOfLines(map, map.linesOfSector(id)), ink);
  } else if (kind === 'linedef') {
    const lines = segmentsOfLines(map, [id]);
    painter.lines([...lines, ...lines.map((line) => tickOf(line, TICK_PIXELS / scale))], ink);
  }
}
