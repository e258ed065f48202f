import type { Archive } from '../../archive/archive';
import type { BaseGame } from '../game';

/** Each game's main data file, by its usual names in lower case, the most fitting first. */
export const IWAD_NAMES: Readonly<Record<BaseGame, readonly string[]>> = {
  doom: ['doom.wad', 'doomu.wad', 'freedoom1.wad', 'doom1.wad'],
  doom2: ['doom2.wad', 'freedoom2.wad', 'plutonia.wad', 'tnt.wad', 'freedm.wad'],
  heretic: ['heretic.wad', 'blasphem.wad', 'blasphemer.wad', 'heretic1.wad'],
  hexen: ['hexen.wad'],
  strife: ['strife1.wad'],
  srb2: ['srb2.pk3'],
  ringracers: ['textures_general.pk3'],
  psx: ['psxdoom.wad'],
  doom64: ['doom64.wad'],
};

export function isIwadName(fileName: string): boolean {
  return Object.values(IWAD_NAMES).some((names) => names.includes(fileName.toLowerCase()));
}

/** The best of `files` for a game's maps. */
export function iwadFor<F extends { readonly name: string }>(
  base: BaseGame,
  files: readonly F[],
): F | undefined {
  return IWAD_NAMES[base].flatMap((name) =>
    files.filter((file) => file.name.toLowerCase() === name),
  )[0];
}

/** Whether a stack of archives already has a game's main data under it. */
export function hasIwad(stack: readonly Archive[]): boolean {
  return stack.some((archive) => archive.container === 'iwad' || isIwadName(archive.name));
}
