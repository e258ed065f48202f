import type { PackedError } from '@shared/base/errors';
import type { Selected } from '@shared/edit/script/scriptMap';

export interface ScriptRequest {
  readonly name: string;
  readonly source: string;
  readonly snapshot: string;
  readonly selected: Selected;
}

export type ScriptReply = { readonly log: readonly string[] } & (
  { readonly changes: string } | { readonly error: PackedError }
);
