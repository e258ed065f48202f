/** One animation frame for both views, so that Vue updates the page once after them all. */
let due = new Set<() => void>();
let running = new Set<() => void>();
let isRequested = false;

function runFrame(): void {
  [running, due] = [due, new Set()];
  for (const work of running) {
    running.delete(work);
    try {
      work();
    } catch (error) {
      globalThis.reportError(error);
    }
  }
  isRequested = due.size > 0;
  if (isRequested) requestAnimationFrame(runFrame);
}

/** Asking again for the same work before it has run costs nothing. */
export function onNextFrame(work: () => void): void {
  if (!running.has(work)) due.add(work);
  if (!isRequested) requestAnimationFrame(runFrame);
  isRequested = true;
}

export function cancelOnNextFrame(work: () => void): void {
  due.delete(work);
  running.delete(work);
}
