import { BACK, NONE, type Point } from '../base/elements';
import { nearestVertex } from '../geometry/locate';
import { along } from '../geometry/measure';
import { areaOfLoops, traceSector } from '../geometry/outlines';
import type { Edit } from '../map/edit';
import type { MapStore } from '../map/store';
import { stitchBlank } from './draw';
import { linesOf, sectorsBeside } from './elements';
import { stepOf, storablePoint } from './precision';
import { arcPoints } from './shapes';
import { SlopeKeeper } from './slopes/keeper';
import { splitThrough } from './split';
import { reverseLine } from './stitch/reface';
import { relocate } from './stitch/relocate';
import { fillingWalls } from './walls';

/** Adds a vertex, which splits any linedef that it lies on. One that is already there is reused. */
export function insertVertex(edit: Edit, point: Point): number {
  const { map } = edit;
  const place = storablePoint(map.format, point);
  const standing = (): number => nearestVertex(map, place, stepOf(map.format) / 2);
  const existing = standing();
  stitchBlank(edit, [], [existing === NONE ? edit.add('vertex', { ...place }) : existing]);
  return standing();
}

interface Arc {
  readonly pieces: number;
  readonly angleDegrees: number;
}

/** Bends each linedef into an arc (see `arcPoints`). Returns the pieces. */
export function curveLines(edit: Edit, lineIds: Iterable<number>, arc: Arc): number[] {
  const lines = [...lineIds];
  const slopes = new SlopeKeeper(edit);
  slopes.note(sectorsBeside(edit.map, lines));
  const pieces = bendLines(edit, lines, arc);
  const outlines = linesOf(edit.map, 'sector', sectorsBeside(edit.map, pieces));
  fillingWalls(edit, outlines, () => slopes.restore());
  return pieces;
}

/** The same, leaving the slopes beside them to the caller. */
export function bendLines(
  edit: Edit,
  lineIds: Iterable<number>,
  { pieces, angleDegrees }: Arc,
): number[] {
  const { map } = edit;
  const to = new Map<number, Point>();
  for (const lineId of new Set(lineIds)) {
    const ends = map.endsOf(lineId);
    if (!ends || pieces < 2) continue;
    const arc = arcPoints(...ends, pieces, angleDegrees).map((at) => storablePoint(map.format, at));
    const vertices = arc.map((point) => edit.add('vertex', { ...point }));
    // Split along the arc, so that offsets follow its length; then move out to it from the chord.
    splitThrough(edit, lineId, vertices);
    vertices.forEach((id, i) => {
      edit.set('vertex', id, { ...along(...ends, (i + 1) / pieces) });
      to.set(id, arc[i]);
    });
  }
  return relocate(edit, to);
}

/** Cuts each linedef into equal pieces, and returns them. */
export function splitLines(edit: Edit, lineIds: Iterable<number>, pieces = 2): number[] {
  return curveLines(edit, lineIds, { pieces, angleDegrees: 0 });
}

/** Makes each linedef's back its front. A wall has no back to turn to, and is left as it is. */
export function flipLines(edit: Edit, lineIds: Iterable<number>): void {
  for (const id of new Set(lineIds)) if (edit.map.sidedefOf(id, BACK)) reverseLine(edit, id);
}

function isSound(map: MapStore, sectorId: number): boolean {
  const { closed, loops } = traceSector(map, sectorId);
  return closed && areaOfLoops(loops) > 0;
}

/**
 * Swaps the sidedefs, sectors and all, to mend a line whose sides are the wrong way round. Returns
 * the sectors that it broke instead.
 */
export function flipSidedefs(edit: Edit, lineIds: Iterable<number>): number[] {
  const lines = new Set(lineIds);
  const sound = sectorsBeside(edit.map, lines).filter((id) => isSound(edit.map, id));
  for (const id of lines) {
    const { v1, v2, sidefront, sideback } = edit.map.need('linedef', id);
    // A wall's only side must stay its front, so the wall turns round instead.
    const isWall = !edit.map.sidedefOf(id, BACK);
    edit.set(
      'linedef',
      id,
      isWall ? { v1: v2, v2: v1 } : { sidefront: sideback, sideback: sidefront },
    );
  }
  return sound.filter((id) => !isSound(edit.map, id));
}
