import { hasSignature } from '../../base/bytes';
import { InputError } from '../../base/errors';
import { DRAWING_LIMITS } from '../../base/limits';
import { applied, type Affine } from '../../edit/affine';
import { bearingDegrees } from '../../geometry/measure';
import { Drawing, LABEL_PREFIX, tooManySegments, type Source } from './drawing';
import { numberIn, readSections, type DxfRecord } from './dxfRecords';
import { planeOf, SHAPE_READERS } from './dxfShapes';
import { IDENTITY, nested, ORIGIN, rotation, scaling, translation } from './transforms';

/** By the value of $INSUNITS. The astronomical and microscopic ones count as no unit. */
const UNITS = new Map([
  [1, { name: 'inches', metres: 0.0254 }],
  [2, { name: 'feet', metres: 0.3048 }],
  [4, { name: 'millimetres', metres: 0.001 }],
  [5, { name: 'centimetres', metres: 0.01 }],
  [6, { name: 'metres', metres: 1 }],
  [7, { name: 'kilometres', metres: 1000 }],
  [10, { name: 'yards', metres: 0.9144 }],
  [14, { name: 'decimetres', metres: 0.1 }],
  [15, { name: 'decametres', metres: 10 }],
  [21, { name: 'survey feet', metres: 1200 / 3937 }],
]);

const NOT_GEOMETRY: readonly (readonly [RegExp, string])[] = [
  [/TEXT|^ATT(RIB|DEF)$/, 'text'],
  [/DIMENSION|LEADER|TOLERANCE/, 'dimension'],
  [/HATCH|MPOLYGON/, 'hatch'],
];

const FROZEN = 1;
const EXTERNAL_BLOCK = 4;

/** Walks the entities, expanding blocks into the drawing. Names are matched without case. */
class Expander {
  private readonly blocks = new Map<string, DxfRecord>();
  private readonly sizes = new Map<DxfRecord, number>();

  constructor(
    private readonly drawing: Drawing,
    blocks: readonly DxfRecord[],
  ) {
    for (const block of blocks) this.blocks.set(block.text(2)?.toUpperCase() ?? '', block);
  }

  /** How many entities these expand to, found without expanding them, so that a refusal is quick. */
  measure(entities: readonly DxfRecord[], enclosing: readonly DxfRecord[] = []): number {
    let total = entities.length;
    for (const insert of entities) {
      const block = insert.type === 'INSERT' && this.blockOf(insert);
      if (!block) continue;
      const name = `block "${block.text(2)}"`;
      if (enclosing.includes(block)) {
        throw new InputError(`${name} includes itself`, { line: insert.line });
      }
      if (enclosing.length >= DRAWING_LIMITS.nesting) {
        const depth = `is nested more than ${DRAWING_LIMITS.nesting} blocks deep`;
        throw new InputError(`${name} ${depth}`, { line: insert.line });
      }
      const size = this.sizes.get(block) ?? this.measure(block.children, [...enclosing, block]);
      this.sizes.set(block, size);
      const [columns, rows] = gridOf(insert);
      total += Math.max(size, 1) * columns * rows;
    }
    return total;
  }

  add(entity: DxfRecord, place: Affine, outer?: Source): void {
    const { drawing } = this;
    if (entity.number(67) === 1) return drawing.leaveOut('paper-space object');
    if (entity.number(60) === 1) return drawing.leaveOut('invisible object');
    // Inside a block, layer 0 stands for the layer of whatever inserts it.
    const ownLayer = entity.text(8) || '0';
    const source = { ...outer, layer: ownLayer === '0' && outer ? outer.layer : ownLayer };
    if (entity.type === 'INSERT') return this.insert(entity, place, source);
    if (entity.type === 'POINT') {
      const { x, y } = entity.point(10);
      const at = nested(place, translation(x, y), rotation(entity.number(50)));
      return this.mark(source, at, entity.number(30));
    }
    const text = entity.type.endsWith('TEXT') ? entity.text(1) : undefined;
    if (text?.startsWith(LABEL_PREFIX)) {
      return void drawing.labels.set(source.layer, text.slice(LABEL_PREFIX.length));
    }
    const runs = SHAPE_READERS.get(entity.type)?.(entity, place) ?? [];
    if (runs.length > 0) return drawing.addShape(source, runs);
    const kind = NOT_GEOMETRY.find(([types]) => types.test(entity.type))?.[1];
    drawing.leaveOut(kind ?? 'other object');
  }

  private insert(insert: DxfRecord, place: Affine, outer: Source): void {
    const block = this.blockOf(insert);
    if (!block || (block.number(70) & EXTERNAL_BLOCK && block.children.length === 0)) {
      return this.drawing.leaveOut('outside reference');
    }
    const source = { layer: outer.layer, block: outer.block ?? block.text(2) };
    const [at, base, [columns, rows]] = [insert.point(10), block.point(10), gridOf(insert)];
    const turned = nested(planeOf(insert), translation(at.x, at.y), rotation(insert.number(50)));
    const sized = scaling(insert.number(41, 1), insert.number(42, 1));
    for (let cell = 0; cell < columns * rows; cell++) {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      const step = translation(column * insert.number(44), row * insert.number(45));
      const origin = nested(place, turned, step, sized);
      if (outer.block === undefined) this.mark(source, origin, insert.number(30));
      const inside = nested(origin, translation(-base.x, -base.y));
      for (const entity of block.children) this.add(entity, inside, source);
    }
  }

  private mark(source: Source, place: Affine, height: number): void {
    const at = applied(place, ORIGIN);
    const angleDegrees = bearingDegrees(at, applied(place, { x: 1, y: 0 }));
    this.drawing.marks.push({ ...source, at, angleDegrees, height });
  }

  private blockOf(insert: DxfRecord): DxfRecord | undefined {
    return this.blocks.get(insert.text(2)?.toUpperCase() ?? '');
  }
}

/** One INSERT can place a grid of copies. */
function gridOf(insert: DxfRecord): [columns: number, rows: number] {
  const count = (code: number): number => Math.max(1, Math.floor(insert.number(code, 1)));
  return [count(70), count(71)];
}

function unitOf(header: DxfRecord | undefined): Drawing['unit'] {
  const groups = header?.groups ?? [];
  const at = groups.findIndex(({ value }) => value.toUpperCase() === '$INSUNITS');
  return at >= 0 && groups[at + 1] ? UNITS.get(numberIn(groups[at + 1])) : undefined;
}

/** Reads a text DXF file of release 12 or later. */
export function readDxf(bytes: Uint8Array): Drawing {
  if (hasSignature(bytes, 'AutoCAD Binary DXF')) {
    throw new InputError('this is a binary DXF file; save it as ASCII DXF');
  }
  const sections = readSections(bytes);
  const entities = sections.get('ENTITIES')?.children;
  if (!entities) throw new InputError('this is not a DXF drawing: it has no ENTITIES section');
  const drawing = new Drawing();
  drawing.unit = unitOf(sections.get('HEADER'));
  for (const entry of sections.get('TABLES')?.children ?? []) {
    const isOff = entry.type === 'LAYER' && (entry.number(62) < 0 || entry.number(70) & FROZEN);
    if (isOff) drawing.hiddenLayers.add(entry.text(2) ?? '');
  }
  const expander = new Expander(drawing, sections.get('BLOCKS')?.children ?? []);
  if (expander.measure(entities) > DRAWING_LIMITS.segments) throw tooManySegments();
  for (const entity of entities) expander.add(entity, IDENTITY);
  return drawing;
}
