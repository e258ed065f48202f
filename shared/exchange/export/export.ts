import type { Resources } from '../../assets/resources';
import type { NamedBytes } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { figure } from '../../base/figures';
import { CONTROL_LIMITS } from '../../base/limits';
import { controlsOf } from '../../geometry/controls';
import type { MapDocument } from '../../map/document';
import { writeDxf } from './dxf';
import { modelOf } from './model';
import { writeObj } from './obj';

export const EXPORT_FORMATS = ['glb', 'obj', 'dxf'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The file called `fileName`, followed by any that belong beside it. */
export async function exportMap(
  map: MapDocument,
  resources: Resources,
  format: ExportFormat,
  fileName: string,
): Promise<NamedBytes[]> {
  if (format === 'dxf') return [{ name: fileName, data: writeDxf(map) }];
  const tag = controlsOf(map).tagOverLimit();
  if (tag !== undefined) {
    const limit = figure(CONTROL_LIMITS.timesSectors);
    throw new InputError(
      `the 3D floors of tag ${tag}, times its sectors, pass the limit of ${limit}`,
    );
  }
  const parts = modelOf(map, resources);
  if (format === 'obj') return writeObj(map.name, parts, resources.palette, fileName);
  const { writeGlb } = await import('./gltf');
  return [{ name: fileName, data: await writeGlb(map.name, parts, resources.palette) }];
}
