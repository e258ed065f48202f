import { BACK, counted, type ElementRef } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { makeDoor } from '@shared/edit/door';
import { curveLines } from '@shared/edit/linedefs';
import { buildStairs } from '@shared/edit/stairs';
import { stockTexture } from '@shared/edit/walls';
import { DOOR_LOOKS, doorKinds } from '@shared/games/rules/doors';
import type { Edit } from '@shared/map/edit';
import { ref } from 'vue';
import type { Editor } from '../editor';
import { settings } from '../settings';
import type { Button, Hints, Pointer, Tool, ToolOption } from './tool';

interface Recipe {
  readonly title: string;
  /** Names the undo step. */
  readonly label: string;
  readonly options: readonly ToolOption[];
  work(edit: Edit): void;
}

/** Shows an operation's real result in both views while its options are tuned. */
class PreviewTool implements Tool {
  readonly title;
  readonly options;
  private readonly edit: Edit;
  private readonly selected: ElementRef[];
  private isAccepted = false;

  constructor(
    private readonly editor: Editor,
    private readonly recipe: Recipe,
  ) {
    this.title = recipe.title;
    this.options = recipe.options;
    this.selected = editor.selection.snapshot();
    this.edit = editor.map.begin(recipe.label);
  }

  hints(): Hints {
    return [
      ['Enter or right click', 'accept'],
      ['Esc', 'cancel'],
    ];
  }

  click(_: Pointer, button: Button): void {
    if (button === 'right') this.accept();
  }

  /** Options that do not work leave the map as it was, not half changed. */
  refresh(): void {
    this.edit.rewind();
    try {
      this.recipe.work(this.edit);
    } catch (error) {
      this.edit.rewind();
      throw error;
    } finally {
      this.edit.publish();
    }
  }

  accept(): void {
    this.refresh();
    this.edit.commit();
    this.isAccepted = true;
    this.editor.putToolDown();
  }

  close(): void {
    this.edit.rollback();
    this.editor.selection.setElements(this.isAccepted ? [] : this.selected);
  }
}

export function doorTool(editor: Editor, sectorIds: readonly number[]): Tool {
  const { game } = editor.map;
  const choices = doorKinds(game).map((kind) => kind.title);
  if (choices.length === 0) throw new InputError(`${game.title} has no doors`);
  const key = ref(choices[0]);
  const face = ref(DOOR_LOOKS[game.base]?.face ?? stockTexture(editor.map));
  const track = ref(DOOR_LOOKS[game.base]?.track ?? stockTexture(editor.map));
  return new PreviewTool(editor, {
    title: 'Door',
    label: 'Make door',
    options: [
      { kind: 'choice', label: 'Lock', value: key, choices },
      { kind: 'texture', label: 'Face', value: face },
      { kind: 'texture', label: 'Track', value: track },
    ],
    work(edit) {
      const looks = { key: key.value, face: face.value, track: track.value };
      edit.label = `Make ${counted(makeDoor(edit, sectorIds, looks).length, 'door')}`;
    },
  });
}

export function stairsTool(editor: Editor, lineIds: readonly number[]): Tool {
  const { stairSteps, stairDepth, stairRise, stairsMoveCeiling } = settings;
  const isBehind = ref(false);
  const otherSide = { kind: 'flag', label: 'Other side', value: isBehind } as const;
  const hasTwoSides = lineIds.some((id) => editor.map.sidedefOf(id, BACK));
  return new PreviewTool(editor, {
    title: 'Stairs',
    label: 'Build stairs',
    options: [
      { kind: 'number', label: 'Steps', value: stairSteps },
      { kind: 'number', label: 'Depth', value: stairDepth, step: 4 },
      { kind: 'number', label: 'Rise', value: stairRise, step: 4 },
      { kind: 'flag', label: 'Ceiling follows', value: stairsMoveCeiling },
      ...(hasTwoSides ? [otherSide] : []),
    ],
    work: (edit) =>
      buildStairs(edit, lineIds, {
        steps: stairSteps.value,
        depth: stairDepth.value,
        rise: stairRise.value,
        movesCeiling: stairsMoveCeiling.value,
        isBehind: isBehind.value,
      }),
  });
}

export function curveLinesTool(editor: Editor, lineIds: readonly number[]): Tool {
  const { arcPieces, arcDegrees } = settings;
  return new PreviewTool(editor, {
    title: 'Curve linedefs',
    label: `Curve ${counted(lineIds.length, 'linedef')}`,
    options: [
      { kind: 'number', label: 'Pieces', value: arcPieces },
      { kind: 'number', label: 'Angle', value: arcDegrees, step: 15 },
      { kind: 'action', label: 'Other side', run: () => (arcDegrees.value = -arcDegrees.value) },
    ],
    work: (edit) =>
      curveLines(edit, lineIds, { pieces: arcPieces.value, angleDegrees: arcDegrees.value }),
  });
}
