import {
  NONE,
  type Box,
  type ElementRef,
  type Kind,
  type Linedef,
  type Sidedef,
} from '../../base/elements';
import { remembered } from '../../base/remembered';
import type { GameKey } from '../../games/game';
import { boxOfPoints } from '../../map/boxes';
import type { MapDocument } from '../../map/document';
import type { Tables } from '../../map/store';
import { linesBetween, linesOf, sectorsWithin, verticesOf } from '../elements';
import { heightThingsAt } from '../slopes/heightThings';
import { lineToCopy, slopesOf, type Slopes } from './slopes';

/** A piece of a map as plain data. A sidedef whose sector was not copied has NONE for it. */
export interface Clip extends Tables {
  readonly game: GameKey;
  readonly box: Box;
  /** For each sector. */
  readonly slopes: readonly Slopes[];
}

/**
 * Copies elements with all that they are made of. Linedefs bring the sectors that they enclose.
 * Things come only if they are among the elements, or give a vertex its height. Undefined if there
 * is nothing to copy.
 */
export function copyElements(map: MapDocument, elements: readonly ElementRef[]): Clip | undefined {
  const idsOf = (kind: Kind): number[] =>
    elements.filter((each) => each.kind === kind && map.get(kind, each.id)).map(({ id }) => id);
  const picked = [
    ...linesBetween(map, idsOf('vertex')),
    ...linesOf(map, 'linedef', idsOf('linedef')),
  ];
  const sectors = ascending([...idsOf('sector'), ...sectorsWithin(map, picked)]);
  const lines = ascending([...picked, ...linesOf(map, 'sector', sectors)]).filter((id) =>
    map.endsOf(id),
  );
  const vertices = ascending(verticesOf(map, 'linedef', lines));
  const [vertexRanks, sectorRanks] = [vertices, sectors].map(
    (ids) => new Map(ids.map((id, rank) => [id, rank])),
  );

  const sidedef: Sidedef[] = [];
  const sidedefRanks = new Map<number, number>();
  const copySide = (id: number): number => {
    const side = map.get('sidedef', id);
    if (!side) return NONE;
    const sector = sectorRanks.get(side.sector) ?? NONE;
    return remembered(sidedefRanks, id, () => sidedef.push({ ...side, sector }) - 1);
  };
  const copied = new Set(sectors);
  const linedef = lines.map((id): Linedef => {
    const line = lineToCopy(map, id, copied);
    return {
      ...line,
      v1: vertexRanks.get(line.v1) ?? NONE,
      v2: vertexRanks.get(line.v2) ?? NONE,
      sidefront: copySide(line.sidefront),
      sideback: copySide(line.sideback),
    };
  });
  const vertex = vertices.map((id) => map.need('vertex', id));
  const thing = ascending([...idsOf('thing'), ...heightThingsAt(map, vertices)]).map((id) =>
    map.need('thing', id),
  );
  const sector = sectors.map((id) => map.need('sector', id));
  const box = boxOfPoints([...vertex, ...thing]);
  const slopes = sectors.map((id) => slopesOf(map, id));
  return box && { game: map.game.key, box, slopes, vertex, linedef, sidedef, sector, thing };
}

/** Slopes and 3D floors depend on the order of elements, so a copy keeps it. */
function ascending(ids: readonly number[]): number[] {
  return [...new Set(ids)].sort((a, b) => a - b);
}
