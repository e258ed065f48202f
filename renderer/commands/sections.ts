import { MENU_BAR } from '@shared/bridge/menu';
import type { Bindable, Scope } from './command';

const DEFAULT_GROUP = 50;

export function groupOf(command: Bindable): number {
  return command.group ?? DEFAULT_GROUP;
}

/** As the menu bar has them, with a submenu's commands together and those of no menu last. */
export function inMenuOrder(commands: readonly Bindable[]): Bindable[] {
  const placeOf = ({ menu }: Bindable): number =>
    menu ? MENU_BAR.indexOf(menu.split('/')[0]) : MENU_BAR.length;
  return commands.toSorted(
    (a, b) =>
      placeOf(a) - placeOf(b) ||
      (a.menu ?? '').localeCompare(b.menu ?? '') ||
      groupOf(a) - groupOf(b),
  );
}

export const SCOPE_TITLES: Readonly<Record<Scope, string>> = {
  app: 'Everywhere',
  map: 'Both views',
  '2d': '2D view',
  '3d': '3D view',
  lumps: 'Lump browser',
};

/** Where the user would look for a command: its menu, or else where its keys work. */
export function sectionOf(command: Bindable): string {
  return command.menu?.replaceAll('/', ' › ') ?? SCOPE_TITLES[command.scope ?? 'app'];
}
