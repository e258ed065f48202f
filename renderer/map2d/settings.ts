import { clamp } from '@shared/geometry/measure';
import { computed, type Ref } from 'vue';
import { preference } from '../workspace/preferences';
import { VIEW_MODES, type ViewMode } from './look';

export const GRID_SIZES = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];

const flag = (name: string, fallback: boolean): Ref<boolean> =>
  preference<boolean>(`2d.${name}`, fallback);

/** A whole number that stays within its range, whatever is typed or was stored. */
export interface Count extends Ref<number> {
  readonly range: { readonly min: number; readonly max: number };
}

function count(name: string, fallback: number, min: number, max: number): Count {
  const stored = preference<number>(`2d.${name}`, fallback);
  const value = computed({
    get: () => clamp(Math.round(stored.value), min, max),
    set: (typed) => (stored.value = typed),
  });
  return Object.assign(value, { range: { min, max } });
}

/** What the 2D view and its tools remember, for all maps alike. */
export const settings = {
  view: preference<ViewMode>('2d.view', 'floor', VIEW_MODES),
  gridSize: preference<number>('2d.gridSize', 32, GRID_SIZES),
  showsGrid: flag('showsGrid', true),
  snapsToGrid: flag('snapsToGrid', true),
  snapsToGeometry: flag('snapsToGeometry', true),
  shadesSlopes: flag('shadesSlopes', true),
  showsVertexHeights: flag('showsVertexHeights', true),
  showsAllArrows: flag('showsAllArrows', false),
  carriesThings: flag('carriesThings', true),
  renumbersTags: flag('renumbersTags', false),
  keepsDrawing: flag('keepsDrawing', false),
  middleButtonPans: flag('middleButtonPans', false),
  scrolling: preference<string>('2d.scrolling', 'auto', ['auto', 'zoom', 'pan']),

  curveLineLength: count('curveLineLength', 32, 8, 4096),
  ellipseSides: count('ellipseSides', 16, 3, 256),
  gridColumns: count('gridColumns', 4, 1, 64),
  gridRows: count('gridRows', 4, 1, 64),
  gridHasTriangles: flag('gridHasTriangles', false),
  stairSteps: count('stairSteps', 4, 1, 128),
  stairDepth: count('stairDepth', 32, 4, 4096),
  stairRise: count('stairRise', 16, -1024, 1024),
  stairsMoveCeiling: flag('stairsMoveCeiling', true),
  arcPieces: count('arcPieces', 8, 2, 128),
  arcDegrees: count('arcDegrees', 90, -330, 330),
};
