import { NONE } from '../../base/elements';
import { opposite, sidesFrom, startVertex, type SideKey } from '../../edit/sides';
import { rightness } from '../../geometry/predicates';
import type { Face, Faces } from './faces';
import { WIDEST_OPENING } from './gaps';
import { alignment, lengthOf, reversed, SpanIndex, type PlanLine } from './lines';

/** What a thin strip turned out to be. It is kept in the field `strip` of the face's sector. */
export type Strip = 'wall' | 'doorway' | 'window';

/** A doorway has walls only at its two ends. */
const OPENING_SHARE = 0.35;

function stripOf(faces: Faces, face: Face): Strip {
  if (faces.shareOf(face, (line) => line.role !== 'walls') < OPENING_SHARE) return 'wall';
  return faces.shareOf(face, (line) => line.role === 'doors') > 0.25 ? 'doorway' : 'window';
}

/** Lines that carry the faces of a wall from its end across the opening beyond it. */
function thresholdsFrom(
  faces: Faces,
  wall: Face,
  thickness: number,
  index: SpanIndex<PlanLine>,
): PlanLine[] {
  const own = new Set(wall.sides);
  const next = (key: SideKey): SideKey | undefined =>
    sidesFrom(faces.map, startVertex(faces.map, opposite(key))).find((other) => own.has(other));
  return wall.sides.flatMap((key) => {
    const capKey = next(key);
    const backKey = capKey === undefined ? undefined : next(capKey);
    if (capKey === undefined || backKey === undefined || faces.beyond(capKey) !== NONE) return [];
    const [out, cap, back] = [key, capKey, backKey].map((side) => faces.spanOf(side));
    const isWallEnd =
      lengthOf(cap) <= thickness &&
      rightness(out.from, out.to, cap.to) > 0 &&
      alignment(out, back) < -0.9;
    const [drawn] = faces.drawnAlong(capKey);
    if (!isWallEnd || !drawn) return [];
    return [out, reversed(back)].flatMap((side) => {
      const to = index.ahead(side, WIDEST_OPENING);
      return to ? { ...drawn, role: 'doors' as const, from: side.to, to } : [];
    });
  });
}

/**
 * Marks the faces that are no wider than `thickness`. Returns thresholds for the doorways in outer
 * walls, without which the rooms behind them would be part of the outside.
 */
export function markStrips(
  faces: Faces,
  lines: readonly PlanLine[],
  thickness: number,
): PlanLine[] {
  const thin = faces.all().filter((face) => face.width <= thickness);
  const strips = thin.map((face) => stripOf(faces, face));
  faces.map.edit('Mark strips', (edit) =>
    thin.forEach((face, i) => edit.set('sector', face.id, { strip: strips[i] })),
  );
  const walls = thin.filter((_, i) => strips[i] === 'wall');
  if (walls.length === 0) return [];
  const index = new SpanIndex(lines);
  return walls.flatMap((wall) => thresholdsFrom(faces, wall, thickness, index));
}
