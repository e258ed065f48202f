import { basename, resolve } from 'node:path';
import { InputError } from '@shared/base/errors';
import type { FileRef } from '@shared/bridge/bridge';

/**
 * `read`: look only. `edit`: also save an archive over it. `write`: the user picked it as the
 * place for some output, so anything may be written there.
 */
export type Access = 'read' | 'edit' | 'write';

const RANK: Readonly<Record<Access, number>> = { read: 0, edit: 1, write: 2 };

/** The paths that the user has chosen. The window can name no other. */
export class Handles {
  private readonly granted: { readonly path: string; readonly access: Access }[] = [];

  grant(path: string, access: Access): FileRef {
    const absolute = resolve(path);
    let handle = this.granted.findIndex((old) => old.path === absolute && old.access === access);
    if (handle < 0) handle = this.granted.push({ path: absolute, access }) - 1;
    return { handle, name: basename(absolute), path: absolute };
  }

  allows(handle: number, access: Access): boolean {
    const grant = this.granted[handle];
    return grant !== undefined && RANK[grant.access] >= RANK[access];
  }

  pathOf(handle: number, access: Access = 'read'): string {
    if (this.allows(handle, access)) return this.granted[handle].path;
    const file = this.granted[handle]?.path;
    throw new InputError(file ? 'it was not chosen for writing' : 'no such file was chosen', {
      file,
    });
  }
}
