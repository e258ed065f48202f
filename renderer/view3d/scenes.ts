import type { Lens } from '@shared/scene/camera';
import { Scene } from '@shared/scene/scene';
import { Skins } from '@shared/scene/skins';
import { perMap, type OpenMap } from '../workspace/openMap';

const keptFor = perMap((map) => {
  const kept: { scene?: Scene } = {};
  map.closed.add(map.document.changes.add((diff) => kept.scene?.note(diff)));
  return kept;
});

/** A map's scene, up to date for a lens. It outlives the view, so coming back to a tab is quick. */
export function sceneOf(map: OpenMap, lens: Lens): Scene {
  const kept = keptFor(map);
  const resources = map.resources.value;
  if (kept.scene?.skins.resources !== resources)
    kept.scene = new Scene(map.document, new Skins(resources), lens);
  kept.scene.update();
  kept.scene.buildMore((box) => lens.maySee(box));
  return kept.scene;
}
