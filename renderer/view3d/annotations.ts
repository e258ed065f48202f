import { radians } from '@shared/geometry/measure';
import { withZ, type Point3 } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import type { Target } from '@shared/scene/mesh';
import { groundAt } from '@shared/scene/vantage';
import type { OpenMap } from '../workspace/openMap';
import type { Marks } from './marks';
import { HOVER_COLOUR, SELECTION_COLOUR } from './materials';
import { slopePart } from './settings';
import { handlePoint } from './tools/lattice';

const SEVERITY_COLOURS = { error: 0xf2726f, warning: 0xe8c04f, note: 0x6cb2f5 };
const MARKER_HEIGHT = 48;
const FARTHEST_MARKER = 3072;
const MOST_SHOWN = 500;

/** Pins for the check's findings and whatever else features mark. */
export function paintMarkers(marks: Marks, map: OpenMap): void {
  const { camera } = marks.lens;
  const near = [...map.markers.values()]
    .flat()
    .filter(({ at }) => Math.hypot(at.x - camera.x, at.y - camera.y) < FARTHEST_MARKER);
  for (const { at, severity } of near.slice(0, MOST_SHOWN)) {
    const foot = withZ(at, groundAt(map.document, at));
    const head = withZ(at, foot.z + MARKER_HEIGHT);
    const colour = SEVERITY_COLOURS[severity];
    marks.line(foot, head, { colour, pixels: 2 });
    marks.dot(head, 'alert', { colour, pixels: 20 });
  }
}

/** What a tint on faces cannot show: selected vertices, and things' footprints and facing. */
export function paintSelection(marks: Marks, map: OpenMap, hovered: Target | undefined): void {
  const { document, selection } = map;
  for (const id of selection.ids('vertex').slice(0, MOST_SHOWN)) {
    marks.dot(handlePoint(document, id, slopePart.value), 'dot', {
      colour: SELECTION_COLOUR,
      pixels: 11,
    });
  }
  for (const id of selection.ids('thing').slice(0, MOST_SHOWN))
    paintFootprint(marks, map, id, SELECTION_COLOUR);
  if (hovered?.kind === 'thing' && !selection.has('thing', hovered.id)) {
    paintFootprint(marks, map, hovered.id, HOVER_COLOUR);
  }
}

function paintFootprint(
  marks: Marks,
  { document }: OpenMap,
  thingId: number,
  colour: number,
): void {
  const { x, y, type, angle = 0 } = document.need('thing', thingId);
  const radius = document.game.things.get(type)?.radius || 8;
  const z = planesOf(document).thingZ(thingId);
  const at = (degrees: number, reach: number): Point3 => ({
    x: x + Math.cos(radians(degrees)) * reach,
    y: y + Math.sin(radians(degrees)) * reach,
    z,
  });
  const style = { colour, pixels: 1.5 };
  for (const corner of [45, 135, 225, 315]) {
    marks.line(at(corner, radius * Math.SQRT2), at(corner + 90, radius * Math.SQRT2), style);
  }
  const tip = at(angle, radius * 2);
  for (const tail of [{ x, y, z }, at(angle + 14, radius * 1.55), at(angle - 14, radius * 1.55)]) {
    marks.line(tail, tip, style);
  }
}
