import { SIDES, type Fields, type Kind } from '../../base/elements';
import { fieldOf } from '../../games/game';
import type { MapDocument } from '../../map/document';
import type { Change, ElementChange, FieldChange } from './changes';
import { alignedSides, matchCorners, matchLines, matchSectors, matchThings } from './match';
import type { Pairing } from './pairing';
import { survey, type Corner, type Item, type Line } from './survey';

const SIDE_NAMES = ['front', 'back'];

function changedFields(before: Fields, after: Fields): FieldChange[] {
  return Object.keys({ ...before, ...after })
    .filter((field) => before[field] !== after[field])
    .map((field) => ({ field, before: before[field], after: after[field] }));
}

class Comparison {
  constructor(
    private readonly before: MapDocument,
    private readonly after: MapDocument,
  ) {}

  /** Shows a default as its value. Two formats may differ in what they take as the default. */
  fields(kind: Kind, before: Fields, after: Fields): FieldChange[] {
    return changedFields(before, after)
      .map(({ field }) => ({
        field,
        before: fieldOf(this.before.game, kind, before, field),
        after: fieldOf(this.after.game, kind, after, field),
      }))
      .filter((change) => change.before !== change.after);
  }

  placedFields(kind: Kind, was: Item, is: Item): FieldChange[] {
    return [
      ...changedFields({ ...was.at }, { ...is.at }),
      ...this.fields(kind, was.fields, is.fields),
    ];
  }

  lineFields(was: Line, is: Line, corners: Pairing<Corner>, sectors: Pairing<Item>): FieldChange[] {
    const sides = alignedSides(was, is, corners);
    const changes = this.fields('linedef', was.fields, is.fields);
    if (sides !== was.sides) changes.push({ field: 'flipped', before: false, after: true });
    for (const side of SIDES) {
      const [earlier, later] = [sides[side], is.sides[side]];
      const own = this.fields('sidedef', earlier?.fields ?? {}, later?.fields ?? {});
      const isSameSector = earlier?.sector
        ? later?.sector && sectors.pairs.get(earlier.sector) === later.sector
        : !later?.sector;
      if (!isSameSector)
        own.push({ field: 'sector', before: earlier?.sector?.id, after: later?.sector?.id });
      changes.push(
        ...own.map((change) => ({ ...change, field: `${SIDE_NAMES[side]}.${change.field}` })),
      );
    }
    return changes;
  }

  changes<T extends Item>(
    kind: ElementChange['kind'],
    pairing: Pairing<T>,
    fieldsOf: (was: T, is: T) => FieldChange[],
  ): ElementChange[] {
    const map = this.after.name;
    const changes: ElementChange[] = [];
    const placeOf = ({ at, ends }: Item): Pick<ElementChange, 'at' | 'ends'> => ({
      at,
      ends: ends && [ends[0].at, ends[1].at],
    });
    for (const was of pairing.removed) {
      changes.push({ change: 'removed', kind, map, before: was.id, ...placeOf(was), fields: [] });
    }
    for (const is of pairing.added) {
      changes.push({ change: 'added', kind, map, after: is.id, ...placeOf(is), fields: [] });
    }
    for (const [was, is] of pairing.pairs) {
      const fields = fieldsOf(was, is);
      if (fields.length === 0) continue;
      const from = ['x', 'y'].includes(fields[0].field) ? was.at : undefined;
      const numbers = { before: was.id, after: is.id };
      changes.push({
        change: from ? 'moved' : 'changed',
        kind,
        map,
        ...numbers,
        ...placeOf(is),
        from,
        fields,
      });
    }
    return changes;
  }
}

/** What differs between two maps. Elements are matched by where they lie, never by number. */
export function compareMaps(before: MapDocument, after: MapDocument): Change[] {
  const [earlier, later] = [survey(before), survey(after)];
  const corners = matchCorners(earlier, later);
  const lines = matchLines(earlier, later, corners);
  const sectors = matchSectors(earlier, later, corners, lines);
  const compare = new Comparison(before, after);
  const fields = changedFields(
    { format: before.format, ...before.globals },
    { format: after.format, ...after.globals },
  );
  return [
    ...(fields.length > 0
      ? [{ change: 'changed', kind: 'map', map: after.name, fields } as const]
      : []),
    ...compare.changes('vertex', corners, (was, is) => compare.placedFields('vertex', was, is)),
    ...compare.changes('linedef', lines, (was, is) =>
      compare.lineFields(was, is, corners, sectors),
    ),
    ...compare.changes('sector', sectors, (was, is) =>
      compare.fields('sector', was.fields, is.fields),
    ),
    ...compare.changes('thing', matchThings(earlier, later), (was, is) =>
      compare.placedFields('thing', was, is),
    ),
  ];
}
