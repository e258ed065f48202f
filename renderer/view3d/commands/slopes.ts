import {
  ArrowDownToLine,
  ArrowUpFromLine,
  Blend,
  Brush,
  Eraser,
  Gauge,
  Minus,
  MousePointer2,
  MoveVertical,
  Rainbow,
  Sparkles,
  Triangle,
  TriangleRight,
  Waypoints,
} from '@lucide/vue';
import type { Component } from 'vue';
import { counted, type Side } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { toggleLineSlope } from '@shared/edit/slopes/lineSlope';
import { clearSlopes } from '@shared/edit/slopes/plane';
import { BRUSH_KINDS } from '@shared/edit/slopes/sculpt';
import {
  clearVertexHeights,
  heightOfVertex,
  readsVertexHeights,
  setVertexHeights,
} from '@shared/edit/slopes/vertexHeights';
import { PLANE_PARTS, slopeRules } from '@shared/games/rules/slopes';
import { VERTEX_HEIGHT_FIELDS } from '@shared/geometry/slopes/own';
import { mapCommand, runCommand, type Command } from '../../commands/command';
import { layout } from '../../shell/layout';
import { FixableError } from '../../ui/notices';
import { prompt } from '../../ui/questions';
import type { OpenMap } from '../../workspace/openMap';
import {
  BRUSH_TITLES,
  brushKind,
  showsSteepness,
  slopePart,
  toolName,
  type ToolName,
} from '../settings';
import { sectorsOf, surfacesOf, verticesOf } from '../targets';
import { span } from '../tools/span';
import { triangulate } from './triangulate';

const MENU = '3D/Slopes';
const BRUSH_ICONS = {
  raise: ArrowUpFromLine,
  lower: ArrowDownToLine,
  smooth: Blend,
  flatten: Minus,
  noise: Sparkles,
};

/** Saying why is more use than a greyed-out button. */
function expectSlopes({ document: { game } }: OpenMap, needsVertices: boolean): void {
  if (needsVertices ? readsVertexHeights(game) : slopeRules(game).steps.length > 0) return;
  const lack = needsVertices ? 'vertex heights' : 'slopes';
  throw new FixableError(
    `${game.title} has no ${lack} in this map format. UDMF for ZDoom or SRB2 has them.`,
    { label: 'Convert…', run: () => runCommand('map.convert') },
  );
}

function takeUp(map: OpenMap, name: ToolName): void {
  if (name !== 'select') expectSlopes(map, name === 'handles' || name === 'sculpt');
  const lineIds = map.selection.ids('linedef');
  if ((name === 'ramp' || name === 'arch') && lineIds.length === 2)
    return span(map, name, lineIds[0], lineIds[1]);
  toolName.value = name;
  if (layout.value === '2d') layout.value = 'split';
}

function tool(name: ToolName, title: string, icon: Component, ...keys: string[]): Command {
  return mapCommand({
    id: `slopes.${name}`,
    title,
    icon,
    keys,
    scope: '3d',
    menu: MENU,
    group: 10,
    checked: () => toolName.value === name,
    run: (map) => takeUp(map, name),
  });
}

async function askVertexHeight(map: OpenMap): Promise<void> {
  const [ids, part] = [verticesOf(map), slopePart.value];
  const field = VERTEX_HEIGHT_FIELDS[part];
  const answer = await prompt({
    title: `Set the height of ${counted(ids.length, 'vertex')}`,
    label: field,
    value: String(Math.round(heightOfVertex(map.document, ids[0], part) * 1000) / 1000),
    faultOf: (text) =>
      text.trim() && Math.abs(Number(text)) < 32768
        ? undefined
        : 'Type a number between -32767 and 32767.',
  });
  if (answer === undefined) return;
  map.document.edit(`Set ${field} of ${counted(ids.length, 'vertex')}`, (edit) =>
    setVertexHeights(edit, part, new Map(ids.map((id) => [id, Number(answer)]))),
  );
}

