import { SIDES, type Fields, type FieldValue, type Kind, type Point } from '../../base/elements';
import { along } from '../../geometry/measure';
import { samePoint } from '../../geometry/predicates';
import { boxOfPoints, centreOf } from '../../map/boxes';
import type { MapStore } from '../../map/store';

/** A map's element, freed of the numbers by which the file ties it to others. */
export interface Item {
  readonly id: number;
  readonly at: Point;
  /** Those that differ from the game's default. */
  readonly fields: Fields;
  /** The same for any two items with the same fields. */
  readonly signature: string;
  readonly ends?: readonly [Item, Item];
}

export interface Corner extends Item {
  readonly neighbours: Set<Corner>;
}

export interface Line extends Item {
  readonly ends: readonly [Corner, Corner];
  readonly sides: readonly (LineSide | undefined)[];
}

export interface LineSide {
  readonly fields: Fields;
  readonly sector: Item | undefined;
}

export interface Survey {
  readonly corners: readonly Corner[];
  /** In an order that does not depend on their numbers. */
  readonly lines: readonly Line[];
  readonly sectors: readonly Item[];
  readonly things: readonly Item[];
}

const REFERENCES = new Set(['x', 'y', 'v1', 'v2', 'sidefront', 'sideback', 'sector']);

function ownFields(map: MapStore, kind: Kind, record: Fields): Fields {
  const specs = map.game.fields[kind];
  const fields: Record<string, FieldValue> = {};
  for (const name of Object.keys(record).sort()) {
    const value = record[name];
    const isSet = value !== undefined && value !== specs.get(name)?.default;
    if (isSet && !REFERENCES.has(name)) fields[name] = value;
  }
  return fields;
}

export function placeKey({ at }: Item): string {
  return `${at.x},${at.y}`;
}

function byPlace(a: Item, b: Item): number {
  return a.at.x - b.at.x || a.at.y - b.at.y;
}

/**
 * Leaves out what node builders add, drop or weld without changing the level: unused vertices and
 * sectors, plain lines of no length, and the difference between equal vertices in one place.
 */
export function survey(map: MapStore): Survey {
  const item = (kind: Kind, id: number, { x, y }: Point): Item => {
    const fields = ownFields(map, kind, map.need(kind, id));
    return { id, at: { x, y }, fields, signature: JSON.stringify(fields) };
  };
  const corners = new Map<string, Corner>();
  const cornerOf = (id: number): Corner => {
    const vertex = item('vertex', id, map.need('vertex', id));
    const key = placeKey(vertex) + vertex.signature;
    const corner = corners.get(key) ?? { ...vertex, neighbours: new Set() };
    corners.set(key, corner);
    return corner;
  };
  const sectors = new Map<number, Item>();
  map.each('sector', (_, id) => {
    const box = boxOfPoints(map.linesOfSector(id).flatMap((line) => map.endsOf(line) ?? []));
    if (box) sectors.set(id, item('sector', id, centreOf(box)));
  });
  const lines: Line[] = [];
  map.each('linedef', ({ v1, v2, special }, id) => {
    const ends = map.endsOf(id);
    if (!ends || (samePoint(...ends) && !special)) return;
    const [start, end] = [cornerOf(v1), cornerOf(v2)];
    start.neighbours.add(end);
    end.neighbours.add(start);
    const sides = SIDES.map((side) => {
      const sidedef = map.sidedefOf(id, side);
      return (
        sidedef && {
          fields: ownFields(map, 'sidedef', sidedef),
          sector: sectors.get(sidedef.sector),
        }
      );
    });
    lines.push({ ...item('linedef', id, along(start.at, end.at, 0.5)), ends: [start, end], sides });
  });
  return {
    corners: [...corners.values()].sort(byPlace),
    lines: lines.sort(byPlace),
    sectors: [...sectors.values()],
    things: map.ids('thing').map((id) => item('thing', id, map.need('thing', id))),
  };
}
