import { resolve } from 'node:path';

/** The files on a command line. When Electron runs our folder, that folder is among them. */
export function pathsAmong(argv: readonly string[], cwd: string, appPath: string): string[] {
  return argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .map((argument) => resolve(cwd, argument))
    .filter((path) => path !== appPath);
}
