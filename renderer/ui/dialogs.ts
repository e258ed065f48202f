import { shallowReactive, type Component } from 'vue';

export interface OpenDialog {
  readonly id: number;
  readonly component: Component;
  readonly props: Record<string, unknown>;
  close(result?: unknown): void;
}

export const dialogs = shallowReactive<OpenDialog[]>([]);
let lastId = 0;

/**
 * Shows a component whose root is a DialogFrame, and resolves with what it emits as `close`:
 * undefined if the user cancelled. Pass `import('./Some.vue')` to load it only when needed.
 */
export async function showDialog<Result = void>(
  source: Component | Promise<{ default: Component }>,
  props: Record<string, unknown> = {},
): Promise<Result | undefined> {
  const component = source instanceof Promise ? (await source).default : source;
  return new Promise((resolve) => {
    const dialog: OpenDialog = {
      id: ++lastId,
      component,
      props,
      close(result) {
        if (dialogs.includes(dialog)) dialogs.splice(dialogs.indexOf(dialog), 1);
        resolve(result as Result | undefined);
      },
    };
    dialogs.push(dialog);
  });
}
