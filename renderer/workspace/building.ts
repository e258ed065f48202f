import type { Archive } from '@shared/archive/archive';
import type { MapFormat } from '@shared/base/elements';
import { isCancellation } from '@shared/base/errors';
import type { BuiltMap } from '@shared/builders/build';
import {
  NODE_CHOICES,
  QUALITIES,
  REJECT_CHOICES,
  type BuildOptions,
} from '@shared/builders/options';
import { nodeFormatsFor } from '@shared/builders/records';
import type { MapEntry } from '@shared/formats/maps';
import type { PackedMap } from '@shared/map/packed';
import { mapsToBuild, withBuiltMaps } from '@shared/saving/building';
import { notify } from '../ui/notices';
import { withProgress, type TaskControl } from '../ui/tasks';
import { noteFailure, startReport, verify } from './buildReports';
import { runJob } from './jobs';
import type { OpenArchive } from './openArchive';

/** The options chosen for this file. A node format that a map cannot hold gives way to `auto`. */
export function buildOptionsOf(open: OpenArchive, format?: MapFormat): BuildOptions {
  const chosen = <T>(name: string, choices: readonly T[]): T | undefined =>
    choices.find((choice) => choice === open.option(name));
  return {
    nodes: chosen('nodes', format ? nodeChoicesFor(format) : NODE_CHOICES),
    reject: chosen('reject', REJECT_CHOICES),
    quality: chosen('quality', QUALITIES),
  };
}

export function nodeChoicesFor(format: MapFormat): (typeof NODE_CHOICES)[number][] {
  return ['auto', 'keep', ...nodeFormatsFor(format)];
}

async function buildOne(
  open: OpenArchive,
  entry: MapEntry,
  map: PackedMap,
  isHurried: boolean,
  task: TaskControl,
): Promise<BuiltMap | undefined> {
  const [report, own] = startReport(open, entry.key, 'building');
  const options = { ...buildOptionsOf(open, entry.format), isHurried };
  try {
    const built = await runJob(
      'build',
      { map, options },
      {
        signal: AbortSignal.any([own, task.signal]),
        onProgress: (fraction) => task.onProgress((report.fraction = fraction)),
      },
    );
    Object.assign(report, { stats: built.stats, notices: built.notices });
    for (const notice of built.notices) notify(`${entry.name}: ${notice}`, { tone: 'warning' });
    // A save does not wait for the verdict.
    void verify(open, entry, { ...map, lumps: built.lumps }, [report, own]);
    return built;
  } catch (error) {
    noteFailure(open, entry, report, error);
    if (isHurried && isCancellation(error))
      notify(`${entry.name} has no nodes now.`, { tone: 'warning' });
    return undefined;
  } finally {
    task.onProgress(1);
  }
}

/**
 * Builds maps in the workers, and gives the archive as it was with those maps built. A map whose
 * build fails or is cancelled is left as it is, and the user is told. Store the maps first.
 */
export async function buildMaps(
  open: OpenArchive,
  entries: readonly MapEntry[],
  isHurried = false,
): Promise<Archive> {
  const { archive } = open.document;
  if (entries.length === 0) return archive;
  const fractions = new Map<MapEntry, number>();
  const built = await withProgress('Building nodes', ({ signal, onProgress }) =>
    withBuiltMaps(archive, entries, open.gameOf, (map, entry) => {
      const advance = (fraction: number): void => {
        fractions.set(entry, fraction);
        onProgress([...fractions.values()].reduce((sum, each) => sum + each) / entries.length);
      };
      return buildOne(open, entry, map, isHurried, { signal, onProgress: advance });
    }),
  );
  open.document.takeBuilt(archive, built);
  return built;
}

/** The archive as it would be saved: edits stored, and nodes built for the maps that need them. */
export function readyToPlay(open: OpenArchive): Promise<Archive> {
  open.document.storeMaps();
  return buildMaps(open, mapsToBuild(open.document), true);
}
