import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'vitest';
import { ROOT } from './paths';

/** Something that a suite needs from outside the repository. */
export interface Outside {
  readonly path: string;
  /** Why it cannot be used, if it cannot. */
  readonly absent?: string;
  /** CI installs the tools, so there a missing one is a failure. Reference data is optional. */
  readonly required: boolean;
}

function firstOf(name: string, candidates: string[], required: boolean): Outside {
  const path = candidates.find((candidate) => existsSync(candidate));
  return path ? { path, required } : { path: '', absent: `${name} was not found`, required };
}

/** A program on the PATH, or where Debian puts games. */
export function tool(name: string): Outside {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  return firstOf(
    name,
    folders.map((folder) => join(folder, name)),
    true,
  );
}

/** A file or folder in the reference material that may lie beside the repository. */
export function reference(path: string): Outside {
  return firstOf(`../shared/${path}`, [join(ROOT, '../shared', path)], false);
}

function iwad(name: string): Outside {
  const folders = [process.env.DOOMWADDIR ?? '', '/usr/share/games/doom', '/usr/share/doom'];
  return firstOf(
    name,
    folders.map((folder) => join(folder, name)),
    true,
  );
}

export const FREEDOOM1 = iwad('freedoom1.wad');
export const FREEDOOM2 = iwad('freedoom2.wad');
export const CORPUS = reference('corpus');
export const JUDGE = reference('tools/judge-nodes.mjs');

/** A suite that runs only with all that it needs, and otherwise says why it did not. */
export function describeWith(needs: Outside[], title: string, suite: () => void) {
  const missing = needs.filter((need) => need.absent);
  if (missing.length === 0) return describe(title, suite);
  const reason = missing.map((need) => need.absent).join('; ');
  const isFailure = process.env.CI === 'true' && missing.some((need) => need.required);
  return it(title, (test) => {
    if (isFailure) throw new Error(reason);
    console.warn(`Skipped "${title}": ${reason}`);
    test.skip(reason);
  });
}
