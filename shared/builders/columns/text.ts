/** What the builders need of a UDMF map. */
import { counted, type ElementRef, type Fields, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { readMap } from '../../formats/codec';
import type { NodeRules } from '../../games/rules/nodes';
import type { PackedMap } from '../../map/packed';
import { lumpOf } from '../lumps';
import type { Columns } from './columns';

const ROW_FIELDS = { vertex: ['x', 'y'], thing: ['x', 'y', 'type'] } as const;
type RowKind = keyof typeof ROW_FIELDS;

/** For vertices and things, the `ROW_FIELDS` of one block after another. */
export type Rows = Readonly<Record<RowKind, Float64Array>> &
  Omit<Columns, 'vertices' | 'polyobjectSpots'>;

/** A quick way to the same rows, which may give up. */
export type Skimmer = (textmap: Uint8Array) => Rows | undefined;

const MOST_ELEMENTS_NAMED = 100;

function rowsOf(records: readonly Fields[], fields: readonly string[]): Float64Array {
  const rows = new Float64Array(records.length * fields.length);
  let at = 0;
  for (const record of records) for (const field of fields) rows[at++] = Number(record[field]);
  return rows;
}

export function readRows(map: PackedMap): Rows {
  const { vertex, thing, linedef, sidedef, sector } = readMap(map).origin.contents;
  return {
    vertex: rowsOf(vertex, ROW_FIELDS.vertex),
    thing: rowsOf(thing, ROW_FIELDS.thing),
    lineEnds: new Int32Array(rowsOf(linedef, ['v1', 'v2'])),
    lineSidedefs: new Int32Array(rowsOf(linedef, ['sidefront', 'sideback'])),
    sidedefSectors: new Int32Array(rowsOf(sidedef, ['sector'])),
    sectorCount: sector.length,
  };
}

function placeOf(rows: Rows, kind: RowKind, id: number): Point {
  const at = id * ROW_FIELDS[kind].length;
  return { x: rows[kind][at], y: rows[kind][at + 1] };
}

function isInRange(coordinate: number): boolean {
  return coordinate >= -32768 && coordinate <= 32767;
}

function outOfRange(rows: Rows, kind: RowKind): ElementRef[] {
  const elements: ElementRef[] = [];
  const [values, step] = [rows[kind], ROW_FIELDS[kind].length];
  for (let at = 0; at < values.length; at += step) {
    if (!(isInRange(values[at]) && isInRange(values[at + 1])))
      elements.push({ kind, id: at / step });
  }
  return elements;
}

function refuseOutOfRange(rows: Rows): void {
  const found = (['vertex', 'thing'] as const)
    .map((kind) => ({ kind, elements: outOfRange(rows, kind) }))
    .filter(({ elements }) => elements.length > 0);
  if (found.length === 0) return;
  const [{ kind, elements }] = found;
  const { x, y } = placeOf(rows, kind, elements[0].id);
  const what = found.map((group) => counted(group.elements.length, group.kind)).join(' and ');
  throw new InputError(
    `the engine's coordinates run from -32768 to 32767, which leaves out ${what}, ` +
      `first ${kind} ${elements[0].id} at (${x}, ${y})`,
    {
      at: { x, y },
      elements: found.flatMap((group) => group.elements.slice(0, MOST_ELEMENTS_NAMED)),
    },
  );
}

function spotsOf({ thing }: Rows, { polyobjectThings }: NodeRules): Point[] {
  const spots: Point[] = [];
  for (let at = 0; at < thing.length; at += ROW_FIELDS.thing.length) {
    if (polyobjectThings.includes(thing[at + 2])) spots.push({ x: thing[at], y: thing[at + 1] });
  }
  return spots;
}

export function textColumns(map: PackedMap, rules: NodeRules, skim?: Skimmer): Columns {
  const textmap = lumpOf(map, 'TEXTMAP');
  const rows = (textmap.length > 0 && skim?.(textmap)) || readRows(map);
  refuseOutOfRange(rows);
  const { vertex, thing, ...indices } = rows;
  return { ...indices, vertices: vertex, polyobjectSpots: spotsOf(rows, rules) };
}
