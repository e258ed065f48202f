import type { Archive } from '../archive/archive';
import { filesOf, newest, type Filed } from '../assets/stack/files';

/** The lump of `lower`, the IWAD first, that an engine would use but for this one. */
export function overriddenBy(
  archive: Archive,
  index: number,
  lower: readonly Archive[],
): Filed | undefined {
  const filed = filesOf(archive)[0].at(index);
  if (!filed) return undefined;
  const isGlobalInWad = ['graphics', 'sounds', 'music', 'global'].includes(filed.namespace);
  // A WAD keeps among its global lumps what a PK3 has folders for.
  const namespaces = isGlobalInWad
    ? (['global', 'graphics', 'sounds', 'music', 'patches'] as const)
    : [filed.namespace];
  return filed.namespace === 'other'
    ? undefined
    : newest(lower.flatMap(filesOf), filed.name, namespaces);
}
