import type { Command, Scope } from './command';

export const SCOPE_TITLES: Readonly<Record<Scope, string>> = {
  app: 'Everywhere',
  map: 'Both views',
  '2d': '2D view',
  '3d': '3D view',
  lumps: 'Lump browser',
};

/** Where the user would look for a command: its menu, or else where its keys work. */
export function sectionOf(command: Command): string {
  return command.menu?.replaceAll('/', ' › ') ?? SCOPE_TITLES[command.scope ?? 'app'];
}
