import { rehearseDrawing } from '@shared/edit/rehearsal';
import type { Game } from '@shared/games/game';

const LONGEST_TURN_MS = 8;

let isStarted = false;

/** While the first stroke is being laid out, so that it is stitched as quickly as later ones. */
export function warmUpDrawing(game: Game): void {
  if (isStarted) return;
  isStarted = true;
  const strokes = rehearseDrawing(game);
  const goOn = (deadline: IdleDeadline): void => {
    const untilMs = performance.now() + Math.min(deadline.timeRemaining(), LONGEST_TURN_MS);
    while (performance.now() < untilMs) if (strokes.next().done) return;
    requestIdleCallback(goOn);
  };
  requestIdleCallback(goOn);
}
