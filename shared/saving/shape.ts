import type { Linedef, Sector, Sidedef, Vertex } from '../base/elements';
import type { MapStore } from '../map/store';

/** The records, by id, that nodes, BLOCKMAP and REJECT are built from. */
export interface Shape {
  readonly vertex: readonly (Vertex | undefined)[];
  readonly linedef: readonly (Linedef | undefined)[];
  readonly sidedef: readonly (Sidedef | undefined)[];
  readonly sector: readonly (Sector | undefined)[];
}

export function shapeOf(map: MapStore): Shape {
  return {
    vertex: map.table('vertex').slice(),
    linedef: map.table('linedef').slice(),
    sidedef: map.table('sidedef').slice(),
    sector: map.table('sector').slice(),
  };
}

/**
 * Whether lumps built for one fit the other. Heights, textures and things play no part, and
 * keeping the lumps matters: a new BLOCKMAP is enough to put recorded demos out of step.
 */
export function sameShape(a: Shape, b: Shape): boolean {
  const sameSector = (one: number, other: number): boolean =>
    a.sidedef[one]?.sector === b.sidedef[other]?.sector;
  const sameLine = (one: Linedef, other: Linedef): boolean =>
    one.v1 === other.v1 &&
    one.v2 === other.v2 &&
    one.twosided === other.twosided &&
    sameSector(one.sidefront, other.sidefront) &&
    sameSector(one.sideback, other.sideback);
  return (
    allPairs(a.vertex, b.vertex, (one, other) => one.x === other.x && one.y === other.y) &&
    allPairs(a.sector, b.sector, () => true) &&
    allPairs(a.linedef, b.linedef, sameLine)
  );
}

function allPairs<R>(
  a: readonly (R | undefined)[],
  b: readonly (R | undefined)[],
  match: (one: R, other: R) => boolean,
): boolean {
  for (let id = 0; id < Math.max(a.length, b.length); id++) {
    const [one, other] = [a[id], b[id]];
    if (one && other ? !match(one, other) : one !== other) return false;
  }
  return true;
}
