import { BACK, FRONT, NONE, type MapFormat, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { groupBy } from '../../base/groups';
import { addThing, PLAYER_START } from '../../edit/things';
import { roundLength, roundToFormat } from '../../edit/precision';
import type { Game } from '../../games/game';
import { nearestLinedef, nearestVertex, sectorAt } from '../../geometry/locate';
import { boxAround } from '../../map/boxes';
import { distanceToSegment } from '../../geometry/measure';
import { samePoint } from '../../geometry/predicates';
import { newMap, type MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { PLAN_DEFAULTS } from '../defaults';
import type { Drawing } from '../drawing/drawing';
import { assemble, type Assembly } from './assemble';
import { extract, type Extract, type PlanMark } from './extract';
import { Faces } from './faces';
import { Mender } from './gaps';
import { resolveLayers, type Layer, type LayerChoice } from './layers';
import { middleOf, ROUNDING_REACH, type PlanLine, type Span } from './lines';
import { unusedPatterns } from './mapping';
import { describeGap, type PlanReport } from './report';
import { findExportedRooms, findRooms } from './rooms';
import { markStrips } from './solids';
import { addPlayerStart } from './start';
import { replaceDoorSwings } from './swings';
import { expectUntangled } from './tangle';

/** Lengths are in map units. */
export interface PlanOptions extends LayerChoice {
  /** Map units to a drawing unit. */
  readonly scale?: number;
  /** How far a curve's lines may stray from it. */
  readonly tolerance?: number;
  /** The widest gap that is closed. */
  readonly gap?: number;
  /** The widest strip that becomes a solid wall. By default it grows with the drawing's doors. */
  readonly wallThickness?: number;
}

const WALL_SHARE_OF_DOOR = 0.65;
/** One doorway, seen from both sides, could still be an accident. */
const LEAST_DOORWAYS = 3;

/** Carries what the drawing came to, so that a preview can show where it is open. */
export class PlanRefusal extends InputError {
  constructor(
    reason: string,
    readonly lines: readonly Span[],
    readonly gap?: Span,
  ) {
    super(reason, { at: gap && middleOf(gap) });
  }
}

interface Stitched extends Assembly {
  readonly lines: readonly PlanLine[];
  readonly doorWidths: readonly number[];
  readonly gapsClosed: number;
  readonly gap?: Span;
}

function stitchLoose(found: Extract, layers: readonly Layer[], options: PlanOptions): Stitched {
  const { lines: drawn, doorWidths } = replaceDoorSwings(found.lines, found.curves);
  const usualDoor = doorWidths.toSorted((a, b) => a - b)[doorWidths.length >> 1] ?? 0;
  const thickness =
    options.wallThickness ?? Math.max(PLAN_DEFAULTS.wallThickness, usualDoor * WALL_SHARE_OF_DOOR);
  const mender = new Mender(drawn);
  const widestGap = options.gap ?? PLAN_DEFAULTS.gap;
  mender.closeGaps(widestGap);
  mender.capWalls(thickness);
  const gap = mender.nearestGap(widestGap);
  mender.bridgeOpenings();
  const { lines, gapsClosed } = mender;

  // Walls go first, so that furniture and the like cannot make strips, nor break them up.
  const isLater = (line: PlanLine): boolean => line.role === 'outlines';
  const structure = lines.filter((line) => !isLater(line));
  const faces = new Faces('doom');
  faces.draw(structure);
  const thresholds = markStrips(faces, structure, thickness);
  // The stitcher leaves out lines in the void, which those drawn now may yet enclose.
  const later = [...thresholds, ...lines.filter(isLater)];
  if (later.length > 0)
    faces.draw([...later, ...structure.filter((line) => !isPresent(faces, line))]);
  const rooms = findRooms(faces, layers);
  return {
    faces,
    rooms,
    walled: walledLayers(layers, lines, doorWidths.length > 0),
    isExact: false,
    lines,
    doorWidths,
    gapsClosed,
    gap,
  };
}

/** Lines with doors or doorways in them are walls, whatever their layer is called. */
function walledLayers(
  layers: readonly Layer[],
  lines: readonly PlanLine[],
  hasSwings: boolean,
): Set<Layer> {
  const openings = groupBy(
    lines.filter((line) => line.isGuess),
    (line) => line.layer,
  );
  const hasDoorways = (layer: Layer): boolean =>
    (openings.get(layer)?.length ?? 0) >= LEAST_DOORWAYS;
  return new Set(layers.filter((layer) => hasSwings || layer.isSurelyWalls || hasDoorways(layer)));
}

function isPresent({ map }: Faces, { from, to }: Span): boolean {
  return [from, middleOf({ from, to }), to].every(
    (point) => nearestLinedef(map, point, ROUNDING_REACH) !== NONE,
  );
}

function stitchExported({ lines }: Extract, game: Game): Stitched {
  // The fine grid leaves the thinnest sectors alone, but a binary map cannot hold its crossings.
  const stitched = (grid: MapFormat): Faces => {
    const onGrid = new Faces(grid);
    onGrid.draw(lines);
    return onGrid;
  };
  const fine = stitched('udmf');
  const isStorable = (point?: Point): boolean =>
    !point || samePoint(point, roundToFormat(game.format, point));
  const faces = fine.map.table('vertex').every(isStorable) ? fine : stitched('doom');
  return {
    faces,
    rooms: findExportedRooms(faces),
    walled: new Set(),
    isExact: true,
    lines,
    doorWidths: [],
    gapsClosed: 0,
  };
}

/** The drawn lines that came to bound nothing. */
function danglesOf({ faces: { map }, lines, isExact }: Stitched): Span[] {
  const boundsAt = (point: Point): boolean =>
    map.near('linedef', boxAround(point, ROUNDING_REACH)).some((id) => {
      const ends = map.endsOf(id);
      const isBoundary = isExact || map.sectorOf(id, FRONT) !== map.sectorOf(id, BACK);
      return ends && isBoundary && distanceToSegment(ends[0], ends[1], point) <= ROUNDING_REACH;
    });
  return lines
    .filter((line) => !line.isGuess && !boundsAt(middleOf(line)))
    .map(({ from, to }) => ({ from, to }));
}

/** Returns how many things lay in the void and were left out. */
function addMarks(edit: Edit, marks: readonly PlanMark[]): number {
  const { map } = edit;
  let lost = 0;
  for (const { at, angleDegrees, height, style } of marks) {
    if (style.vertexField && map.game.fields.vertex.has(style.vertexField)) {
      const vertex = nearestVertex(map, at, 0.01);
      if (vertex !== NONE)
        edit.set('vertex', vertex, { [style.vertexField]: roundLength(map.format, height) });
    }
    if (style.thing === undefined) continue;
    if (sectorAt(map, at) === NONE) lost++;
    else addThing(edit, { ...at, type: style.thing, angle: Math.round(angleDegrees) % 360 });
  }
  return lost;
}

/** Makes a playable map of a drawing. Refuses one that encloses no room that a player fits into. */
export function importPlan(
  drawing: Drawing,
  target: { readonly name: string; readonly game: Game },
  options: PlanOptions = {},
): { map: MapDocument; report: PlanReport } {
  const layersByName = resolveLayers(drawing, options);
  const layers = [...layersByName.values()];
  const isExported = layers.some((layer) => layer.sector !== undefined);
  const found = extract(drawing, layersByName, {
    ...options,
    isExported,
    tolerance: options.tolerance ?? PLAN_DEFAULTS.tolerance,
  });
  expectUntangled(found.lines);
  const plan = isExported
    ? stitchExported(found, target.game)
    : stitchLoose(found, layers, options);
  const scale = Number(found.placing.scale.toPrecision(6));
  if (plan.rooms.size === 0) {
    const cause = plan.gap
      ? describeGap(plan.gap, found.placing)
      : `at scale ${scale} it has only solid walls, or open lines. ` +
        'If that scale is too small, look for a stray shape far from the plan';
    throw new PlanRefusal(`the drawing encloses no room: ${cause}`, found.lines, plan.gap);
  }
  const map = newMap(target.name, target.game);
  const thingsInVoid = map.edit('Import the drawing', (edit) => {
    assemble(edit, plan);
    const lost = addMarks(edit, found.marks);
    const hasStart = map.table('thing').some((thing) => thing?.type === PLAYER_START);
    if (hasStart || addPlayerStart(edit)) return lost;
    const gap = plan.gap ? `; ${describeGap(plan.gap, found.placing)}` : '';
    throw new PlanRefusal(
      `at scale ${scale} no enclosed room is large enough for the player${gap}`,
      found.lines,
      plan.gap,
    );
  });
  const report = {
    scale,
    scaleReason: found.placing.reason,
    layers: layers.map(({ name, role, shapes }) => ({ name, role, shapes })),
    leftOut: drawing.leftOut,
    unusedRules: unusedPatterns(options.mapping ?? [], [...drawing.shapes, ...drawing.marks]),
    doorWidths: plan.doorWidths.map(Math.round),
    gapsClosed: plan.gapsClosed,
    solidWalls: plan.faces.map
      .table('sector')
      .filter((face, id) => face?.strip === 'wall' && !plan.rooms.has(id)).length,
    dangling: danglesOf(plan),
    nearestGap: plan.gap && describeGap(plan.gap, found.placing),
    thingsInVoid,
  };
  return { map, report };
}
