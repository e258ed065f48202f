import type { MapFormat } from '../../base/elements';
import { drawSegments } from '../../edit/draw';
import { stepOf } from '../../edit/precision';
import { endOf, lineOfKey, opposite, sectorFaced, sidesOfSector, startOf } from '../../edit/sides';
import type { SideKey } from '../../edit/sides';
import { gameFor } from '../../games/games';
import { distanceToSegment } from '../../geometry/measure';
import { newMap, type MapDocument } from '../../map/document';
import {
  areaWithin,
  lengthOf,
  middleOf,
  ROUNDING_REACH,
  SpanIndex,
  type PlanLine,
  type Span,
} from './lines';

/** A space that the drawing's lines enclose. Its id is that of a sector in the scratch map. */
export interface Face {
  readonly id: number;
  /** Without the lines that merely stick into it. */
  readonly sides: readonly SideKey[];
  readonly area: number;
  readonly perimeter: number;
  /** That of the rectangle with the same area and perimeter, which suits a bent strip too. */
  readonly width: number;
}

/** The drawing's lines as the editor stitches them, in a scratch map where every face is a sector. */
export class Faces {
  readonly map: MapDocument;
  private lines: PlanLine[] = [];
  private index = new SpanIndex(this.lines);
  private faces: Face[] | undefined;
  private sources = new Map<number, PlanLine[]>();

  /** `grid` is a format whose precision the corners are rounded to. */
  constructor(private readonly grid: MapFormat) {
    this.map = newMap('PLAN', gameFor({ id: 'zdoom', format: grid }));
  }

  /** A face that these lines cut up passes its sector's fields on to its pieces. */
  draw(lines: readonly PlanLine[]): void {
    if (lines.length === 0) return;
    this.map.edit('Stitch', (edit) => drawSegments(edit, lines));
    this.lines = [...this.lines, ...lines];
    this.index = new SpanIndex(this.lines);
    this.faces = undefined;
    this.sources = new Map();
  }

  all(): readonly Face[] {
    return (this.faces ??= this.measure());
  }

  private measure(): Face[] {
    return this.map.ids('sector').map((id) => {
      const sides = sidesOfSector(this.map, id).filter((key) => this.beyond(key) !== id);
      const spans = sides.map((key) => this.spanOf(key));
      const area = areaWithin(spans);
      const perimeter = spans.reduce((total, span) => total + lengthOf(span), 0);
      const slack = (perimeter / 4) ** 2 - area;
      const width = slack > 0 ? perimeter / 4 - Math.sqrt(slack) : Math.sqrt(area);
      return { id, sides, area, perimeter, width };
    });
  }

  spanOf(key: SideKey): Span {
    return { from: startOf(this.map, key), to: endOf(this.map, key) };
  }

  /** The face on the other side, or NONE for the outside. */
  beyond(key: SideKey): number {
    return sectorFaced(this.map, opposite(key));
  }

  /** The lines of the drawing that a side lies along. There may be several, on several layers. */
  drawnAlong(key: SideKey): readonly PlanLine[] {
    const known = this.sources.get(lineOfKey(key));
    if (known) return known;
    const span = this.spanOf(key);
    const reach = ROUNDING_REACH * stepOf(this.grid);
    const miss = ({ from, to }: Span): number =>
      Math.max(distanceToSegment(from, to, span.from), distanceToSegment(from, to, span.to));
    const near = this.index.near(middleOf(span), 2 * reach);
    const least = Math.min(...near.map(miss));
    const found = near.filter((line) => miss(line) <= least + reach / 2);
    this.sources.set(lineOfKey(key), found);
    return found;
  }

  /** How much of a face's boundary was drawn only with lines that pass the test. */
  shareOf(face: Face, test: (line: PlanLine) => boolean): number {
    const sides = face.sides.filter((key) => this.drawnAlong(key).every(test));
    return sides.reduce((total, key) => total + lengthOf(this.spanOf(key)), 0) / face.perimeter;
  }
}
