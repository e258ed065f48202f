import { perKind } from '@shared/base/elements';
import { unlessFaulty } from '@shared/base/errors';
import { packMap } from '@shared/formats/codec';
import { convertMap, type Conversion } from '@shared/formats/convert/convert';
import { FORMAT_TITLES } from '@shared/formats/refusals';
import type { GameKey } from '@shared/games/game';
import type { MapDocument } from '@shared/map/document';
import { notify } from '../ui/notices';
import { runJob } from '../workspace/jobs';
import type { OpenMap } from '../workspace/openMap';
import { useWorkspace } from '../workspace/workspace';

/** Converts a copy, in a worker where it can. The losses name elements by the document's ids. */
export async function previewConversion(
  document: MapDocument,
  to: GameKey,
  signal: AbortSignal,
): Promise<Conversion> {
  const map = unlessFaulty(() => packMap(document));
  // A map that has outgrown its format cannot be sent in it, and converting is its way out.
  if (!map) return convertMap(document, to);
  const { packed, losses } = await runJob('convert', { map, to }, { signal });
  const ids = perKind((kind) => document.ids(kind));
  return {
    packed,
    losses: losses.map(({ kind, ...loss }) =>
      kind ? { ...loss, kind, ids: loss.ids.map((index) => ids[kind][index]) } : loss,
    ),
  };
}

/** One step of the archive's history. The map is then read afresh, with a history of its own. */
export async function applyConversion(map: OpenMap, { packed }: Conversion): Promise<void> {
  const { archive, key } = map;
  const title = FORMAT_TITLES[packed.game.format];
  archive.document.supersedeMap(`Convert ${packed.name} to ${title}`, key, packed.lumps);
  const entry = archive.maps.find((each) => each.key === key);
  if (entry) await useWorkspace().showMap(archive, entry, packed.game);
  notify(`${packed.name} is now in the ${title} format.`, { tone: 'success' });
}
