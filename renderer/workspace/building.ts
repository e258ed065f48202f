import { InputError, isCancellation } from '@shared/base/errors';
import type { BuildOptions } from '@shared/builders/options';
import type { Archive } from '@shared/archive/archive';
import type { MapEntry } from '@shared/formats/maps';
import { mapsToBuild, withBuiltMaps } from '@shared/saving/building';
import { notify, reportError } from '../ui/notices';
import { withProgress } from '../ui/tasks';
import { runJob } from './jobs';
import type { OpenArchive } from './openArchive';

/**
 * Builds maps in the workers, and gives the archive as it was with those maps built. A map whose
 * build fails or is cancelled is left as it is, and the user is told. Store the maps first.
 */
export async function buildMaps(
  open: OpenArchive,
  entries: readonly MapEntry[],
  options: BuildOptions,
): Promise<Archive> {
  const { archive } = open.document;
  if (entries.length === 0) return archive;
  const fractions = new Map<MapEntry, number>();
  const built = await withProgress('Building nodes', ({ signal, onProgress }) =>
    withBuiltMaps(archive, entries, open.gameOf, async (map, entry) => {
      const report = (fraction: number): void => {
        fractions.set(entry, fraction);
        onProgress([...fractions.values()].reduce((sum, each) => sum + each) / entries.length);
      };
      try {
        const result = await runJob('build', { map, options }, { signal, onProgress: report });
        for (const notice of result.notices)
          notify(`${entry.name}: ${notice}`, { tone: 'warning' });
        return result;
      } catch (error) {
        if (isCancellation(error)) notify(`${entry.name} was not built.`, { tone: 'warning' });
        else reportError(error instanceof InputError ? error.within({ map: entry.name }) : error);
        return undefined;
      }
    }),
  );
  open.document.takeBuilt(archive, built);
  return built;
}

/** The archive as it would be saved: edits stored, and nodes built for the maps that need them. */
export function readyToPlay(open: OpenArchive): Promise<Archive> {
  open.document.storeMaps();
  return buildMaps(open, mapsToBuild(open.document, open.gameOf), { reject: 'zero' });
}
