import { NONE, SIDES } from '../../base/elements';
import type { PlanePart } from '../../games/rules/slopes';
import type { MapDocument } from '../../map/document';
import type { MapStore } from '../../map/store';
import { planesOf } from '../planes';
import { slopeCorners, VERTEX_HEIGHT_FIELDS, type SlopeSource } from './own';

export function sectorsAtVertex(map: MapStore, vertexId: number): number[] {
  const sectorIds = map
    .linesAtVertex(vertexId)
    .flatMap((lineId) => SIDES.map((side) => map.sectorOf(lineId, side)));
  return [...new Set(sectorIds)].filter((id) => id !== NONE).sort((a, b) => a - b);
}

/** As in "linedef 12's slope". */
export function describeSlope({ kind, element }: SlopeSource): string {
  if (!element) return kind === 'equation' ? 'its plane equation' : 'its vertex heights';
  const maker = `${element.kind} ${element.id}`;
  return kind === 'copy' ? `the plane that ${maker} copies` : `the slope that ${maker} makes`;
}

/** Why a height on this vertex does not, or would not, bend this sector. Undefined if it does. */
export function whySectorIgnores(
  map: MapDocument,
  sectorId: number,
  vertexId: number,
  part: PlanePart,
): string | undefined {
  const planes = planesOf(map);
  const corners = slopeCorners(map, sectorId);
  if (!corners) {
    const count = map.linesOfSector(sectorId).length;
    return `sector ${sectorId} has ${count} linedefs, and only a sector of exactly 3 slopes`;
  }
  if (!corners.includes(vertexId)) return `it is not one of sector ${sectorId}'s three corners`;
  const { source } = planes.of(sectorId)[part];
  if (source?.kind === 'vertex-heights') return undefined;
  const { steps, copiesOnlyFill } = planes.rules;
  const doLinesWin = steps.indexOf('slope-lines') > steps.indexOf('vertex-heights');
  const isBeaten =
    source?.kind === 'copy' ? !copiesOnlyFill : source?.kind === 'line' && doLinesWin;
  if (source && isBeaten) return `in sector ${sectorId}, ${describeSlope(source)} wins`;
  const isSet = planes.vertexHeight(vertexId, part) !== undefined;
  return isSet ? `sector ${sectorId}'s three corners lie in a line` : undefined;
}

/** Why a `zfloor` or `zceiling` on this vertex bends no sector at all. Undefined if it bends one. */
export function whyVertexHeightIgnored(
  map: MapDocument,
  vertexId: number,
  part: PlanePart,
): string | undefined {
  if (!planesOf(map).rules.vertexFields) {
    return `${map.game.title} does not read ${VERTEX_HEIGHT_FIELDS[part]}`;
  }
  const reasons = sectorsAtVertex(map, vertexId).map((sectorId) =>
    whySectorIgnores(map, sectorId, vertexId, part),
  );
  if (reasons.length === 0) return 'it belongs to no sector';
  return reasons.includes(undefined) ? undefined : reasons.join('; ');
}
