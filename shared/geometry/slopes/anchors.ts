/** Ring Racers' slopes, which pass through the three anchor things nearest a sector's vertices. */
import { BACK, FRONT, NONE, type ElementRef, type Point } from '../../base/elements';
import { PLANE_PARTS, type PlanePart } from '../../games/rules/slopes';
import { argOf, numberIn } from '../../map/fields';
import { controlsOf } from '../controls';
import { heightAt, planeThrough, withZ, type Point3 } from '../plane';
import type { SlopePass } from './pass';

const BACK_SIDE = 4;
const MIRRORED = 8;

export interface AnchorContext {
  readonly pass: SlopePass;
  sectorsTagged(tag: number): readonly number[];
  verticesOf(sectorId: number): readonly Point[];
}

/** An anchor snaps to the nearest vertex of the sector that it stands in. */
interface Anchor {
  readonly part: PlanePart;
  readonly group: number;
  readonly vertex: Point;
  readonly distance: number;
  readonly point: Point3;
  readonly isFlipped: boolean;
}

/** The engine's estimate, which decides between vertices that are almost equally near. */
function roughDistance(a: Point, b: Point): number {
  const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  return dx + dy - Math.min(dx, dy) / 2;
}

function raised(
  pass: SlopePass,
  sectorId: number,
  at: Point,
  height: number,
  isFlipped: boolean,
): Point3 {
  const plane = pass.planesOf(sectorId)[isFlipped ? 'ceiling' : 'floor'];
  return withZ(at, Math.floor(heightAt(plane, at)) + (isFlipped ? -height : height));
}

export function anchorOf(context: AnchorContext, thingId: number, part: PlanePart): Anchor[] {
  const { pass } = context;
  const thing = pass.map.need('thing', thingId);
  const sectorId = pass.sectorUnder(thing);
  if (sectorId === NONE) return [];
  const vertex = context
    .verticesOf(sectorId)
    .reduce((best, next) =>
      roughDistance(next, thing) < roughDistance(best, thing) ? next : best,
    );
  const isFlipped = Boolean(thing.flip);
  const at = { x: Math.floor(vertex.x), y: Math.floor(vertex.y) };
  const point = raised(pass, sectorId, at, numberIn(thing, 'height'), isFlipped);
  const group = numberIn(thing, 'thingarg0', argOf(thing, 0));
  return [{ part, group, vertex, distance: roughDistance(vertex, thing), point, isFlipped }];
}

/** `asker` is the linedef, or the sector itself, whose arguments ask for the slope. */
export function slopeByAnchors(
  context: AnchorContext,
  anchors: readonly Anchor[],
  asker: ElementRef,
): void {
  const { pass } = context;
  const record = pass.map.need(asker.kind, asker.id);
  const [planeBits, flags, group] = [0, 1, 2].map((index) => argOf(record, index));
  const side = flags & BACK_SIDE ? BACK : FRONT;
  const sectorId = asker.kind === 'sector' ? asker.id : pass.map.sectorOf(asker.id, side);
  if (sectorId === NONE) return;
  const vertices = new Set(
    searchedSectors(context, sectorId).flatMap((id) => context.verticesOf(id)),
  );
  const source = { kind: 'line', element: asker } as const;
  PLANE_PARTS.forEach((part, index) => {
    const nearest = anchors
      .filter(
        (anchor) => anchor.part === part && anchor.group === group && vertices.has(anchor.vertex),
      )
      .sort((a, b) => a.distance - b.distance)
      .slice(0, 3);
    if (!(planeBits & (1 << index)) || nearest.length < 3) return;
    const [a, b, c] = nearest.map((anchor) => anchor.point);
    pass.set(sectorId, part, planeThrough(a, b, c), source);
    if (!(flags & MIRRORED) || (planeBits & 3) === 3) return;
    const [d, e, f] = nearest.map(({ point, isFlipped }) =>
      raised(pass, sectorId, point, point.z, !isFlipped),
    );
    pass.set(sectorId, PLANE_PARTS[1 - index], planeThrough(d, e, f), source);
  });
}

/** A control sector's anchors stand in the sectors that its 3D floors appear in. */
function searchedSectors({ pass, sectorsTagged }: AnchorContext, sectorId: number): number[] {
  const controls = controlsOf(pass.map);
  const targets = pass.map.linesOfSector(sectorId).flatMap((lineId) => {
    const control = controls.ofLine(lineId);
    const isOwnSlab = control?.action === 'slab' && controls.sectorOf(control) === sectorId;
    return isOwnSlab ? sectorsTagged(control.tag) : [];
  });
  for (const id of [sectorId, ...targets]) pass.planesOf(id);
  return targets.length > 0 ? targets : [sectorId];
}
