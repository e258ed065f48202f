import { groupBy } from '../../../base/groups';
import { heap, type Fault } from '../../rule';
import type { TexturedPart } from '../../walls';

/** One fault for each texture, since the cure is the same on all of its walls. */
export function faultsByTexture(
  parts: readonly TexturedPart[],
  say: (texture: string, lines: string) => string,
): Fault[] {
  return [...groupBy(parts, (part) => part.texture)].flatMap(([texture, group]) =>
    heap('linedef', [...new Set(group.map(({ wall }) => wall.lineId))], (lines) =>
      say(texture, lines),
    ),
  );
}
