import {
  ChartNoAxesColumnIncreasing,
  Circle,
  DoorClosed,
  Grid2x2,
  PaintBucket,
  PenLine,
  Scaling,
  Spline,
  Square,
} from '@lucide/vue';
import type { Command } from '../../commands/command';
import { layout } from '../../shell/layout';
import type { Mode } from '../../workspace/openMap';
import type { Editor } from '../editor';
import { settings } from '../settings';
import { cargoOf } from '../tools/cargo';
import { DrawTool } from '../tools/draw';
import { insertAtOnce } from '../tools/insert';
import { MakeSectorTool } from '../tools/makeSector';
import { curveLinesTool, doorTool, stairsTool } from '../tools/preview';
import { ShapeTool } from '../tools/shapes';
import type { Tool } from '../tools/tool';
import { TransformTool } from '../tools/transform';
import { editorCommand, targetsOrHint, toggleCommand, type Listing } from './editorCommand';

interface ToolListing extends Listing {
  /** The title of the tool that it takes up. */
  readonly tool: string;
  /** It works on a selection: in this mode, or in any. */
  readonly needs?: Mode | 'any';
  make(editor: Editor, ids: number[]): Tool;
}

/** Chosen again, it puts its tool away. */
function toolCommand({ tool, needs, make, ...listing }: ToolListing): Command {
  const isInUse = (editor: Editor): boolean => editor.tool.value.title === tool;
  return editorCommand({
    menu: 'Draw',
    group: needs ? 30 : 20,
    ...listing,
    checked: isInUse,
    run(editor) {
      if (editor.open.isStrokeInTheWay()) return;
      if (isInUse(editor)) return editor.leaveTool();
      if (layout.value === '3d') layout.value = 'split';
      // A sector's whole outline is never what stairs or a curve were meant for.
      if (needs === 'linedef' && editor.mode === 'sector') editor.selection.clear();
      if (needs) editor.setMode(needs === 'any' ? editor.mode : needs);
      const ids = needs ? targetsOrHint(editor) : [];
      if (!ids) return;
      // What was only pointed at is selected for as long as the tool works on it.
      const isPointedAt = needs && !editor.selection.has(editor.mode, ids[0]);
      if (isPointedAt) editor.selectInPassing(ids.map((id) => ({ kind: editor.mode, id })));
      editor.takeUp(
        () => make(editor, ids),
        () => isPointedAt && editor.selection.clear(),
      );
    },
  });
}

function cancel(editor: Editor): void {
  if (editor.gesture.value) editor.cancelGesture();
  else if (editor.showsFilter.value) editor.showsFilter.value = false;
  else if (editor.isIdle) editor.selection.clear();
  else editor.putToolDown();
}

export const drawingCommands: Command[] = [
  toolCommand({
    id: 'draw-lines',
    title: 'Draw Lines',
    icon: PenLine,
    keys: ['Ctrl+D'],
    tool: 'Lines',
    make: (editor) => new DrawTool(editor, 'Lines'),
  }),
  toolCommand({
    id: 'draw-rectangle',
    title: 'Draw Rectangle',
    icon: Square,
    keys: ['Ctrl+Shift+D'],
    tool: 'Rectangle',
    make: (editor) => new ShapeTool(editor, 'Rectangle'),
  }),
  toolCommand({
    id: 'draw-ellipse',
    title: 'Draw Ellipse',
    icon: Circle,
    keys: ['Alt+Shift+D'],
    tool: 'Ellipse',
    make: (editor) => new ShapeTool(editor, 'Ellipse'),
  }),
  toolCommand({
    id: 'draw-curve',
    title: 'Draw Curve',
    icon: Spline,
    keys: ['Ctrl+Alt+D'],
    tool: 'Curve',
    make: (editor) => new DrawTool(editor, 'Curve'),
  }),
  toolCommand({
    id: 'draw-grid',
    title: 'Draw Grid of Squares or Triangles',
    icon: Grid2x2,
    keys: ['Ctrl+Alt+G'],
    tool: 'Grid',
    make: (editor) => new ShapeTool(editor, 'Grid'),
  }),
  toolCommand({
    id: 'make-sector',
    title: 'Make Sector',
    icon: PaintBucket,
    keys: ['M'],
    tool: 'Make sector',
    make: (editor) => new MakeSectorTool(editor),
  }),
  toolCommand({
    id: 'transform',
    title: 'Transform Selection',
    icon: Scaling,
    keys: ['E'],
    tool: 'Transform',
    needs: 'any',
    make: (editor, ids) => new TransformTool(editor, cargoOf(editor, ids)),
  }),
  toolCommand({
    id: 'make-door',
    title: 'Make Door from Sectors',
    icon: DoorClosed,
    keys: ['Shift+D'],
    tool: 'Door',
    needs: 'sector',
    make: doorTool,
  }),
  toolCommand({
    id: 'stairs',
    title: 'Build Stairs from Linedefs',
    icon: ChartNoAxesColumnIncreasing,
    keys: ['Shift+S'],
    tool: 'Stairs',
    needs: 'linedef',
    make: stairsTool,
  }),
  toolCommand({
    id: 'curve-lines',
    title: 'Curve Linedefs',
    keys: ['Shift+C'],
    tool: 'Curve linedefs',
    needs: 'linedef',
    make: curveLinesTool,
  }),
  editorCommand({
    id: 'insert',
    title: 'Insert at the Pointer',
    keys: ['Insert', 'N'],
    enabled: (editor) => editor.isIdle,
    run: (editor) => editor.pointer && insertAtOnce(editor, editor.pointer),
  }),
  editorCommand({
    id: 'accept',
    title: 'Accept or Finish',
    keys: ['Enter'],
    scope: 'map',
    enabled: ({ tool, gesture }) => tool.value.accept !== undefined && !gesture.value,
    run: (editor) => editor.act((tool) => tool.accept?.()),
  }),
  editorCommand({
    id: 'take-back',
    title: 'Take Back a Point or Preview',
    keys: ['Backspace', 'Ctrl+Z'],
    enabled: ({ tool, map }) => map.isEditing || (tool.value.canTakeBack?.() ?? false),
    run: (editor) =>
      editor.map.isEditing ? cancel(editor) : editor.act((tool) => tool.takeBack?.()),
  }),
  editorCommand({ id: 'cancel', title: 'Cancel', keys: ['Escape'], scope: 'map', run: cancel }),
  toggleCommand(
    { id: 'carry-things', title: 'Things Go With Their Sectors', menu: 'Draw', group: 60 },
    settings.carriesThings,
  ),
];
