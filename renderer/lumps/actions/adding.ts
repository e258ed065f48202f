/** Changes that bring lumps into an archive, after which those are selected. */
import type { Archive } from '@shared/archive/archive';
import { isMarkerName } from '@shared/archive/namespaces';
import type { Namesake, Replaces } from '@shared/workshop/changes';
import { ask } from '../../ui/questions';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import { chooseLumps } from '../browser/state';

const MOST_NAMED = 6;

export function addTo(
  open: OpenArchive,
  label: string,
  add: (archive: Archive) => Archive,
  replaced: readonly Namesake[] = [],
): void {
  const before = new Set(open.archive.lumps.map(({ id }) => id));
  open.change(label, add);
  const added = open.archive.lumps.filter(({ id, name }) => !before.has(id) && !isMarkerName(name));
  useWorkspace().activeArchive = open;
  chooseLumps(open, new Set([...added, ...replaced].map(({ id }) => id)));
}

function askAbout(
  open: OpenArchive,
  namesakes: readonly Namesake[],
): Promise<'Replace' | 'Keep both' | undefined> {
  const names = namesakes.slice(0, MOST_NAMED).map(({ name }) => name);
  if (namesakes.length > MOST_NAMED) names.push(`${namesakes.length - MOST_NAMED} more`);
  return ask({
    title: namesakes.length === 1 ? 'That name is taken' : 'Those names are taken',
    message: `${open.name} already has ${new Intl.ListFormat('en-GB').format(names)}.`,
    choices: namesakes.every(({ canStay }) => canStay) ? ['Replace', 'Keep both'] : ['Replace'],
  });
}

/** The same, but it first asks if any of the new names is taken. */
export async function addOrReplace(
  open: OpenArchive,
  label: string,
  add: (archive: Archive, replaces: Replaces) => Archive,
): Promise<void> {
  const namesakes: Namesake[] = [];
  const before = open.archive;
  const trial = add(before, (old) => namesakes.push(old) > 0);
  const choice = namesakes.length > 0 ? await askAbout(open, namesakes) : 'Replace';
  if (!choice) return;
  const replaces = choice === 'Replace';
  const addNow = (archive: Archive): Archive =>
    replaces && archive === before ? trial : add(archive, () => replaces);
  addTo(open, label, addNow, replaces ? namesakes : []);
}
