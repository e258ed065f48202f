import { offsetsOf } from '@shared/edit/textures/offsets';
import { textureOfSurface } from '@shared/edit/textures/paint';
import { heightOfVertex } from '@shared/edit/slopes/vertexHeights';
import type { PlanePart } from '@shared/games/rules/slopes';
import { isLevel, steepnessDegrees } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import {
  describeSlope,
  sectorsAtVertex,
  whySectorIgnores,
  whyVertexHeightIgnored,
} from '@shared/geometry/slopes/explain';
import { VERTEX_HEIGHT_FIELDS } from '@shared/geometry/slopes/own';
import type { MapDocument } from '@shared/map/document';
import type { Hit } from '@shared/scene/pick';

/** A line of facts about what is pointed at, and perhaps a warning below it. */
export interface Readout {
  readonly title: string;
  readonly facts?: readonly string[];
  readonly warning?: string;
}

const PART_TITLES = {
  floor: 'Floor',
  ceiling: 'Ceiling',
  top: 'Upper',
  middle: 'Middle',
  bottom: 'Lower',
};

export function figure(value: number): string {
  return String(Math.round(value * 10) / 10);
}

export function describeHit(map: MapDocument, { target, point, sectorId }: Hit): Readout {
  if (target.kind === 'thing') {
    const { type } = map.need('thing', target.id);
    const facts = [`thing ${target.id}`, `z ${figure(planesOf(map).thingZ(target.id))}`];
    return { title: map.game.things.get(type)?.title ?? `Unknown type ${type}`, facts };
  }
  const name = textureOfSurface(map, target);
  const texture = name === '-' ? 'no texture' : name;
  if (target.kind === 'linedef') {
    const { x, y } = offsetsOf(map, target);
    const isLent = map.sectorOf(target.id, target.side) !== sectorId;
    const title = `${isLent ? '3D floor side' : PART_TITLES[target.part]} of linedef ${target.id}`;
    return { title, facts: [texture, `offset ${figure(x)}, ${figure(y)}`] };
  }
  const plane = planesOf(map).of(target.id)[target.part];
  const slope =
    plane.source && !isLevel(plane)
      ? [`${figure(steepnessDegrees(plane))}° by ${describeSlope(plane.source)}`]
      : [];
  const { lightlevel } = map.need('sector', target.id);
  return {
    title: `${target.id === sectorId ? PART_TITLES[target.part] : '3D floor'} of sector ${target.id}`,
    facts: [
      texture,
      `z ${figure(point.z)}`,
      ...(lightlevel === undefined ? [] : [`light ${lightlevel}`]),
      ...slope,
    ],
  };
}

export function describeVertex(map: MapDocument, vertexId: number, part: PlanePart): Readout {
  const height = figure(heightOfVertex(map, vertexId, part));
  const isSet = planesOf(map).vertexHeight(vertexId, part) !== undefined;
  const field = VERTEX_HEIGHT_FIELDS[part];
  const whyNone = whyVertexHeightIgnored(map, vertexId, part);
  const whySome = sectorsAtVertex(map, vertexId).flatMap(
    (id) => whySectorIgnores(map, id, vertexId, part) ?? [],
  );
  const partly =
    whySome.length > 0 ? `Not every sector follows it: ${whySome.join('; ')}.` : undefined;
  return {
    title: `Vertex ${vertexId}`,
    facts: [isSet ? `${field} ${height}` : `no ${field} (the ${part} is at ${height})`],
    warning: whyNone ? `A height here has no effect: ${whyNone}.` : partly,
  };
}
