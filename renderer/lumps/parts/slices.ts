import type { TaskControl } from '../../ui/tasks';

const SLICE_MS = 8;

/** Works through a long list in pieces short enough for the window to stay live. */
export async function inSlices(
  count: number,
  work: (index: number) => void,
  { signal, onProgress }: TaskControl,
): Promise<void> {
  for (let index = 0; index < count;) {
    signal.throwIfAborted();
    const until = performance.now() + SLICE_MS;
    do work(index++);
    while (index < count && performance.now() < until);
    onProgress(index / count);
    if (index < count) await new Promise((resolve) => setTimeout(resolve));
  }
}
