import type { Point } from '@shared/base/elements';
import { makeSector, regionAt } from '@shared/edit/sectors';
import type { Editor } from '../editor';
import { STROKE_INK } from '../paint/measures';
import type { Painter } from '../painter';
import type { Button, Hints, Pointer, Tool } from './tool';

/** Shows the space that lines enclose under the pointer, and makes it a sector on a click. */
export class MakeSectorTool implements Tool {
  readonly title = 'Make sector';
  readonly options = [];
  readonly cursor = 'cell';
  private loops: (readonly Point[])[] = [];

  constructor(private readonly editor: Editor) {}

  hints(): Hints {
    return [
      ['Click', this.loops.length > 0 ? 'make this a sector' : 'nothing encloses this spot'],
      ['Right click', 'done'],
    ];
  }

  hover(pointer: Pointer | undefined): void {
    this.loops = pointer ? regionAt(this.editor.map, pointer.at).map((loop) => loop.points) : [];
  }

  click({ at }: Pointer, button: Button): void {
    if (button === 'right') this.editor.putToolDown();
    if (button !== 'left') return;
    const id = this.editor.map.edit('Make sector', (edit) => makeSector(edit, at));
    this.editor.selectInPassing([{ kind: 'sector', id }]);
  }

  paint(painter: Painter): void {
    painter.fill(this.loops, { ...STROKE_INK, alpha: 0.2 });
    for (const loop of this.loops) painter.outline(loop, { ...STROKE_INK, width: 2.4 });
  }
}
