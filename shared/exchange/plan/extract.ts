import type { Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { DRAWING_LIMITS } from '../../base/limits';
import { remembered } from '../../base/remembered';
import { boxOfPoints, centreOf } from '../../map/boxes';
import { flatten } from '../drawing/curves';
import {
  tooManySegments,
  type Drawing,
  type Mark,
  type Shape,
  type Source,
} from '../drawing/drawing';
import type { Layer } from './layers';
import type { PlanLine } from './lines';
import { styleFromRules, type LayerRule } from './mapping';
import { AS_EXPORTED, placingFor, type Placing } from './placing';
import { styleFromName, type Style } from './styles';
import type { DrawnCurve } from './swings';

/** A thing, or the height of a vertex, in map units. */
export interface PlanMark extends Mark {
  readonly style: Style;
}

/** What the chosen layers hold, in map units. */
export interface Extract {
  readonly placing: Placing;
  readonly lines: PlanLine[];
  readonly curves: DrawnCurve[];
  readonly marks: PlanMark[];
}

interface Settings {
  readonly scale?: number;
  readonly tolerance: number;
  readonly isExported: boolean;
  readonly mapping?: readonly LayerRule[];
}

function roughPoints(shape: Shape): Point[] {
  return shape.runs.flatMap((run) => flatten(run, Infinity));
}

export function extract(
  drawing: Drawing,
  layers: ReadonlyMap<string, Layer>,
  settings: Settings,
): Extract {
  const blockStyles = new Map<string, Style | undefined>();
  /** A block's name can make it a thing, or leave it out, whatever its layer. */
  const styleOf = ({ layer, block }: Source): Style => {
    const own: Style = layers.get(layer) ?? { role: 'ignore' };
    if (block === undefined || own.role === 'ignore') return own;
    const named = remembered(blockStyles, block, () => ({
      thing: styleFromName(block).thing,
      ...styleFromRules(settings.mapping?.filter(({ pattern }) => pattern !== '*') ?? [], block),
    }));
    return named?.thing !== undefined || named?.role === 'ignore' ? named : own;
  };
  const isWanted = (source: Source): boolean => styleOf(source).role !== 'ignore';
  const isThing = (source: Source): boolean => styleOf(source).thing !== undefined;
  const shapes = drawing.shapes.filter((shape) => isWanted(shape) && !isThing(shape));
  const box = boxOfPoints(shapes.flatMap(roughPoints));
  if (!box) throw new InputError('the drawing has no lines to import');
  const isAsExported = settings.isExported && (settings.scale ?? 1) === 1;
  const placing = isAsExported ? AS_EXPORTED : placingFor(box, drawing.unit, settings.scale);

  const found: Extract = { placing, lines: [], curves: [], marks: [] };
  for (const shape of shapes) {
    const layer = layers.get(shape.layer);
    if (layer) addLines(found, shape, layer, settings.tolerance);
  }
  const placedBlocks = new Set(drawing.marks.map((mark) => mark.block));
  const symbols = drawing.shapes
    .filter(
      (shape) => isThing(shape) && (shape.block === undefined || !placedBlocks.has(shape.block)),
    )
    .map((shape) => ({
      ...shape,
      at: centreOf(boxOfPoints(roughPoints(shape)) ?? box),
      angleDegrees: 0,
      height: 0,
    }));
  for (const mark of [...drawing.marks, ...symbols].filter(isWanted)) {
    found.marks.push({
      ...mark,
      at: placing.toMap(mark.at),
      height: mark.height * placing.scale,
      style: styleOf(mark),
    });
  }
  return found;
}

function addLines(
  { placing, lines, curves }: Extract,
  shape: Shape,
  layer: Layer,
  tolerance: number,
): void {
  for (const run of shape.runs) {
    const points = flatten(run, tolerance / placing.scale).map(placing.toMap);
    if (points.some(({ x, y }) => !Number.isFinite(x + y))) {
      throw new InputError(`a shape on layer "${layer.name}" has a point that is not a number`);
    }
    const pieces = points
      .slice(1)
      .map((to, i) => ({ from: points[i], to, layer, role: layer.role }));
    for (const piece of pieces) lines.push(piece);
    if (lines.length > DRAWING_LIMITS.segments) throw tooManySegments();
    if ('parts' in run) curves.push({ at: (share) => placing.toMap(run.at(share)), lines: pieces });
  }
}
