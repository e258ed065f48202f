import { perKind, type Kind, type Linedef, type Records } from '../base/elements';
import { unlessFaulty } from '../base/errors';
import { packEntry, readMap } from '../formats/codec';
import type { MapEntry } from '../formats/maps';
import type { Game, GameKey } from '../games/game';
import { nodeRules } from '../games/rules/nodes';
import { samePoint } from '../geometry/predicates';
import type { MapDocument } from '../map/document';

type Tables = { readonly [K in Kind]: readonly (Records[K] | undefined)[] };

/** The records, by id, that nodes, BLOCKMAP and REJECT are built from. */
export interface Shape extends Omit<Tables, 'thing'> {
  /** The builder keeps the subsector around each of these whole. */
  readonly polyobjectSpots: Tables['thing'];
}

function shapeIn({ thing, ...walls }: Tables, game: Game): Shape {
  const { polyobjectThings } = nodeRules(game);
  return {
    ...walls,
    polyobjectSpots: thing.filter((each) => each && polyobjectThings.includes(each.type)),
  };
}

export function shapeOf(map: MapDocument): Shape {
  return shapeIn(perKind((kind) => map.table(kind).slice()) as Tables, map.game);
}

export function shapeAsRead(map: MapDocument): Shape {
  return shapeIn(map.origin.contents, map.game);
}

/**
 * Whether lumps built for one fit the other. Heights, textures and other things play no part,
 * and keeping the lumps matters: a new BLOCKMAP is enough to put recorded demos out of step.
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
    allPairs(a.vertex, b.vertex, samePoint) &&
    allPairs(a.polyobjectSpots, b.polyobjectSpots, samePoint) &&
    allPairs(a.sector, b.sector, () => true) &&
    allPairs(a.linedef, b.linedef, sameLine)
  );
}

/** A map that cannot be read differs from any other. */
export function differInShape(
  one: MapEntry,
  other: MapEntry,
  gameOf: (entry: MapEntry) => GameKey,
): boolean {
  const read = (entry: MapEntry): Shape => shapeAsRead(readMap(packEntry(entry, gameOf(entry))));
  return !unlessFaulty(() => sameShape(read(one), read(other)));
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
