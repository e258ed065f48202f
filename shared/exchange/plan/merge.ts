import { KINDS } from '../../base/elements';
import { shiftBy } from '../../edit/affine';
import { copyElements } from '../../edit/clipboard/copy';
import { pasteClip } from '../../edit/clipboard/paste';
import { PLAYER_START } from '../../edit/things';
import { boxOfPoints } from '../../map/boxes';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';

const FLAT_SIZE = 64;

/**
 * Stitches an imported plan into another map, where it was drawn or else just east of what is
 * there. The map keeps its own player start. Returns the plan's sectors.
 */
export function mergePlan(edit: Edit, plan: MapDocument, place: 'as-drawn' | 'beside'): number[] {
  const hasStart = edit.map.table('thing').some((thing) => thing?.type === PLAYER_START);
  const elements = KINDS.flatMap((kind) => plan.ids(kind).map((id) => ({ kind, id }))).filter(
    ({ kind, id }) => !(hasStart && kind === 'thing' && plan.need(kind, id).type === PLAYER_START),
  );
  const clip = copyElements(plan, elements);
  if (!clip) return [];
  const taken = place === 'beside' ? boxOfPoints(edit.map.table('vertex')) : undefined;
  const onGrid = (length: number): number => Math.ceil(length / FLAT_SIZE) * FLAT_SIZE;
  const shift = taken
    ? { x: onGrid(taken.maxX - clip.box.minX) + FLAT_SIZE, y: onGrid(taken.minY - clip.box.minY) }
    : { x: 0, y: 0 };
  return pasteClip(edit, clip, shiftBy(shift)).sectors;
}