/** A step slopes away into the sector behind it, as in Doom Builder. */
function toggleSlopes(map: OpenMap): void {
  expectSlopes(map, false);
  map.document.edit('Toggle slope', (edit) => {
    for (const surface of surfacesOf(map)) {
      if (surface.kind === 'sector') clearSlopes(edit, [surface.id], surface.part);
      else if (surface.part !== 'middle') {
        toggleLineSlope(
          edit,
          surface.id,
          (1 - surface.side) as Side,
          surface.part === 'top' ? 'ceiling' : 'floor',
        );
      }
    }
  });
}

export const slopeCommands: Command[] = [
  tool('select', 'Select Surfaces and Things', MousePointer2, '1'),
  tool('handles', 'Vertex Height Handles', MoveVertical, '2', 'Alt+V'),
  tool('sculpt', 'Sculpt', Brush, '3'),
  tool('ramp', 'Ramp Between Two Edges', TriangleRight, '4'),
  tool('arch', 'Arch Between Two Edges', Rainbow, '5'),
  tool('plane', 'Plane Through Three Points', Triangle, '6'),
  ...PLANE_PARTS.map((part) =>
    mapCommand({
      id: `slopes.on-${part}`,
      title: `Slope Tools Work on the ${part === 'floor' ? 'Floor' : 'Ceiling'}`,
      keys: [part === 'floor' ? '7' : '8'],
      scope: '3d',
      menu: MENU,
      group: 20,
      checked: () => slopePart.value === part,
      run: () => (slopePart.value = part),
    }),
  ),
  ...BRUSH_KINDS.map((kind, index) =>
    mapCommand({
      id: `slopes.brush-${kind}`,
      title: `${BRUSH_TITLES[kind]} Brush`,
      icon: BRUSH_ICONS[kind],
      keys: [`Shift+${index + 1}`],
      scope: '3d',
      menu: MENU,
      group: 30,
      checked: () => toolName.value === 'sculpt' && brushKind.value === kind,
      run(map) {
        takeUp(map, 'sculpt');
        brushKind.value = kind;
      },
    }),
  ),
  mapCommand({
    id: 'slopes.triangulate',
    title: 'Triangulate for Slopes…',
    icon: Waypoints,
    keys: ['Alt+T'],
    menu: MENU,
    group: 40,
    run(map) {
      const sectorIds = sectorsOf(map);
      if (sectorIds.length === 0) throw new InputError('select the sectors to triangulate first');
      return triangulate(map, sectorIds);
    },
  }),
  mapCommand({
    id: 'slopes.set-vertex-height',
    title: 'Set Vertex Height…',
    menu: MENU,
    group: 40,
    scope: '3d',
    keys: ['Enter'],
    enabled: (map) => verticesOf(map).length > 0,
    run: askVertexHeight,
  }),
  mapCommand({
    id: 'slopes.clear-vertex-heights',
    title: 'Clear Vertex Heights',
    icon: Eraser,
    keys: ['Delete', 'Backspace'],
    scope: '3d',
    menu: MENU,
    group: 40,
    enabled: (map) => verticesOf(map).length > 0,
    run: (map) =>
      map.document.edit(`Clear ${VERTEX_HEIGHT_FIELDS[slopePart.value]}`, (edit) =>
        clearVertexHeights(edit, verticesOf(map), slopePart.value),
      ),
  }),
  mapCommand({
    id: 'slopes.toggle',
    title: 'Toggle Slope',
    keys: ['Alt+S'],
    scope: '3d',
    menu: MENU,
    group: 40,
    enabled: (map) => surfacesOf(map).length > 0,
    run: toggleSlopes,
  }),
  mapCommand({
    id: 'slopes.clear',
    title: 'Make Sectors Level',
    menu: MENU,
    group: 40,
    enabled: (map) => sectorsOf(map).length > 0,
    run: (map) =>
      map.document.edit(`Level ${slopePart.value}s`, (edit) =>
        clearSlopes(edit, sectorsOf(map), slopePart.value),
      ),
  }),
  mapCommand({
    id: 'slopes.steepness',
    title: 'Show Steepness',
    icon: Gauge,
    keys: ['O'],
    scope: '3d',
    menu: MENU,
    group: 50,
    checked: () => showsSteepness.value,
    run: () => (showsSteepness.value = !showsSteepness.value),
  }),
];
