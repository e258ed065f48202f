import { shallowRef, type Component } from 'vue';

export type MenuItem =
  | 'separator'
  | {
      readonly label: string;
      readonly icon?: Component;
      readonly keys?: string;
      readonly disabled?: boolean;
      readonly checked?: boolean;
      run(): unknown;
    };

export const openMenu = shallowRef<{ x: number; y: number; items: readonly MenuItem[] }>();

/** Opens a menu at the pointer, or below the button for a left click. */
export function showMenu(event: MouseEvent, items: readonly MenuItem[]): void {
  event.preventDefault();
  const { currentTarget } = event;
  const button =
    event.type === 'click' && currentTarget instanceof Element
      ? currentTarget.getBoundingClientRect()
      : undefined;
  openMenu.value = { x: button?.left ?? event.clientX, y: button?.bottom ?? event.clientY, items };
}
