import { InputError, messageOf } from '@shared/base/errors';
import { printMessage } from './output';

export const EXIT_BAD_INPUT = 2;

export function fail(error: unknown): never {
  const prefix = error instanceof InputError ? 'wadwright' : 'wadwright: internal error';
  printMessage(`${prefix}: ${messageOf(error)}`);
  if (process.env.WADWRIGHT_DEBUG) console.error(error);
  process.exit(EXIT_BAD_INPUT);
}
