/** What undoing or redoing a change to lumps would cost in edits that were made to maps since. */
import type { MapEntry } from '../formats/maps';
import type { ArchiveDocument } from './archiveDocument';
import type { GameOf } from './building';
import { changedMaps, entryOf, fieldLumpsOf, sameLevel, sameLumps } from './mapLumps';
import { differInShape } from './shape';

/** The maps that Undo (-1) or Redo (1) would put back, or remove, in spite of later edits. */
export function mapsRevertedBy(document: ArchiveDocument, by: 1 | -1, gameOf: GameOf): MapEntry[] {
  const step = by < 0 ? document.history.nextUndo : document.history.nextRedo;
  if (!step) return [];
  document.storeMapsThatFit();
  const [from, to] = by < 0 ? [step.after, step.before] : [step.before, step.after];
  return changedMaps(from, document.archive).filter((now) => {
    const [was, target] = [entryOf(from, now.key), entryOf(to, now.key)];
    if (!was || (target && sameLevel(was, target))) return false;
    // Building alone is no edit.
    return !sameLumps(fieldLumpsOf(was), fieldLumpsOf(now)) || differInShape(was, now, gameOf);
  });
}
