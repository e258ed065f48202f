import type { Progress } from '@shared/checks/progress/progress';
import { stepsOf } from '@shared/checks/report/steps';
import { cssOf } from '../map2d/colours';
import type { Overlay } from '../map2d/overlay';
import { spacedOut } from '../map2d/paint/labels';
import type { Painter } from '../map2d/painter';

export const STEP_COLOURS = {
  key: 'map-thing-key',
  switch: 'note',
  boss: 'map-thing-monster',
  exit: 'success',
};

const AREA_ALPHA = 0.3;
const LABEL_OFFSET = { x: 0, y: -17 };

/** The floor that a player can reach, and the steps in an order in which they can be done. */
export function routeOverlay(route: Progress): Overlay {
  const shape = shapeOf(route.area ?? []);
  const steps = stepsOf(route);
  return {
    paint(painter) {
      paintArea(painter, shape);
      const places = steps.map(({ at }) => at);
      painter.path(places, { colour: 'text', alpha: 0.5, dashed: true });
      const labelled = new Set(spacedOut(steps, painter.viewport.scale));
      steps.forEach((step, index) => {
        const { kind, title, at } = step;
        if (!painter.viewport.shows(at)) return;
        const colour = STEP_COLOURS[kind];
        painter.dot(at, 6, { colour: 'map-background' });
        painter.dot(at, 4.5, { colour });
        // A switch's title is long, and there may be dozens of them.
        const label = kind === 'switch' ? `${index + 1}` : `${index + 1} ${title}`;
        if (labelled.has(step)) painter.label(at, label, colour, LABEL_OFFSET);
      });
    },
  };
}

/** In map coordinates, so that it is traced once and not on every repaint. */
function shapeOf(corners: ArrayLike<number>): Path2D {
  const shape = new Path2D();
  for (let i = 0; i < corners.length; i += 6) {
    shape.moveTo(corners[i], corners[i + 1]);
    shape.lineTo(corners[i + 2], corners[i + 3]);
    shape.lineTo(corners[i + 4], corners[i + 5]);
  }
  return shape;
}

function paintArea({ context, viewport }: Painter, shape: Path2D): void {
  const origin = viewport.toScreen({ x: 0, y: 0 });
  context.save();
  context.transform(viewport.scale, 0, 0, -viewport.scale, origin.x, origin.y);
  context.fillStyle = cssOf('success');
  context.globalAlpha = AREA_ALPHA;
  context.fill(shape);
  context.restore();
}
