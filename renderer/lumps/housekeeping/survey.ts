import { InputError } from '@shared/base/errors';
import { packEntry, readMap } from '@shared/formats/codec';
import { unreadableMaps, type MapEntry } from '@shared/formats/maps';
import { usageOf, type Usage } from '@shared/workshop/usage';
import type { TaskControl } from '../../ui/tasks';
import type { OpenArchive } from '../../workspace/openArchive';
import { inSlices } from '../parts/slices';

export interface Survey {
  readonly maps: readonly { readonly entry: MapEntry; readonly usage: Usage }[];
  /** Maps that could not be read, whose textures are therefore not known. */
  readonly faults: readonly InputError[];
}

/** What every map of an archive uses, the latest edits included. */
export async function surveyMaps(open: OpenArchive, control: TaskControl): Promise<Survey> {
  const entries = open.maps;
  const maps: Survey['maps'][number][] = [];
  const faults = [...unreadableMaps(open.archive)];
  const survey = (index: number): void => {
    const entry = entries[index];
    try {
      const map =
        open.document.openMaps.get(entry.key)?.document ??
        readMap(packEntry(entry, open.gameOf(entry)));
      maps.push({ entry, usage: usageOf(map) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
    }
  };
  await inSlices(entries.length, survey, control);
  return { maps, faults };
}
