import { shallowRef } from 'vue';
import { InputError } from '@shared/base/errors';
import { readFloorplan } from '@shared/builders/floorplan';
import { lumpOf } from '@shared/builders/lumps';
import { readBlockmap } from '@shared/builders/read/blockmap';
import { readTree } from '@shared/builders/read/tree';
import { packEntry } from '@shared/formats/codec';
import type { MapEntry } from '@shared/formats/maps';
import type { PackedMap } from '@shared/map/packed';
import type { MapInEditor } from '@shared/saving/mapInEditor';
import { explainBlockmap } from './blockmap';
import type { Explanation, Part } from './explanation';
import { explainReject } from './reject';
import type { OverlayKind } from './shown';
import { explainTree } from './tree';

function onlyWords(part: Part): Explanation {
  return { parts: shallowRef([part]), paint: () => undefined };
}

function explainLumps(kind: OverlayKind, map: PackedMap, editor: MapInEditor): Explanation {
  const plan = readFloorplan(map);
  if (kind === 'tree') {
    const tree = readTree(map, plan);
    return tree
      ? explainTree(plan, tree, editor.storedIds('sector'))
      : onlyWords({ text: 'This map has no nodes yet.' });
  }
  if (kind === 'blockmap') {
    const blockmap = readBlockmap(lumpOf(map, 'BLOCKMAP'));
    return blockmap
      ? explainBlockmap(plan, blockmap, editor.storedIds('linedef'))
      : onlyWords({ text: 'This map has no BLOCKMAP; ports make their own.' });
  }
  const reject = lumpOf(map, 'REJECT');
  if (reject.length > 0) return explainReject(plan, reject, editor);
  return onlyWords({ text: 'This map has no REJECT, so every sector may see every other.' });
}

/** Explains the lumps that a map has in its archive, whichever builder made them. */
export function explain(kind: OverlayKind, entry: MapEntry, editor: MapInEditor): Explanation {
  try {
    return explainLumps(kind, packEntry(entry, editor.document.game.key), editor);
  } catch (error) {
    if (error instanceof InputError) return onlyWords({ text: error.message, colour: 'error' });
    throw error;
  }
}
