import { counted } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { makeArch, makeRamp } from '@shared/edit/slopes/ramp';
import { distanceToSegment } from '@shared/geometry/measure';
import { sectorsBetween } from '@shared/geometry/slopes/between';
import type { Hint } from '../../shell/layout';
import type { OpenMap } from '../../workspace/openMap';
import type { Readout } from '../describe';
import type { Marks } from '../marks';
import { HOVER_COLOUR, SELECTION_COLOUR } from '../materials';
import { archFacets, archRise, slopePart } from '../settings';
import { paintEdge, paintWires } from './lattice';
import type { Pointer, Sight, Tool } from './tool';

type SpanShape = 'ramp' | 'arch';

/** The selected sectors, or else those that lie between the edges. */
function sectorsFor({ document, selection }: OpenMap, from: number, to: number): number[] {
  const selected = selection.ids('sector');
  return selected.length > 0 ? selected : sectorsBetween(document, from, to);
}

export function span(map: OpenMap, shape: SpanShape, from: number, to: number): void {
  const sectorIds = sectorsFor(map, from, to);
  if (sectorIds.length === 0) throw new InputError('no sector lies between those two edges');
  const ramp = { part: slopePart.value, from: { lineId: from }, to: { lineId: to } };
  map.document.edit(`Make ${shape}`, (edit) => {
    if (shape === 'ramp') makeRamp(edit, sectorIds, ramp);
    else makeArch(edit, sectorIds, { ...ramp, rise: archRise.value, facets: archFacets.value });
  });
}

/** Makes a ramp or an arch between two edges, one click each. */
export class SpanTool implements Tool {
  private first: number | undefined;
  private hovered: number | undefined;

  constructor(
    private readonly sight: Sight,
    private readonly shape: SpanShape,
  ) {}

  hints(): Hint[] {
    return [
      { keys: 'Click', does: `the edge where the ${this.shape} starts, then where it ends` },
      { keys: 'Esc', does: 'start again' },
    ];
  }

  point(pointer: Pointer | undefined): Readout | undefined {
    const lineId = pointer && this.edgeAt(pointer);
    if (lineId !== this.hovered) this.sight.redraw();
    this.hovered = lineId;
    if (lineId === undefined) return undefined;
    if (this.first === undefined) return { title: `Start at linedef ${lineId}` };
    const count = sectorsFor(this.sight.map, this.first, lineId).length;
    return {
      title: `From linedef ${this.first} to linedef ${lineId}`,
      facts: [`the ${slopePart.value} of ${counted(count, 'sector')}`],
    };
  }

  press(pointer: Pointer): undefined {
    const { first } = this;
    const lineId = this.edgeAt(pointer);
    if (lineId === undefined) return;
    this.first = first === undefined ? lineId : undefined;
    this.sight.redraw();
    if (first !== undefined && first !== lineId) span(this.sight.map, this.shape, first, lineId);
  }

  escape(): boolean {
    const hadOne = this.first !== undefined;
    this.first = undefined;
    return hadOne;
  }

  paint(marks: Marks): void {
    const { document } = this.sight.map;
    paintWires(marks, document, slopePart.value);
    for (const [lineId, colour] of [
      [this.hovered, HOVER_COLOUR],
      [this.first, SELECTION_COLOUR],
    ] as const) {
      if (lineId !== undefined)
        paintEdge(marks, document, lineId, slopePart.value, { colour, pixels: 4, isOnTop: true });
    }
  }

  /** Of the sector that is pointed at, the linedef nearest the pointer. */
  private edgeAt(pointer: Pointer): number | undefined {
    const { document } = this.sight.map;
    const hit = this.sight.hitAt(pointer);
    if (hit?.sectorId === undefined) return undefined;
    const awayFrom = (lineId: number): number => {
      const ends = document.endsOf(lineId);
      return ends ? distanceToSegment(...ends, hit.point) : Infinity;
    };
    return document
      .linesOfSector(hit.sectorId)
      .reduce((best, id) => (awayFrom(id) < awayFrom(best) ? id : best));
  }
}
