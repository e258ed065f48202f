import * as z from 'zod';
import type { RequestName, RequestOutput } from '@shared/bridge/bridge';
import type { Services } from '../services';

export interface Handler<Output> {
  readonly run: (input: unknown, services: Services) => Output | Promise<Output>;
}

export type Handlers = { [N in RequestName]: Handler<RequestOutput<N>> };

export const NO_INPUT = z.undefined();

/** Pairs an answer with the check on its input, so that one cannot be had without the other. */
export function handler<Input, Output>(
  schema: z.ZodType<Input>,
  answer: (input: Input, services: Services) => Output | Promise<Output>,
): Handler<Output> {
  return {
    run(input, services) {
      const parsed = schema.safeParse(input);
      if (!parsed.success) throw new Error(`Invalid request: ${z.prettifyError(parsed.error)}`);
      return answer(parsed.data, services);
    },
  };
}
