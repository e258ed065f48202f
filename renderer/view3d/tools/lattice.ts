/** The vertices and edges of floors or ceilings near the camera, as the slope tools show them. */
import { NONE, SIDES, type Box } from '@shared/base/elements';
import { heightOfVertex } from '@shared/edit/slopes/vertexHeights';
import type { PlanePart } from '@shared/games/rules/slopes';
import { distance } from '@shared/geometry/measure';
import { heightAt, withZ, type Point3 } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import { boxAround } from '@shared/map/boxes';
import type { MapDocument } from '@shared/map/document';
import { rayBetween, type Lens } from '@shared/scene/camera';
import { pick } from '@shared/scene/pick';
import type { Marks, MarkStyle } from '../marks';
import type { Pointer, Sight } from './tool';

export interface Handle {
  readonly vertexId: number;
  readonly point: Point3;
  /** With its depth as z. */
  readonly pixel: Point3;
}

const FARTHEST = 4096;
const MOST_VERTICES = 2500;
const GRAB_PIXELS = 11;
const WIRE: MarkStyle = { colour: 0x9aa3b2, pixels: 1 };

/** As much of the map ahead of the camera as can be shown in every frame. */
function nearby(map: MapDocument, { camera, ahead }: Lens): Box {
  for (let reach = FARTHEST; ; reach *= 0.7) {
    const box = boxAround(
      { x: camera.x + (ahead.x * reach) / 2, y: camera.y + (ahead.y * reach) / 2 },
      reach,
    );
    if (reach < 64 || map.near('vertex', box).length <= MOST_VERTICES) return box;
  }
}

export function handlePoint(map: MapDocument, vertexId: number, part: PlanePart): Point3 {
  return withZ(map.need('vertex', vertexId), heightOfVertex(map, vertexId, part));
}

export function handlesInView(map: MapDocument, lens: Lens, part: PlanePart): Handle[] {
  return map.near('vertex', nearby(map, lens)).flatMap((vertexId) => {
    const point = handlePoint(map, vertexId, part);
    const pixel = lens.project(point);
    return pixel && lens.shows(pixel) ? [{ vertexId, point, pixel }] : [];
  });
}

export function isInSight({ scene, lens }: Sight, { point }: Handle): boolean {
  return !pick(scene, rayBetween(lens.camera, point), undefined, 0.93);
}

export function handleAt(sight: Sight, pointer: Pointer, part: PlanePart): Handle | undefined {
  const { document, selection } = sight.map;
  return handlesInView(document, sight.lens, part)
    .filter(({ pixel }) => distance(pixel, pointer) <= GRAB_PIXELS)
    .sort((a, b) => distance(a.pixel, pointer) - distance(b.pixel, pointer))
    .find((handle) => selection.has('vertex', handle.vertexId) || isInSight(sight, handle));
}

/** Draws a linedef where it lies on each of its sectors' floors or ceilings. */
export function paintEdge(
  marks: Marks,
  map: MapDocument,
  lineId: number,
  part: PlanePart,
  style: MarkStyle,
): void {
  const ends = map.endsOf(lineId);
  let drawn: Point3[] = [];
  for (const side of SIDES) {
    const sectorId = map.sectorOf(lineId, side);
    if (!ends || sectorId === NONE) continue;
    const edge = ends.map((end) => withZ(end, heightAt(planesOf(map).of(sectorId)[part], end)));
    if (edge.some(({ z }, i) => !(Math.abs(z - drawn[i]?.z) < 0.5)))
      marks.line(edge[0], edge[1], style);
    drawn = edge;
  }
}

export function paintWires(marks: Marks, map: MapDocument, part: PlanePart): void {
  for (const lineId of map.near('linedef', nearby(map, marks.lens)))
    paintEdge(marks, map, lineId, part, WIRE);
}
