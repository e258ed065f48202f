import { InputError } from '@shared/base/errors';
import type { Playtest } from '@shared/bridge/playtest';
import { hasIwad } from '@shared/games/rules/iwads';
import { oneFileOf } from '@shared/saving/content';
import { withStartAt, type Start } from '@shared/workshop/startAt';
import { activePane } from '../commands/command';
import { showDialog } from '../ui/dialogs';
import { request } from '../workspace/bridge';
import { loadedResource } from '../workspace/library';
import type { OpenMap } from '../workspace/openMap';
import { playable } from './playable';
import { hasMonsters, preferredPort, skill } from './settings';

/** The camera's place while the 3D view has the keys, and otherwise the pointer's. */
function startHere({ camera: { value: camera }, cursor: { value: cursor } }: OpenMap): Start {
  if (cursor && (activePane.value !== '3d' || !camera)) return cursor;
  if (camera) return { x: camera.x, y: camera.y, angle: camera.yawDegrees };
  throw new InputError('point at the place to start from');
}

function filesUnder({ archive, document }: OpenMap): Pick<Playtest, 'iwad' | 'resources'> {
  const files = archive.resourceFilesFor(document.game);
  const iwad = files.find((file) => hasIwad([loadedResource(file) ?? []].flat()));
  return {
    iwad: iwad?.handle ?? (hasIwad([archive.archive]) ? 'self' : undefined),
    resources: files.filter((file) => file !== iwad).map((file) => file.handle),
  };
}

export async function playMap(map: OpenMap, from: 'start' | 'here'): Promise<void> {
  const start = from === 'here' ? startHere(map) : undefined;
  const { game } = map.document;
  await map.archive.loadResources(game);
  const [archive, entry] = await playable(map);
  const outcome = await request('playtest', {
    preferredPort: preferredPort.value === 'auto' ? undefined : preferredPort.value,
    game: game.key,
    mapName: entry.name,
    skill: skill.value,
    hasMonsters: hasMonsters.value,
    name: map.archive.name,
    bytes: oneFileOf(start ? withStartAt(archive, entry, game.key, start) : archive),
    ...filesUnder(map),
  });
  if (outcome.failure) await showDialog(import('./PortOutputDialog.vue'), { outcome });
}
