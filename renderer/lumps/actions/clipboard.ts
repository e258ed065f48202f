/** Taking lumps to another place, by cut, copy and paste or by dragging. */
import { shallowRef } from 'vue';
import type { Archive } from '@shared/archive/archive';
import { copyLumps } from '@shared/workshop/copying';
import type { Destination } from '@shared/workshop/destination';
import type { Picked } from '@shared/workshop/moving';
import type { OpenArchive } from '../../workspace/openArchive';
import { addOrReplace } from './adding';
import { describeLumps, type ChosenLumps } from './target';

/** Archives are values, so this holds what was copied even after it is changed or closed. */
export interface Copied extends Picked {
  readonly archive: Archive;
  readonly label: string;
}

export const clipboard = shallowRef<Copied>();

export function copyOf(lumps: ChosenLumps): Copied {
  const { open, ids, folders } = lumps;
  return { ids, folders, label: describeLumps(lumps), archive: open.withEdits() };
}

export function paste(
  copied: Copied,
  open: OpenArchive,
  to: Destination,
  verb = 'Paste',
): Promise<void> {
  return addOrReplace(open, `${verb} ${copied.label}`, (archive, replaces) =>
    copyLumps(copied.archive, copied, archive, { to, replaces, game: open.game }),
  );
}
