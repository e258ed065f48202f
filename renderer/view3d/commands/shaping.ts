/** Heights, light and things, by the wheel and the keys that Doom Builder uses. */
import { NONE, type Side } from '@shared/base/elements';
import { deleteElements } from '@shared/edit/delete';
import { changeSurfaceLight, raiseSectors, raiseToNeighbour } from '@shared/edit/heights';
import { translate } from '@shared/edit/move';
import { raiseVertices } from '@shared/edit/slopes/vertexHeights';
import { turnFlats } from '@shared/edit/textures/offsets';
import { raiseThings, turnThings } from '@shared/edit/things';
import { PLANE_PARTS, type PlanePart } from '@shared/games/rules/slopes';
import type { Edit } from '@shared/map/edit';
import { mapCommand, type Command } from '../../commands/command';
import { showsInspector } from '../../shell/layout';
import type { OpenMap } from '../../workspace/openMap';
import { slopePart, snapStep, toolName } from '../settings';
import { shownView } from '../shown';
import {
  hasOperands,
  hoveredTarget,
  isSelected,
  surfacesOf,
  thingsOf,
  verticesOf,
} from '../targets';
import { surfaceCommand, surfaceEdit } from './surfaceCommand';

const MENU = '3D/Surfaces';
const WAYS = [
  { sign: 1, id: 'up', verb: 'Raise', light: 'Brighten', wheel: 'WheelUp', page: 'PageUp' },
  { sign: -1, id: 'down', verb: 'Lower', light: 'Darken', wheel: 'WheelDown', page: 'PageDown' },
] as const;

/** A step's wall stands for the floor or ceiling behind it. */
function planesIn(map: OpenMap, part: PlanePart): number[] {
  const ids = surfacesOf(map).map((surface) => {
    if (surface.kind === 'sector') return surface.part === part ? surface.id : NONE;
    const isStep = surface.part === (part === 'floor' ? 'bottom' : 'top');
    return isStep ? map.document.sectorOf(surface.id, (1 - surface.side) as Side) : NONE;
  });
  return [...new Set(ids)].filter((id) => id !== NONE);
}

function raise(edit: Edit, map: OpenMap, rise: number): void {
  for (const part of PLANE_PARTS) raiseSectors(edit, planesIn(map, part), part, rise);
  raiseThings(edit, thingsOf(map), rise);
}

function raising({ sign, id, verb, wheel }: (typeof WAYS)[number], isFine: boolean): Command {
  const areVertices = (map: OpenMap): boolean =>
    toolName.value === 'handles' && verticesOf(map).length > 0;
  return mapCommand({
    id: `view3d.${id}${isFine ? '-fine' : ''}`,
    title: `${verb} by ${isFine ? 1 : 8}`,
    keys: [isFine ? `Shift+${wheel}` : wheel],
    scope: '3d',
    menu: MENU,
    group: 10,
    accumulates: true,
    enabled: (map) => areVertices(map) || hasOperands(map),
    run: (map) =>
      map.document.edit(verb, (edit) => {
        if (!areVertices(map)) return raise(edit, map, sign * (isFine ? 1 : 8));
        raiseVertices(edit, verticesOf(map), slopePart.value, sign * (isFine ? 1 : snapStep.value));
      }),
  });
}

function turn(edit: Edit, map: OpenMap, degrees: number): void {
  turnThings(edit, thingsOf(map), degrees);
  turnFlats(edit, surfacesOf(map), degrees / 3);
}

function bringThings(edit: Edit, map: OpenMap): void {
  const to = shownView.value?.controls.hit?.point;
  const ids = map.selection.ids('thing');
  const first = edit.map.need('thing', ids[0]);
  if (to)
    translate(edit, 'thing', ids, { x: Math.round(to.x) - first.x, y: Math.round(to.y) - first.y });
}

export const shapingCommands: Command[] = [
  ...WAYS.flatMap((way) => [raising(way, false), raising(way, true)]),
  ...WAYS.flatMap(({ sign, id, verb, light, wheel, page }) => [
    surfaceEdit(
      {
        id: `view3d.${id}-to-neighbour`,
        title: `${verb} to the Next Height Beside It`,
        keys: [page],
        menu: MENU,
        group: 10,
      },
      `${verb} to neighbour`,
      (edit, map) =>
        PLANE_PARTS.forEach((part) => raiseToNeighbour(edit, planesIn(map, part), part, sign)),
    ),
    surfaceEdit(
      {
        id: `view3d.light-${id}`,
        title: light,
        keys: [`Ctrl+${wheel}`],
        menu: MENU,
        group: 20,
        accumulates: true,
      },
      light,
      (edit, map) => changeSurfaceLight(edit, surfacesOf(map), sign * 8),
    ),
    surfaceEdit(
      {
        id: `view3d.turn-${sign > 0 ? 'left' : 'right'}`,
        title: `Turn ${sign > 0 ? 'Anticlockwise' : 'Clockwise'}`,
        keys: [`Ctrl+Shift+${wheel}`],
        menu: MENU,
        group: 30,
        accumulates: true,
      },
      'Turn',
      (edit, map) => turn(edit, map, sign * 15),
    ),
  ]),
  surfaceEdit(
    {
      id: 'view3d.bring-things',
      title: 'Move Selected Things to the Pointer',
      keys: ['Ctrl+MiddleClick'],
      enabled: (map) => map.selection.ids('thing').length > 0,
    },
    'Move things',
    bringThings,
  ),
  surfaceEdit(
    {
      id: 'view3d.delete-things',
      title: 'Delete Things',
      keys: ['Delete'],
      enabled: (map) => thingsOf(map).length > 0,
    },
    'Delete things',
    (edit, map) => deleteElements(edit, 'thing', thingsOf(map)),
  ),
  mapCommand({
    id: 'view3d.deselect',
    title: 'Clear Selection',
    keys: ['C'],
    scope: '3d',
    run: (map) => map.selection.clear(),
  }),
  surfaceCommand({ id: 'view3d.inspect', title: 'Show in the Inspector' }, (map) => {
    const target = hoveredTarget(map);
    if (target && !isSelected(map, target)) map.selection.setElements([target]);
    showsInspector.value = true;
  }),
];
