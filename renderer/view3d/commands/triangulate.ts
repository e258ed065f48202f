import { counted } from '@shared/base/elements';
import {
  liftingVertices,
  triangulateForSlopes,
  type Triangulation,
} from '@shared/edit/slopes/triangulate';
import { showDialog } from '../../ui/dialogs';
import type { OpenMap } from '../../workspace/openMap';

/** Asks how fine, cuts the sectors, and selects the triangles. */
export async function triangulate(
  { document, selection }: OpenMap,
  sectorIds: number[],
): Promise<void> {
  const lifting = new Set(sectorIds.flatMap((id) => liftingVertices(document, id)));
  const props = { map: document, sectorIds, liftingCount: lifting.size };
  const choice = await showDialog<Triangulation>(import('../TriangulateDialog.vue'), props);
  if (!choice) return;
  const triangles = document.edit(`Triangulate ${counted(sectorIds.length, 'sector')}`, (edit) =>
    triangulateForSlopes(edit, sectorIds, choice),
  );
  selection.set('sector', triangles);
}
