/** Choosing the game of a file's maps, which is remembered for the file. */
import { describeUpgrade, upgradeDraft } from '@shared/edit/upgradeDraft';
import { detectGame } from '@shared/formats/detect';
import type { BaseGame, GameConfig, GameKey } from '@shared/games/game';
import { basesOf } from '@shared/games/games';
import { showDialog } from '../ui/dialogs';
import { notify } from '../ui/notices';
import { request } from '../workspace/bridge';
import { loadedResource } from '../workspace/library';
import type { OpenMap } from '../workspace/openMap';
import { useWorkspace } from '../workspace/workspace';

/** The key that the map has under a choice, or with none under detection. */
export function keyUnder(
  { archive, key }: OpenMap,
  choice?: string | GameConfig,
): GameKey | undefined {
  const entry = archive.maps.find((each) => each.key === key);
  const resources = archive.options.value.resources.flatMap((file) => loadedResource(file) ?? []);
  return entry && detectGame(archive.archive, entry, resources, choice);
}

export function chooseGame(map: OpenMap, choice?: string | GameConfig): Promise<void> {
  return useWorkspace().setGame(map.archive, choice ? keyUnder(map, choice) : undefined);
}

export function chooseBase(map: OpenMap, base: BaseGame): Promise<void> {
  const { base: old, ...key } = map.document.game.key;
  return useWorkspace().setGame(map.archive, base === basesOf(key.id)[0] ? key : { ...key, base });
}

export async function loadConfig(map: OpenMap): Promise<void> {
  const filters = [{ name: 'Doom Builder game configurations', extensions: ['cfg', 'CFG'] }];
  const [file] = await request('chooseFiles', { title: 'Load a game configuration', filters });
  if (!file) return;
  const config = await request('readGameConfig', file.handle);
  await chooseGame(map, config);
  if (config.missingIncludes.length === 0)
    return notify(`Loaded ${config.title}`, { tone: 'success' });
  const missing = config.missingIncludes.join(', ');
  notify(`Loaded ${config.title}, without these includes, which were not found: ${missing}`, {
    tone: 'warning',
  });
}

export async function upgradeMap(map: OpenMap): Promise<void> {
  const report = map.document.edit('Upgrade SRB2 draft fields', upgradeDraft);
  await showDialog(import('./UpgradeDialog.vue'), { map, report, lines: describeUpgrade(report) });
}
