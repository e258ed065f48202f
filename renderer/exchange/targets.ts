import { newArchive } from '@shared/archive/container';
import type { NamedBytes } from '@shared/base/bytes';
import { counted } from '@shared/base/elements';
import { mergePlan } from '@shared/exchange/plan/merge';
import type { PreviewRequest } from '@shared/exchange/preview';
import { packMap, readMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import type { Game } from '@shared/games/game';
import type { PackedMap } from '@shared/map/packed';
import type { OpenArchive } from '../workspace/openArchive';
import { openUntitled } from '../workspace/opening';
import type { OpenMap } from '../workspace/openMap';
import { useWorkspace } from '../workspace/workspace';

/** Where an import can go. */
export interface Target {
  readonly title: string;
  /** That of the map that it goes into. A new map's is the user's to choose. */
  readonly game?: Game;
  /** The archive that a new map joins. */
  readonly archive?: OpenArchive;
  readonly into?: PreviewRequest['into'];
  receive(result: PackedMap, request: PreviewRequest): unknown;
}

async function showNew(archive: OpenArchive, { name, lumps, game }: PackedMap): Promise<void> {
  archive.change(`Import ${name}`, (current) => addMap(current, name, lumps));
  const entry = archive.maps.findLast((each) => each.name === name);
  if (entry) await useWorkspace().showMap(archive, entry, game);
}

function intoSectors(map: OpenMap, sectors: readonly number[]): Target {
  const { document } = map;
  const ranks = new Map(document.ids('sector').map((id, rank) => [id, rank]));
  return {
    title: `${counted(sectors.length, 'selected sector')} of ${document.name}`,
    game: document.game,
    into: {
      map: packMap(document),
      sectors: sectors.flatMap((id) => ranks.get(id) ?? []),
    },
    async receive(_, { file, options }) {
      const { readRelief } = await import('@shared/exchange/importing');
      const { importTerrainInto } = await import('@shared/exchange/terrain/import');
      document.edit('Import terrain', (edit) =>
        importTerrainInto(edit, sectors, readRelief(file), options),
      );
      map.selection.clear();
    },
  };
}

function intoMap(map: OpenMap, place: 'as-drawn' | 'beside', where: string): Target {
  return {
    title: `${map.document.name}, ${where}`,
    game: map.document.game,
    receive(result) {
      const sectors = map.document.edit('Import drawing', (edit) =>
        mergePlan(edit, readMap(result), place),
      );
      map.reveal(sectors.map((id) => ({ kind: 'sector', id })));
    },
  };
}

/** The likeliest comes first. */
export function targetsFor(file: NamedBytes, isTerrain: boolean): Target[] {
  const { activeArchive: archive, activeMap: map } = useWorkspace();
  const sectors = map?.selection.ids('sector') ?? [];
  const untitled = (): OpenArchive =>
    openUntitled(newArchive(file.name.replace(/(\.\w+)?$/, '.wad'), 'pwad'));
  const targets: Target[] = [];
  if (map && isTerrain && sectors.length > 0) targets.push(intoSectors(map, sectors));
  if (archive) {
    targets.push({
      title: `A new map in ${archive.name}`,
      archive,
      receive: (result) => showNew(archive, result),
    });
  }
  targets.push({ title: 'A new archive', receive: (result) => showNew(untitled(), result) });
  if (map && !isTerrain) {
    targets.push(
      intoMap(map, 'beside', 'beside what is there'),
      intoMap(map, 'as-drawn', "at the drawing's coordinates"),
    );
  }
  return targets;
}
