/** In a binary SRB2 map a slope's corner things are named by their angles, which lines take for tags. */
import type { Linedef, Thing } from '../../base/elements';
import type { Game } from '../../games/game';
import { slopeRules } from '../../games/rules/slopes';
import { hasLineBit } from '../../map/fields';

export function isTaggedByAngle(game: Game, thing: Thing): boolean {
  const { binaryFlags, things } = slopeRules(game);
  return binaryFlags !== undefined && things[thing.type]?.action === 'corner';
}

/** Whether a line names two of its three corners in a side's offsets. */
export function hasTagsInOffsets(game: Game, line: Linedef): boolean {
  const { binaryFlags, lines } = slopeRules(game);
  if (!binaryFlags || lines[line.special ?? 0]?.action !== 'three-things') return false;
  return hasLineBit(game, line, binaryFlags.offsetsAreTags);
}
