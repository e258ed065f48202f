import { TERRAIN_LIMITS } from '@shared/base/limits';
import { showDialog } from '../ui/dialogs';
import { pickFiles } from '../workspace/files';
import ImportDialog from './ImportDialog.vue';

const FILTERS = {
  drawing: { name: 'DXF and SVG drawings', extensions: ['dxf', 'svg', 'DXF', 'SVG'] },
  terrain: { name: 'PNG heightmaps and OBJ surfaces', extensions: ['png', 'obj', 'PNG', 'OBJ'] },
};

export async function chooseAndImport(kind: keyof typeof FILTERS): Promise<void> {
  const [file] = await pickFiles('Import', {
    filters: [FILTERS[kind]],
    mostBytes: TERRAIN_LIMITS.bytes,
  });
  if (file) await showDialog(ImportDialog, { file });
}
