import { isAbsolute, relative, resolve, sep } from 'node:path';
import { InputError } from '@shared/base/errors';

/** The path of `name` below `folder`. No name from an archive can lead anywhere else. */
export function pathWithin(folder: string, name: string): string {
  const path = resolve(folder, name);
  const below = relative(folder, path);
  if (!below || below.split(sep)[0] === '..' || isAbsolute(below) || name.includes('\0')) {
    throw new InputError(`"${name}" would lie outside the folder`, { file: folder });
  }
  return path;
}
