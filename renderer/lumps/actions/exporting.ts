import { isWad, type Archive } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import { fileNameOf } from '@shared/archive/paths';
import type { NamedBytes } from '@shared/base/bytes';
import { copyLumps } from '@shared/workshop/copying';
import { extractLumps } from '@shared/workshop/extraction';
import { notify } from '../../ui/notices';
import { readyToPlay } from '../../workspace/building';
import { exportFile, exportFiles } from '../../workspace/files';
import type { OpenArchive } from '../../workspace/openArchive';
import { resourcesOf } from '../surroundings';
import { chosenMap, type ChosenLumps } from './target';

export async function exportFrom(
  archive: Archive,
  indices: readonly number[],
  open: OpenArchive,
  converts: boolean,
): Promise<void> {
  const convertWith = converts ? resourcesOf(open).palette : undefined;
  const make = (): NamedBytes[] =>
    extractLumps(archive, indices, {
      convertWith,
      notify: (message) => notify(message, { tone: 'warning' }),
    });
  const [only] = indices.length === 1 ? make() : [];
  if (only) await exportFile('Export', fileNameOf(only.name), () => only.data);
  else await exportFiles('Export to Folder', make);
}

/** A map by itself is exported as a WAD. */
export async function exportLumps(lumps: ChosenLumps, converts: boolean): Promise<void> {
  const { open, ids } = lumps;
  const map = chosenMap(lumps);
  const archive = open.withEdits();
  if (map && isWad(archive)) {
    const name = `${map.name.replace(/\W/g, '_')}.wad`;
    await exportFile('Export Map', name, async () =>
      writeArchive(copyLumps(await readyToPlay(open), lumps, newArchive(name, 'pwad'))),
    );
  } else {
    await exportFrom(
      archive,
      [...archive.lumps.keys()].filter((index) => ids.has(archive.lumps[index].id)),
      open,
      converts,
    );
  }
}
