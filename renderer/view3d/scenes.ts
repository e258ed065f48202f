import { Scene } from '@shared/scene/scene';
import { Skins } from '@shared/scene/skins';
import { perMap, type OpenMap } from '../workspace/openMap';

const keptFor = perMap((map) => {
  const kept: { scene?: Scene } = {};
  map.closed.add(map.document.changes.add((diff) => kept.scene?.note(diff)));
  return kept;
});

/** A map's scene, as far as it is built. It outlives the view, so coming back to a tab is quick. */
export function sceneOf(map: OpenMap): Scene {
  const kept = keptFor(map);
  const resources = map.resources.value;
  if (kept.scene?.skins.resources !== resources)
    kept.scene = new Scene(map.document, new Skins(resources), { isLazy: true });
  kept.scene.update();
  return kept.scene;
}
