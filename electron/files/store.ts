import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { ZodType } from 'zod';
import { messageOf } from '@shared/base/errors';
import { decodeText } from '@shared/base/text';
import { replaceTextSync } from './write';

export interface StoredFormat<T> {
  readonly version: number;
  readonly schema: ZodType<T>;
}

/** Reads JSON of ours, which always says which version of its format it is in. */
export function readVersioned<T>(path: string, format: StoredFormat<T>): T {
  const { version, ...value } = JSON.parse(decodeText(readFileSync(path)).text);
  if (version > format.version) throw new Error('a newer Wadwright wrote it');
  if (version !== format.version) throw new Error('it has no format version that we know');
  const parsed = format.schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new Error(`"${parsed.error.issues[0].path.join('.')}" has a wrong value`);
}

export function versionedJson<T>(format: StoredFormat<T>, value: T): string {
  return `${JSON.stringify({ version: format.version, ...value }, undefined, 2)}\n`;
}

/** Moves something unreadable out of the way, and returns the notice for the user. */
export function setAside(path: string, cause: unknown): string {
  const aside = `${path}.damaged-${Date.now()}`;
  const fault = `${basename(path)} could not be read (${messageOf(cause)})`;
  try {
    renameSync(path, aside);
    return `${fault}. It was set aside as ${aside}.`;
  } catch {
    return `${fault}, nor set aside.`;
  }
}

/** One small JSON file of settings, held in memory and written on every change. */
export class Store<T extends object> {
  value: T;
  /** Set if the file was damaged. */
  readonly notice: string | undefined;

  constructor(
    private readonly path: string,
    private readonly format: StoredFormat<T>,
  ) {
    this.value = format.schema.parse({});
    try {
      if (existsSync(path)) this.value = readVersioned(path, format);
    } catch (error) {
      this.notice = setAside(path, error);
    }
  }

  update(changes: Partial<T>): void {
    this.value = { ...this.value, ...changes };
    mkdirSync(dirname(this.path), { recursive: true });
    replaceTextSync(this.path, versionedJson(this.format, this.value));
  }
}
