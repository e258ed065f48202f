import { counted } from '@shared/base/elements';
import { triangulateForSlopes } from '@shared/edit/slopes/triangulate';
import { areaOfTriangles, sectorTriangles } from '@shared/geometry/triangles';
import { showDialog } from '../../ui/dialogs';
import type { OpenMap } from '../../workspace/openMap';

/** Asks how fine, cuts the sectors, and selects the triangles. */
export async function triangulate(
  { document, selection }: OpenMap,
  sectorIds: number[],
): Promise<void> {
  const area = sectorIds.reduce(
    (sum, id) => sum + areaOfTriangles(sectorTriangles(document, id)),
    0,
  );
  const props = { sectorCount: sectorIds.length, area };
  const spacing = await showDialog<number>(import('../TriangulateDialog.vue'), props);
  if (spacing === undefined) return;
  const triangles = document.edit(`Triangulate ${counted(sectorIds.length, 'sector')}`, (edit) =>
    triangulateForSlopes(edit, sectorIds, { spacing }),
  );
  selection.set('sector', triangles);
}
