/** Slopes that line specials make. */
import { BACK, FRONT, NONE, type Linedef, type Point, type Side } from '../../base/elements';
import { PLANE_PARTS, sidesInArgs, type PlanePart, type SlopeLine } from '../../games/rules/slopes';
import { argOf, hasLineBit, numberIn } from '../../map/fields';
import { planeThrough, tiltedPlane, withZ, type Point3 } from '../plane';
import { rightness } from '../predicates';
import type { SlopeSource } from './own';
import type { SlopePass } from './pass';

/** A thing that a line can name as one corner of a slope. */
export interface Corner {
  readonly tags: readonly number[];
  readonly point: Point3;
}

interface LineContext {
  readonly pass: SlopePass;
  readonly corners: readonly Corner[];
  sectorsTagged(tag: number): readonly number[];
  verticesOf(sectorId: number): readonly Point[];
}

const ARG_COUNT = 5;

export function applySlopeLine(context: LineContext, lineId: number, rule: SlopeLine): void {
  const { pass } = context;
  // Both sides are noted even if nothing comes of the line, so that mending it is noticed.
  for (const side of [FRONT, BACK] as const) {
    const sectorId = pass.map.sectorOf(lineId, side);
    if (sectorId !== NONE) pass.planesOf(sectorId);
  }
  const args = argsOf(pass, lineId, rule);
  if (rule.action === 'align') alignPlanes(context, lineId, args);
  else if (rule.action === 'copy') copyPlanes(context, lineId, args);
  else slopeThroughThings(context, lineId, args);
}

function argsOf({ map, rules }: SlopePass, lineId: number, rule: SlopeLine): number[] {
  const line: Linedef = map.need('linedef', lineId);
  const args = Array.from({ length: ARG_COUNT }, (_, index) => {
    if (!rule.args) return argOf(line, index);
    const template = rule.args[index] ?? 0;
    return template === 'tag' ? numberIn(line, 'id') : template;
  });
  const flags = rules.binaryFlags;
  if (!flags) return args;
  if (rule.action === 'align' && hasLineBit(map.game, line, flags.alignCopy)) {
    args[2] = rules.alignCopyBit ?? 0;
  }
  if (rule.action === 'three-things' && hasLineBit(map.game, line, flags.offsetsAreTags)) {
    const sidedef = map.sidedefOf(lineId, planeNumbered(args[0]).side);
    [args[2], args[3]] = [sidedef?.offsetx ?? 0, sidedef?.offsety ?? 0];
  }
  return args;
}

/** Arguments count a line's planes as front floor, front ceiling, back floor, back ceiling. */
function planeNumbered(number: number): { side: Side; part: PlanePart } {
  return { side: number & 2 ? BACK : FRONT, part: PLANE_PARTS[number & 1] };
}

function sourceFor(kind: SlopeSource['kind'], lineId: number): SlopeSource {
  return { kind, element: { kind: 'linedef', id: lineId } };
}

function alignPlanes(context: LineContext, lineId: number, args: readonly number[]): void {
  const { pass } = context;
  const { alignCopyBit = 0 } = pass.rules;
  const choices = sidesInArgs(pass.rules, args);
  PLANE_PARTS.forEach((part, index) => {
    if (choices[index] !== 1 && choices[index] !== 2) return;
    const side = choices[index] === 1 ? FRONT : BACK;
    const own = pass.map.sectorOf(lineId, side);
    const other = pass.map.sectorOf(lineId, side === FRONT ? BACK : FRONT);
    const ends = pass.map.endsOf(lineId);
    if (own === NONE || other === NONE || !ends) return;

    const [start, end] = ends;
    let reach = farthestFrom(start, end, context.verticesOf(own));
    if (reach === 0) return;
    if (pass.rules.alignsOnOwnSide) reach = Math.abs(reach) * (side === FRONT ? 1 : -1);
    const hinge = pass.plainHeight(other, part);
    const rise = (pass.plainHeight(own, part) - hinge) / reach;
    const plane = tiltedPlane(
      withZ(start, hinge),
      rise * (end.y - start.y),
      rise * (start.x - end.x),
    );
    pass.set(own, part, plane, sourceFor('line', lineId));
    if (args[2] & alignCopyBit) pass.copy([own], other, part, sourceFor('copy', lineId));
  });
}

/** The `rightness` of the first vertex that lies farthest from the line, on either side. */
function farthestFrom(start: Point, end: Point, vertices: readonly Point[]): number {
  let farthest = 0;
  for (const vertex of vertices) {
    const reach = rightness(start, end, vertex);
    if (Math.abs(reach) > Math.abs(farthest)) farthest = reach;
  }
  return farthest;
}

function copyPlanes(context: LineContext, lineId: number, args: readonly number[]): void {
  const { pass } = context;
  const source = sourceFor('copy', lineId);
  args.slice(0, 4).forEach((tag, number) => {
    const { side, part } = planeNumbered(number);
    if (tag) pass.copy(context.sectorsTagged(tag), pass.map.sectorOf(lineId, side), part, source);
  });
  const front = pass.map.sectorOf(lineId, FRONT);
  const back = pass.map.sectorOf(lineId, BACK);
  PLANE_PARTS.forEach((part, index) => {
    const ways = (args[4] >> (2 * index)) & 3;
    // Where a copy overwrites, asking for both directions asks for neither.
    if (ways === 3 && !pass.rules.copiesOnlyFill) return;
    if (ways & 1) pass.copy([front], back, part, source);
    if (ways & 2) pass.copy([back], front, part, source);
  });
}

function slopeThroughThings(context: LineContext, lineId: number, args: readonly number[]): void {
  const { pass } = context;
  const points: (Point3 | undefined)[] = [undefined, undefined, undefined];
  for (const corner of context.corners) {
    const slot = points.findIndex((point, i) => !point && corner.tags.includes(args[i + 1]));
    if (slot >= 0) points[slot] = corner.point;
  }
  const [a, b, c] = points;
  if (!a || !b || !c) return void pass.unmadeLines.add(lineId);
  if (args[0] < 0 || args[0] > 3) return;
  const { side, part } = planeNumbered(args[0]);
  pass.set(pass.map.sectorOf(lineId, side), part, planeThrough(a, b, c), sourceFor('line', lineId));
}
