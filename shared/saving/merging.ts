/** Joins what another program did to a folder with the unsaved work on it, file by file. */
import { withData, withLumps, type Archive, type Lump } from '../archive/archive';
import { withAdded } from '../archive/container';
import { InputError } from '../base/errors';
import type { ArchiveDocument } from './archiveDocument';
import { sameLumps } from './mapLumps';

/** By path: the file as it now is on the disk, or nothing where it was deleted. */
type FileChanges = ReadonlyMap<string, Lump | undefined>;

function byPath({ lumps }: Archive): Map<string, Lump> {
  return new Map(lumps.map((lump) => [lump.name, lump]));
}

function sameOrBothGone(one?: Lump, other?: Lump): boolean {
  return one && other ? sameLumps([one], [other]) : one === other;
}

/** A changed file keeps its id, so that its tab and its maps stay what they were. */
function fileChanges(before: Archive, after: Archive): FileChanges {
  const [old, fresh] = [byPath(before), byPath(after)];
  const changes = new Map<string, Lump | undefined>();
  for (const path of new Set([...old.keys(), ...fresh.keys()])) {
    const [was, now] = [old.get(path), fresh.get(path)];
    if (!sameOrBothGone(was, now)) changes.set(path, was && now ? withData(was, now.read()) : now);
  }
  return changes;
}

function withFileChanges(archive: Archive, changes: FileChanges): Archive {
  const present = byPath(archive);
  const kept = archive.lumps.flatMap((lump) =>
    changes.has(lump.name) ? (changes.get(lump.name) ?? []) : lump,
  );
  const added = [...changes].flatMap(([path, lump]) => (lump && !present.has(path) ? lump : []));
  return withAdded(withLumps(archive, kept), added);
}

/** The paths that both sides changed, each in its own way. */
export function clashingPaths(document: ArchiveDocument, onDisk: Archive): string[] {
  document.storeMapsThatFit();
  const ours = fileChanges(document.saved, document.archive);
  const theirs = fileChanges(document.saved, onDisk);
  return [...ours.keys()].filter(
    (path) => theirs.has(path) && !sameOrBothGone(ours.get(path), theirs.get(path)),
  );
}

/** As one undo step. Refuses to lose either side's work. */
export function mergeFromDisk(document: ArchiveDocument, onDisk: Archive): void {
  const [clash] = clashingPaths(document, onDisk);
  if (clash) {
    throw new InputError('it was changed both here and on the disk', {
      file: onDisk.name,
      lump: clash,
    });
  }
  const theirs = fileChanges(document.saved, onDisk);
  document.change('Take changes from the disk', (archive) => withFileChanges(archive, theirs));
  document.saved = withFileChanges(document.saved, theirs);
  document.markUnsaved();
}
