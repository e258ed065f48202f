export interface Drag {
  /** How far the pointer is from where it was pressed, in CSS pixels. */
  move(dx: number, dy: number): void;
  end?(isCancelled: boolean): void;
}

/** Follows a pointer that has just been pressed, until it is released or Escape cancels. */
export function follow(press: PointerEvent, drag: Drag): void {
  const stop = new AbortController();
  const options = { signal: stop.signal, capture: true };
  const end = (isCancelled: boolean): void => {
    stop.abort();
    drag.end?.(isCancelled);
  };
  window.addEventListener(
    'pointermove',
    (event) => drag.move(event.clientX - press.clientX, event.clientY - press.clientY),
    options,
  );
  window.addEventListener('pointerup', () => end(false), options);
  window.addEventListener('pointercancel', () => end(true), options);
  window.addEventListener('keydown', (event) => event.key === 'Escape' && end(true), options);
}

const ARROWS: Record<string, readonly [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The step that an arrow key asks for, with y down: one pixel, or eight with Shift. */
export function nudgeOf(event: KeyboardEvent): [number, number] | undefined {
  const step = ARROWS[event.key];
  if (!step) return undefined;
  event.preventDefault();
  const pixels = event.shiftKey ? 8 : 1;
  return [step[0] * pixels, step[1] * pixels];
}
