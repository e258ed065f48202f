/** A slope often hangs on a neighbour, tag or thing that a clip lacks, so a clip notes each plane. */
import { BACK, counted, NONE, SIDES, type ElementRef, type Linedef } from '../../base/elements';
import { alignedSides, aligningFields, PLANE_PARTS, slopeRules } from '../../games/rules/slopes';
import { planesOf } from '../../geometry/planes';
import type { SectorPlanes } from '../../geometry/slopes/own';
import { withFields } from '../../map/diff';
import type { MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import type { Affine } from '../affine';
import { linesOf, sectorsBeside } from '../elements';
import { NO_SPECIAL } from '../fields';
import { carriedPlane, equationOf, holdsEquation } from '../slopes/equations';
import { SlopeKeeper } from '../slopes/keeper';
import { clearSlopeLine, slopedBy } from '../slopes/lineSlope';

export type Slopes = Partial<SectorPlanes>;

/** More than the rounding of a turned paste's corners can cause. */
const NOTICEABLE = 2;

/** Only those that lines and things make. Equations and vertex heights go along by themselves. */
export function slopesOf(map: MapDocument, sectorId: number): Slopes {
  const planes = planesOf(map).of(sectorId);
  const made = PLANE_PARTS.filter((part) => planes[part].source?.element);
  return Object.fromEntries(made.map((part) => [part, planes[part]]));
}

/** What a line slopes outside the clip it must not slope in whatever the paste lands in. */
export function lineToCopy(map: MapDocument, lineId: number, copied: ReadonlySet<number>): Linedef {
  const line = map.need('linedef', lineId);
  if (!slopeRules(map.game).lines[line.special ?? 0]) return line;
  const isOnRim = sectorsBeside(map, [lineId]).filter((id) => copied.has(id)).length === 1;
  const sloped = isOnRim ? slopedBy(map, lineId) : [];
  if (sloped.every((id) => copied.has(id))) return line;
  const sides = alignedSides(map.game, line)?.map((chosen) =>
    chosen && copied.has(map.sectorOf(lineId, SIDES[chosen - 1])) ? chosen : 0,
  );
  const kept = sides?.some(Boolean) ? aligningFields(map.game, sides) : undefined;
  return withFields(line, { ...NO_SPECIAL, ...kept });
}

/**
 * Gives pasted sectors the slopes that they were copied with, and takes away those of the pasted
 * lines and things that would overrule them. Returns in words what the format cannot keep.
 */
export function keepSlopes(
  edit: Edit,
  slopesById: ReadonlyMap<number, Slopes>,
  place: Affine,
  isPasted: (element: ElementRef) => boolean,
): string[] {
  const { map } = edit;
  const keeper = new SlopeKeeper(edit);
  for (const [id, slopes] of slopesById) {
    const planes = Object.entries(slopes).map(([part, plane]) => [
      part,
      { ...carriedPlane(plane, place), source: plane.source },
    ]);
    if (planes.length > 0 && map.get('sector', id)) keeper.want(id, Object.fromEntries(planes));
  }
  let makers: ElementRef[] = [];
  do {
    for (const { kind, id } of makers) {
      if (kind === 'linedef') clearSlopeLine(edit, id);
      else if (kind === 'thing' && map.get(kind, id)) edit.remove(kind, id);
    }
    keeper.restore();
    makers = keeper
      .misfits()
      .filter(({ part, wanted }) => holdsEquation(map.game, part, wanted))
      .flatMap(({ sectorId, part }) => planesOf(map).of(sectorId)[part].source?.element ?? [])
      .filter((maker) => maker.kind !== 'sector' && isPasted(maker));
  } while (makers.length > 0);
  clearStrandedLines(edit, [...slopesById.keys()], isPasted);
  const changed = new Set(keeper.misfits(NOTICEABLE).map(({ sectorId }) => sectorId)).size;
  return changed > 0 ? [`the slope of ${counted(changed, 'sector')}`] : [];
}

/** A line that has become a wall has no neighbour to slope to, and an equation does its work. */
function clearStrandedLines(
  edit: Edit,
  sectorIds: readonly number[],
  isPasted: (element: ElementRef) => boolean,
): void {
  const { map } = edit;
  const pinned = sectorIds.filter((id) => {
    const sector = map.get('sector', id);
    return sector && PLANE_PARTS.some((part) => equationOf(map.game, sector, part));
  });
  for (const id of linesOf(map, 'sector', pinned)) {
    const isStranded =
      alignedSides(map.game, map.need('linedef', id)) && map.sectorOf(id, BACK) === NONE;
    if (isStranded && isPasted({ kind: 'linedef', id })) clearSlopeLine(edit, id);
  }
}
