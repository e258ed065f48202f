/** What the builders need of a UDMF map. */
import { counted, type ElementRef, type Fields, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { readMap } from '../../formats/codec';
import type { NodeRules } from '../../games/rules/nodes';
import type { PackedMap } from '../../map/packed';
import { lumpOf } from '../lumps';
import type { Columns } from './columns';

const ROW_FIELDS = {
  vertex: ['x', 'y'],
  thing: ['x', 'y', 'type'],
  linedef: ['v1', 'v2', 'sidefront', 'sideback'],
  sidedef: ['sector'],
} as const;
type RowKind = keyof typeof ROW_FIELDS;

/** For each kind, the `ROW_FIELDS` of one block after another. */
export interface Rows extends Readonly<Record<RowKind, Float64Array>> {
  readonly sectorCount: number;
}

/** A quick way to the same rows, which may give up. */
export type Skimmer = (textmap: Uint8Array) => Rows | undefined;

const MOST_ELEMENTS_NAMED = 100;

export function readRows(map: PackedMap): Rows {
  const { contents } = readMap(map).origin;
  const rowsOf = (kind: RowKind): Float64Array => {
    const [records, fields]: [readonly Fields[], readonly string[]] = [
      contents[kind],
      ROW_FIELDS[kind],
    ];
    const rows = new Float64Array(records.length * fields.length);
    let at = 0;
    for (const record of records) for (const field of fields) rows[at++] = Number(record[field]);
    return rows;
  };
  return {
    vertex: rowsOf('vertex'),
    thing: rowsOf('thing'),
    linedef: rowsOf('linedef'),
    sidedef: rowsOf('sidedef'),
    sectorCount: contents.sector.length,
  };
}

function placeOf(rows: Rows, kind: RowKind, id: number): Point {
  const at = id * ROW_FIELDS[kind].length;
  return { x: rows[kind][at], y: rows[kind][at + 1] };
}

function outOfRange(rows: Rows, kind: RowKind): ElementRef[] {
  const elements: ElementRef[] = [];
  for (let id = 0; id * ROW_FIELDS[kind].length < rows[kind].length; id++) {
    const { x, y } = placeOf(rows, kind, id);
    if (!(Math.min(x, y) >= -32768 && Math.max(x, y) <= 32767)) elements.push({ kind, id });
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

/** Two neighbouring fields of every linedef. */
function linePairs({ linedef }: Rows, first: number): Int32Array {
  const pairs = new Int32Array(linedef.length / 2);
  for (let i = 0; i < pairs.length; i += 2) {
    pairs[i] = linedef[i * 2 + first];
    pairs[i + 1] = linedef[i * 2 + first + 1];
  }
  return pairs;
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
  return {
    vertices: rows.vertex,
    lineEnds: linePairs(rows, 0),
    lineSidedefs: linePairs(rows, 2),
    sidedefSectors: new Int32Array(rows.sidedef),
    sectorCount: rows.sectorCount,
    polyobjectSpots: spotsOf(rows, rules),
  };
}
