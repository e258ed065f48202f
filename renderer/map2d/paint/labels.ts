import type { Point, Sector, Vertex } from '@shared/base/elements';
import { sectorsBeside } from '@shared/edit/elements';
import { numberOf } from '@shared/games/game';
import { planesOf } from '@shared/geometry/planes';
import { heartOf } from '@shared/geometry/triangles';
import type { MapDocument } from '@shared/map/document';
import type { Token } from '../colours';
import { isNumbered, type ViewMode } from '../look';
import type { Painter } from '../painter';
import type { Viewport } from '../viewport';
import { shortNumber } from './measures';

interface Label {
  readonly at: Point;
  readonly text: string;
  readonly colour: Token;
  readonly offset?: Point;
}

/** Any denser and labels would hide the map, so they wait until the user zooms in. */
const SQUARE_PIXELS_PER_LABEL = 4500;
/** Most sectors on screen turn out too narrow for their numbers. */
const MOST_SECTORS = 400;
const LEAST_SCALE = 0.12;
const LEAST_ROOM_PIXELS = 18;
const LEAST_APART_PIXELS = { x: 42, y: 18 };

/** Vertex heights, and in the height and light views each sector's numbers. */
export class Labels {
  private labels: readonly Label[] = [];
  private madeFor = '';

  constructor(private readonly map: MapDocument) {}

  paint(painter: Painter, view: ViewMode, showsVertexHeights: boolean): void {
    const { viewport } = painter;
    const state = JSON.stringify([this.map.revision, viewport.box, view, showsVertexHeights]);
    if (state !== this.madeFor) {
      this.madeFor = state;
      this.labels = spacedOut(this.make(viewport, view, showsVertexHeights), viewport.scale);
    }
    for (const { at, text, colour, offset } of this.labels) painter.label(at, text, colour, offset);
  }

  private make(
    { box, scale, width, height }: Viewport,
    view: ViewMode,
    showsVertexHeights: boolean,
  ): Label[] {
    const { map } = this;
    if (scale < LEAST_SCALE) return [];
    const most = (width * height) / SQUARE_PIXELS_PER_LABEL;
    const hasHeights = showsVertexHeights && planesOf(map).rules.vertexFields;
    const vertices = hasHeights ? map.near('vertex', box).map((id) => map.need('vertex', id)) : [];
    const heights = countHeights(vertices) > most ? [] : heightLabels(vertices);
    const sectors = isNumbered(view) ? sectorsBeside(map, map.near('linedef', box)) : [];
    const numbers = (sectors.length > MOST_SECTORS ? [] : sectors).flatMap((id) => {
      const at = heartOf(map, id);
      if (!at || at.room * scale < LEAST_ROOM_PIXELS) return [];
      return { at, text: this.numbersOf(map.need('sector', id), view), colour: 'text' };
    });
    return [...heights, ...numbers];
  }

  private numbersOf(sector: Sector, view: ViewMode): string {
    const fields = view === 'light' ? ['lightlevel'] : ['heightfloor', 'heightceiling'];
    return fields.map((name) => numberOf(this.map.game, 'sector', sector, name)).join(' / ');
  }
}

function countHeights(vertices: readonly Vertex[]): number {
  let count = 0;
  for (const { zfloor, zceiling } of vertices)
    count += Number(typeof zfloor === 'number') + Number(typeof zceiling === 'number');
  return count;
}

/** A floor height goes under its vertex, and a ceiling height over it. */
function heightLabels(vertices: readonly Vertex[]): Label[] {
  const labels: Label[] = [];
  const add = (at: Point, z: number | undefined, colour: Token, y: number): void => {
    if (typeof z === 'number')
      labels.push({ at, text: shortNumber(z), colour, offset: { x: 0, y } });
  };
  for (const at of vertices) {
    add(at, at.zfloor, 'map-vertex-height', 13);
    add(at, at.zceiling, 'map-vertex-ceiling', -13);
  }
  return labels;
}

/** Leaves out each label that would cover an earlier one. */
export function spacedOut<L extends Pick<Label, 'at' | 'offset'>>(
  labels: readonly L[],
  scale: number,
  apart = LEAST_APART_PIXELS,
): L[] {
  const taken: Point[] = [];
  return labels.filter(({ at, offset }) => {
    const x = at.x * scale;
    const y = at.y * scale - (offset?.y ?? 0);
    for (const other of taken) {
      if (Math.abs(other.x - x) < apart.x && Math.abs(other.y - y) < apart.y) return false;
    }
    return taken.push({ x, y }) > 0;
  });
}
