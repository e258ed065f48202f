import { counted } from '@shared/base/elements';
import { Trash2 } from '@lucide/vue';
import { capitalized } from '@shared/base/text';
import { deleteElements } from '@shared/edit/delete';
import { dissolveElements } from '@shared/edit/dissolve';
import { changeLight, gradient, raiseSectors } from '@shared/edit/heights';
import { flipLines, flipSidedefs, splitLines } from '@shared/edit/linedefs';
import { joinSectors, mergeSectors } from '@shared/edit/sectors';
import { faceThings, turnThings } from '@shared/edit/things';
import type { PlanePart } from '@shared/games/rules/slopes';
import type { Edit } from '@shared/map/edit';
import type { Command } from '../../commands/command';
import { notify } from '../../ui/notices';
import { thingsCarried } from '../tools/cargo';
import type { Editor } from '../editor';
import { operationCommand } from './editorCommand';

const STEP = 8;
const TURN_DEGREES = 45;
const LINEDEFS = { mode: 'linedef', menu: 'Map/Linedefs', group: 30 } as const;
const SECTORS = { mode: 'sector', menu: 'Map/Sectors', group: 30 } as const;
const THINGS = { mode: 'thing', menu: 'Map/Things', group: 30 } as const;

/** Removes the elements, and the things that stood in them. */
export function removeTargets(edit: Edit, ids: number[], editor: Editor): void {
  deleteElements(edit, 'thing', thingsCarried(editor, ids));
  deleteElements(edit, editor.mode, ids);
}

function heightCommands(part: PlanePart, modifiers: string): Command[] {
  return [STEP, -STEP].map((rise) => {
    const verb = rise > 0 ? 'Raise' : 'Lower';
    return operationCommand({
      ...SECTORS,
      id: `${verb.toLowerCase()}-${part}`,
      title: `${verb} ${capitalized(part)} by ${STEP}`,
      keys: [`${modifiers}+Wheel${rise > 0 ? 'Up' : 'Down'}`],
      group: 32,
      repeats: true,
      accumulates: true,
      verb: `${verb} the ${part} of`,
      work: (edit, ids) => raiseSectors(edit, ids, part, rise),
    });
  });
}

function lightCommand(verb: string, key: string, by: number): Command {
  return operationCommand({
    ...SECTORS,
    id: verb.toLowerCase(),
    title: `${verb} by ${STEP}`,
    keys: [key],
    group: 32,
    repeats: true,
    accumulates: true,
    verb,
    work: (edit, ids) => changeLight(edit, ids, by),
  });
}

function gradientCommand(of: PlanePart | 'light', key: string): Command {
  return operationCommand({
    ...SECTORS,
    id: `gradient-${of}`,
    title: `${capitalized(of)} Gradient`,
    keys: [key],
    group: 31,
    atLeast: 3,
    verb: `Grade the ${of} of`,
    whyUnchanged: `They are even already.${of === 'light' ? '' : ' Vertex heights play no part.'}`,
    work: (edit, ids) => gradient(edit, ids, of),
  });
}

function turnCommand(way: string, key: string, byDegrees: number): Command {
  return operationCommand({
    ...THINGS,
    id: `turn-${way.toLowerCase()}`,
    title: `Turn ${way}`,
    keys: [key],
    accumulates: true,
    verb: 'Turn',
    work: (edit, ids) => turnThings(edit, ids, byDegrees),
  });
}

export const changingCommands: Command[] = [
  operationCommand({
    id: 'delete',
    title: 'Delete',
    icon: Trash2,
    keys: ['Delete'],
    menu: 'Edit',
    group: 20,
    verb: 'Delete',
    work: removeTargets,
  }),
  operationCommand({
    id: 'dissolve',
    title: 'Dissolve',
    keys: ['Backspace'],
    menu: 'Edit',
    group: 20,
    verb: 'Dissolve',
    whyUnchanged:
      'Dissolving never opens a room to the void. Delete takes away walls and whole rooms.',
    work: (edit, ids, { mode }) => dissolveElements(edit, mode, ids),
  }),
  operationCommand({
    ...LINEDEFS,
    id: 'flip-lines',
    title: 'Flip Linedefs',
    keys: ['F'],
    verb: 'Flip',
    whyUnchanged: 'A wall has no back to turn to. Only two-sided lines can be flipped.',
    work: flipLines,
  }),
  operationCommand({
    ...LINEDEFS,
    id: 'flip-sides',
    title: 'Flip Sidedefs',
    keys: ['Shift+F'],
    verb: 'Swap the sides of',
    work(edit, ids) {
      const { length } = flipSidedefs(edit, ids);
      if (length > 0)
        notify(
          `That broke ${counted(length, 'sector')}: the sides were the right way round. Undo takes it back.`,
          { tone: 'warning' },
        );
    },
  }),
  operationCommand({
    ...LINEDEFS,
    id: 'split-lines',
    title: 'Split in Half',
    keys: ['K'],
    verb: 'Split',
    work(edit, ids, { selection }) {
      const pieces = splitLines(edit, ids);
      if (selection.has('linedef', ids[0])) selection.add('linedef', pieces);
    },
  }),
  operationCommand({
    ...SECTORS,
    id: 'join',
    title: 'Join Sectors',
    keys: ['J'],
    atLeast: 2,
    verb: 'Join',
    work: joinSectors,
  }),
  operationCommand({
    ...SECTORS,
    id: 'merge',
    title: 'Merge Sectors',
    keys: ['Shift+J'],
    atLeast: 2,
    verb: 'Merge',
    work: mergeSectors,
  }),
  gradientCommand('light', 'G'),
  gradientCommand('floor', 'Ctrl+G'),
  gradientCommand('ceiling', 'Shift+G'),
  ...heightCommands('floor', 'Ctrl+Alt'),
  ...heightCommands('ceiling', 'Shift'),
  lightCommand('Brighten', 'Ctrl+WheelUp', STEP),
  lightCommand('Darken', 'Ctrl+WheelDown', -STEP),
  turnCommand('Anticlockwise', 'Ctrl+Shift+WheelUp', TURN_DEGREES),
  turnCommand('Clockwise', 'Ctrl+Shift+WheelDown', -TURN_DEGREES),
  operationCommand({
    ...THINGS,
    id: 'face-pointer',
    title: 'Face the Pointer',
    keys: ['Shift+L'],
    verb: 'Turn',
    work: (edit, ids, { open: { cursor } }) => cursor.value && faceThings(edit, ids, cursor.value),
  }),
];
