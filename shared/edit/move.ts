import type { Kind, Point } from '../base/elements';
import type { Edit } from '../map/edit';
import { verticesOf } from './elements';
import { roundToFormat, storablePoint } from './precision';
import { placeVertices, relocate, type Destinations } from './stitch/relocate';

function shifted(
  edit: Edit,
  kind: 'vertex' | 'thing',
  ids: Iterable<number>,
  delta: Point,
): Destinations {
  const { map } = edit;
  const step = roundToFormat(map.format, delta);
  const to = new Map<number, Point>();
  for (const id of step.x === 0 && step.y === 0 ? [] : ids) {
    const { x, y } = map.need(kind, id);
    to.set(id, storablePoint(map.format, { x: x + step.x, y: y + step.y }));
  }
  return to;
}

/** Moves elements without stitching, for the steps of a drag. */
export function translate(edit: Edit, kind: Kind, ids: Iterable<number>, delta: Point): void {
  if (kind === 'thing') {
    for (const [id, { x, y }] of shifted(edit, kind, ids, delta)) edit.set(kind, id, { x, y });
  } else {
    placeVertices(edit, shifted(edit, 'vertex', verticesOf(edit.map, kind, ids), delta));
  }
}

/**
 * Moves elements and stitches them in, as dropping a drag does. A drag must rewind its steps first:
 * what lay where is read from the map as it was.
 */
export function moveElements(edit: Edit, kind: Kind, ids: Iterable<number>, delta: Point): void {
  if (kind === 'thing') return translate(edit, kind, ids, delta);
  const to = shifted(edit, 'vertex', verticesOf(edit.map, kind, ids), delta);
  relocate(edit, to, { isRigid: true });
}
