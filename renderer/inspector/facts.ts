/** What can be measured of a selection or a map, for the inspector to show beside its fields. */
import { counted, KINDS, type Kind } from '@shared/base/elements';
import { figure } from '@shared/base/figures';
import { capitalized } from '@shared/base/text';
import { FORMAT_TITLES } from '@shared/formats/refusals';
import { numberOf } from '@shared/games/game';
import { bearingDegrees, distance } from '@shared/geometry/measure';
import type { MapDocument } from '@shared/map/document';
import { extentOf } from '@shared/map/extent';
import type { MapStore } from '@shared/map/store';

export function headlineOf(kind: Kind, ids: readonly number[]): string {
  return ids.length === 1 ? `${capitalized(kind)} ${ids[0]}` : counted(ids.length, kind);
}

function lineFacts(map: MapStore, ids: readonly number[]): string {
  const ends = ids.map((id) => map.endsOf(id)).filter((pair) => pair !== undefined);
  const length = figure(ends.reduce((sum, pair) => sum + distance(...pair), 0));
  if (ends.length !== 1) return `${length} long in all`;
  return `${length} long, at ${figure((bearingDegrees(...ends[0]) + 360) % 360)}°`;
}

function sectorFacts(map: MapStore, id: number): string {
  const heightOf = (name: string): number =>
    numberOf(map.game, 'sector', map.get('sector', id) ?? {}, name);
  return `${figure(heightOf('heightceiling') - heightOf('heightfloor'))} high, ${counted(map.linesOfSector(id).length, 'line')}`;
}

export function factsOf(map: MapStore, kind: Kind, ids: readonly number[]): string {
  if (kind === 'linedef') return lineFacts(map, ids);
  if (ids.length !== 1 || kind === 'thing') return '';
  return kind === 'sector'
    ? sectorFacts(map, ids[0])
    : `joins ${counted(map.linesAtVertex(ids[0]).length, 'line')}`;
}

export function summaryOf(map: MapDocument): [title: string, text: string][] {
  const box = extentOf(map);
  const { namespace } = map.globals;
  return [
    ['Format', FORMAT_TITLES[map.format] + (namespace ? `, ${namespace}` : '')],
    ['Size', box ? `${figure(box.maxX - box.minX)} × ${figure(box.maxY - box.minY)}` : 'Empty'],
    ...KINDS.map((kind): [string, string] => [
      capitalized(counted(2, kind).slice(2)),
      figure(map.count(kind)),
    ]),
  ];
}
