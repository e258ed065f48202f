import type { Edit } from '@shared/map/edit';
import { mapCommand, type Command } from '../../commands/command';
import type { OpenMap } from '../../workspace/openMap';
import { hasOperands } from '../targets';

type Declaration = Omit<Command<OpenMap>, 'run'>;

/** A command on the selected surfaces and things, or on what the pointer is over in 3D. */
export function surfaceCommand(declaration: Declaration, run: (map: OpenMap) => unknown): Command {
  const enabled = (map: OpenMap): boolean =>
    hasOperands(map) && (declaration.enabled?.(map) ?? true);
  return mapCommand({ scope: '3d', ...declaration, enabled, run });
}

/** The same, as one undo step. */
export function surfaceEdit(
  declaration: Declaration,
  label: string,
  work: (edit: Edit, map: OpenMap) => unknown,
): Command {
  return surfaceCommand(declaration, (map) => map.document.edit(label, (edit) => work(edit, map)));
}
