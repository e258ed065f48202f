import { ref, shallowReactive, type Ref } from 'vue';

export interface Task {
  readonly title: string;
  /** From 0 to 1, or undefined while it is not known. */
  readonly fraction: Ref<number | undefined>;
  cancel(): void;
}

export interface TaskControl {
  readonly signal: AbortSignal;
  readonly onProgress: (fraction: number) => void;
}

/** Quicker work would only flicker. */
const SHOW_AFTER_MS = 300;

export const tasks = shallowReactive<Task[]>([]);

/** Shows slow work in the status bar with a Cancel button. `control` can go straight to `runJob`. */
export async function withProgress<T>(
  title: string,
  work: (control: TaskControl) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const task: Task = { title, fraction: ref(), cancel: () => controller.abort() };
  const timer = setTimeout(() => tasks.push(task), SHOW_AFTER_MS);
  try {
    return await work({
      signal: controller.signal,
      onProgress: (fraction) => (task.fraction.value = fraction),
    });
  } finally {
    clearTimeout(timer);
    if (tasks.includes(task)) tasks.splice(tasks.indexOf(task), 1);
  }
}
