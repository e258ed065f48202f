import type { Archive } from '../archive/archive';
import { isFolderEntry, layoutOf, shortName, type Namespace } from '../archive/namespaces';
import { filesOf, newest, type Filed } from '../assets/stack/files';

/** A WAD keeps among its global lumps what a PK3 has folders for. */
const UNMARKED: readonly Namespace[] = ['global', 'graphics', 'sounds', 'music', 'patches'];

/** The lump of `lower`, the IWAD first, that an engine would use but for this one. */
export function overriddenBy(
  archive: Archive,
  index: number,
  lower: readonly Archive[],
): Filed | undefined {
  const lump = archive.lumps[index];
  const namespace = layoutOf(archive).namespaces[index];
  if (namespace === 'other' || namespace === 'maps' || isFolderEntry(archive, lump))
    return undefined;
  return newest(
    lower.flatMap(filesOf),
    shortName(archive, lump),
    UNMARKED.includes(namespace) ? UNMARKED : [namespace],
  );
}
