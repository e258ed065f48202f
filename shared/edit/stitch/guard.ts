import { NONE, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { boxAround } from '../../map/boxes';
import type { MapStore } from '../../map/store';
import { verticesOf } from '../elements';
import { opposite, sectorFaced, sidesFrom } from '../sides';

function unbalancedAt(map: MapStore, vertexIds: readonly number[]): number[] {
  const balance = new Map<number, number>();
  for (const vertexId of vertexIds) {
    for (const key of sidesFrom(map, vertexId)) {
      const [leaving, arriving] = [sectorFaced(map, key), sectorFaced(map, opposite(key))];
      balance.set(leaving, (balance.get(leaving) ?? 0) + 1);
      balance.set(arriving, (balance.get(arriving) ?? 0) - 1);
    }
  }
  return [...balance.keys()].filter((sector) => sector !== NONE && balance.get(sector) !== 0);
}

/** The sectors whose boundary has a loose end at one of these lines' vertices, and where. */
function openSectorsAt(map: MapStore, lineIds: Iterable<number>): Map<number, Point> {
  const open = new Map<number, Point>();
  for (const vertexId of verticesOf(map, 'linedef', lineIds)) {
    if (unbalancedAt(map, [vertexId]).length === 0) continue;
    const { x, y } = map.need('vertex', vertexId);
    const twins = map.near('vertex', boxAround({ x, y }));
    for (const sector of unbalancedAt(map, twins)) open.set(sector, { x, y });
  }
  return open;
}

/**
 * The last line of defence, for edits among sides that were already wrong. Notes which sectors are
 * open along some lines, and returns a check to make afterwards, which throws if any other now is.
 */
export function guardSectors(
  map: MapStore,
  lineIds: Iterable<number>,
): (changedLineIds: Iterable<number>) => void {
  const wereOpen = openSectorsAt(map, lineIds);
  return (changedLineIds) => {
    for (const [id, at] of openSectorsAt(map, changedLineIds)) {
      if (wereOpen.has(id)) continue;
      throw new InputError(
        `this would leave sector ${id} open at (${at.x}, ${at.y}), because lines near there ` +
          'cross or disagree about their sectors; repair them first, as with Make Sector',
        { at, elements: [{ kind: 'sector', id }] },
      );
    }
  };
}
