import { Funnel, Grid3x3, Magnet, Maximize, Search } from '@lucide/vue';
import { boxOfPoints, grownBox } from '@shared/map/boxes';
import { ref } from 'vue';
import type { Command } from '../../commands/command';
import { showPanel } from '../../shell/layout';
import type { Editor } from '../editor';
import { VIEW_MODES, type ViewMode } from '../look';
import { settings } from '../settings';
import { cargoOf } from '../tools/cargo';
import { editorCommand, toggleCommand } from './editorCommand';

export const VIEW_TITLES: Record<ViewMode, string> = {
  floor: 'Floors',
  ceiling: 'Ceilings',
  light: 'Light',
  height: 'Heights',
  wireframe: 'Wireframe',
};

/** Rises each time the user asks for the Find panel, which then takes the focus. */
export const findRequests = ref(0);

const ZOOM_STEP = 1.3;
const PAN_PIXELS = 80;
const SELECTION_MARGIN = 64;
const PANS = { Left: [1, 0], Right: [-1, 0], Up: [0, 1], Down: [0, -1] };

const SHOWING = { menu: 'View/2D View', group: 21 };
const ZOOMING = { menu: 'View', group: 30, repeats: true };
const GRID = { menu: 'Draw', group: 40 };
const SNAPPING = { menu: 'Draw', group: 60 };

function zoom({ viewport, pointer }: Editor, factor: number): void {
  viewport.zoom(factor, pointer && viewport.toScreen(pointer.at));
}

function stepGrid({ gridSize, gridSizes }: Editor, by: 1 | -1): void {
  settings.gridSize.value = gridSizes[gridSizes.indexOf(gridSize) + by] ?? gridSize;
}

export const viewingCommands: Command[] = [
  ...VIEW_MODES.map((view, index) =>
    editorCommand({
      id: `view-${view}`,
      title: `Show ${VIEW_TITLES[view]}`,
      keys: [String(index + 1)],
      menu: 'View/2D View',
      group: 20,
      checked: () => settings.view.value === view,
      run: () => (settings.view.value = view),
    }),
  ),
  toggleCommand({ id: 'grid', title: 'Grid', keys: ['Alt+G'], ...SHOWING }, settings.showsGrid),
  toggleCommand({ id: 'slopes', title: 'Slope Shading', ...SHOWING }, settings.shadesSlopes),
  toggleCommand(
    { id: 'vertex-heights', title: 'Vertex Height Labels', keys: ['Alt+V'], ...SHOWING },
    settings.showsVertexHeights,
  ),
  toggleCommand(
    { id: 'arrows', title: 'Arrows for Every Special', keys: ['I'], ...SHOWING },
    settings.showsAllArrows,
  ),
  editorCommand({
    id: 'thing-filter',
    title: 'Filter Things',
    icon: Funnel,
    keys: ['Shift+T'],
    menu: 'View',
    group: 20,
    checked: ({ showsFilter }) => showsFilter.value,
    run: ({ showsFilter }) => (showsFilter.value = !showsFilter.value),
  }),
  editorCommand({
    id: 'zoom-in',
    title: 'Zoom In',
    keys: ['WheelUp', '='],
    ...ZOOMING,
    run: (editor) => zoom(editor, ZOOM_STEP),
  }),
  editorCommand({
    id: 'zoom-out',
    title: 'Zoom Out',
    keys: ['WheelDown', '-'],
    ...ZOOMING,
    run: (editor) => zoom(editor, 1 / ZOOM_STEP),
  }),
  editorCommand({
    id: 'fit-map',
    title: 'Fit the Map',
    icon: Maximize,
    keys: ['Home'],
    ...ZOOMING,
    run: (editor) => editor.viewport.fit(editor.mapBox()),
  }),
  editorCommand({
    id: 'fit-selection',
    title: 'Fit the Selection',
    keys: ['Shift+Home'],
    ...ZOOMING,
    enabled: ({ selection }) => !selection.isEmpty,
    run(editor) {
      const box = boxOfPoints(cargoOf(editor, editor.targets()).points);
      if (box) editor.viewport.fit(grownBox(box, SELECTION_MARGIN));
    },
  }),
  ...Object.entries(PANS).map(([way, [right, down]]) =>
    editorCommand({
      id: `pan-${way.toLowerCase()}`,
      title: `Pan ${way}`,
      keys: [`Arrow${way}`],
      repeats: true,
      run: ({ viewport }) => viewport.pan(right * PAN_PIXELS, down * PAN_PIXELS),
    }),
  ),
  editorCommand({
    id: 'grid-coarser',
    title: 'Coarser Grid',
    keys: ['['],
    ...GRID,
    run: (editor) => stepGrid(editor, 1),
  }),
  editorCommand({
    id: 'grid-finer',
    title: 'Finer Grid',
    keys: [']'],
    ...GRID,
    run: (editor) => stepGrid(editor, -1),
  }),
  toggleCommand(
    { id: 'snap-grid', title: 'Snap to the Grid', icon: Grid3x3, ...SNAPPING },
    settings.snapsToGrid,
  ),
  toggleCommand(
    { id: 'snap-geometry', title: 'Snap to Vertices and Lines', icon: Magnet, ...SNAPPING },
    settings.snapsToGeometry,
  ),
  editorCommand({
    id: 'find',
    title: 'Find and Replace…',
    icon: Search,
    keys: ['F3', 'Ctrl+F'],
    scope: 'map',
    menu: 'Edit',
    group: 45,
    run() {
      showPanel('find');
      findRequests.value++;
    },
  }),
];
