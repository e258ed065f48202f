import type { NamedBytes } from '@shared/base/bytes';
import { exportMap, type ExportFormat } from '@shared/exchange/export/export';
import { renderMap, type PictureFormat } from '@shared/exchange/export/picture';
import { exportFile, exportFiles } from '../workspace/files';
import type { OpenMap } from '../workspace/openMap';

export async function exportAs(
  map: OpenMap,
  format: ExportFormat | PictureFormat,
  title: string,
): Promise<void> {
  const name = `${map.document.name.replace(/[^\w-]/g, '_')}.${format}`;
  const make = async (): Promise<NamedBytes[]> =>
    format === 'svg' || format === 'png'
      ? [{ name, data: renderMap(map.document, format) }]
      : exportMap(map.document, map.resources.value, format, name);
  // An OBJ model comes with materials and textures, so it needs a folder.
  if (format === 'obj') await exportFiles(`Folder for ${name} and Its Textures`, make);
  else
    await exportFile(`Export ${title}`, name, async () => (await make())[0].data, [
      { name: title, extensions: [format] },
    ]);
}
