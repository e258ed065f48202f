/** Slopes that things make. */
import { BACK, FRONT, NONE, SIDES, type Thing } from '../../base/elements';
import type { PlanePart, SlopeThing } from '../../games/rules/slopes';
import { flagsWordOf } from '../../games/srb2/flagsWord';
import { boxAround } from '../../map/boxes';
import { argOf, numberIn } from '../../map/fields';
import { tagsOf } from '../../map/tags';
import { clamp, radians } from '../measure';
import { heightAt, planeThrough, tiltedPlane, withZ, type Point3 } from '../plane';
import { rightness } from '../predicates';
import type { Corner } from './lines';
import type { SlopeSource } from './own';
import type { SlopePass } from './pass';

interface ThingContext {
  readonly pass: SlopePass;
  sectorsTagged(tag: number): readonly number[];
  linesTagged(tag: number): readonly number[];
}

export function applySlopeThing(context: ThingContext, thingId: number, rule: SlopeThing): void {
  const { pass } = context;
  const { action, part } = rule;
  const thing = pass.map.need('thing', thingId);
  if (action === 'vertex') return setVertexHeights(pass, thing, part);

  const sectorId = pass.sectorUnder(thing);
  if (sectorId === NONE) return;
  const element = { kind: 'thing', id: thingId } as const;
  const source: SlopeSource = { kind: action === 'copy' ? 'copy' : 'thing', element };
  const height = numberIn(thing, 'height');
  const point = withZ(thing, heightAt(pass.planesOf(sectorId)[part], thing) + height);

  if (action === 'copy') {
    pass.copy(context.sectorsTagged(argOf(thing, 0)), sectorId, part, source);
  } else if (action === 'point-line') {
    slopeFromLines(pass, context.linesTagged(argOf(thing, 0)), point, part, source);
  } else if (action === 'tilt') {
    const tiltDegrees = clamp(argOf(thing, 0), 1, 179);
    const fall = tiltDegrees === 90 ? 0 : -1 / Math.tan(radians(tiltDegrees));
    const facing = radians(numberIn(thing, 'angle'));
    const plane = tiltedPlane(point, fall * Math.cos(facing), fall * Math.sin(facing));
    pass.set(sectorId, part, plane, source);
  } else if (action === 'vavoom') {
    const lineId = pass.map
      .linesOfSector(sectorId)
      .find((id) => argOf(pass.map.need('linedef', id), 0) === numberIn(thing, 'id'));
    const ends = pass.map.endsOf(lineId ?? NONE) ?? [];
    const [a, b] = ends.map((end) => withZ(end, pass.plainHeight(sectorId, part)));
    if (a && b) pass.set(sectorId, part, planeThrough(a, b, withZ(thing, height)), source);
  }
}

/** The point's height is fixed beforehand, so several lines never slope a sector repeatedly. */
function slopeFromLines(
  pass: SlopePass,
  lineIds: readonly number[],
  point: Point3,
  part: PlanePart,
  source: SlopeSource,
): void {
  for (const lineId of lineIds) {
    const ends = pass.map.endsOf(lineId);
    if (!ends) continue;
    const sectorId = pass.map.sectorOf(lineId, rightness(...ends, point) >= 0 ? FRONT : BACK);
    if (sectorId === NONE) continue;
    const [a, b] = ends.map((end) => withZ(end, heightAt(pass.planesOf(sectorId)[part], end)));
    const plane = planeThrough(a, b, point);
    pass.set(sectorId, part, plane, source);
    // The engine gives up on a thing that stands on one of its lines.
    if (!plane) return;
  }
}

function setVertexHeights(pass: SlopePass, thing: Thing, part: PlanePart): void {
  const vertexIds = pass.map.near('vertex', boxAround(thing));
  pass.hasStrayThing = true;
  for (const vertexId of vertexIds) {
    pass.thingHeights[part].set(vertexId, numberIn(thing, 'height'));
    for (const lineId of pass.map.linesAtVertex(vertexId)) {
      const sectorIds = SIDES.map((side) => pass.map.sectorOf(lineId, side));
      for (const sectorId of sectorIds) if (sectorId !== NONE) pass.planesOf(sectorId);
    }
  }
}

/** A binary map has no thing tags, so there the angle serves as one. */
export function cornerOf(pass: SlopePass, thing: Thing): Corner {
  const isBinary = pass.rules.binaryFlags !== undefined;
  const tags = isBinary ? [numberIn(thing, 'angle')] : tagsOf(thing);
  const height = isBinary && thing.extrainfo ? flagsWordOf(thing) : numberIn(thing, 'height');
  const isAbsolute = isBinary ? thing.extrainfo : numberIn(thing, 'thingarg0', argOf(thing, 0));
  const ground = isAbsolute ? 0 : pass.plainHeight(pass.sectorUnder(thing), 'floor');
  return { tags: tags.length > 0 ? tags : [0], point: withZ(thing, ground + height) };
}
