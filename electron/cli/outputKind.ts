import { extname } from 'node:path';
import { InputError } from '@shared/base/errors';

/** Which of a command's formats `-o` asks for, by its extension. */
export function outputKind<Kind extends string>(path: string, kinds: readonly Kind[]): Kind {
  const kind = kinds.find((candidate) => extname(path).toLowerCase() === `.${candidate}`);
  if (kind) return kind;
  const endings = kinds.map((candidate) => `.${candidate}`).join(', ');
  throw new InputError(`the output's name must end in one of ${endings}`, { file: path });
}
