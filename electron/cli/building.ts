import type { Archive } from '@shared/archive/archive';
import type { BuiltMap } from '@shared/builders/build';
import type { MapEntry } from '@shared/formats/maps';
import { withBuiltMaps, type GameOf } from '@shared/saving/building';
import { BuildCrew } from '../workers/crew';
import type { SaveOptions } from './options';
import { printMessage, showProgress } from './output';

export interface BuiltArchive {
  readonly archive: Archive;
  /** In the order of the entries that were given. */
  readonly maps: readonly BuiltMap[];
}

/** Builds maps as the build options ask, with progress and notices on stderr. */
export async function buildMaps(
  archive: Archive,
  entries: readonly MapEntry[],
  gameOf: GameOf,
  { nodes, reject, quality, jobs }: SaveOptions,
): Promise<BuiltArchive> {
  const crew = new BuildCrew({ nodes, reject, quality }, jobs);
  const maps: BuiltMap[] = [];
  let done = 0;
  try {
    const built = await withBuiltMaps(archive, entries, gameOf, async (map, entry) => {
      const result = await crew.build(map);
      showProgress('Building', ++done / entries.length);
      return (maps[entries.indexOf(entry)] = result);
    });
    maps.forEach(({ notices }, index) => {
      for (const notice of notices) printMessage(`${entries[index].name}: ${notice}`);
    });
    return { archive: built, maps };
  } finally {
    crew.close();
  }
}
