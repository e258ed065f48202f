import * as z from 'zod';
import type { JobInput, JobName } from '@shared/bridge/jobs';
import { NODE_CHOICES, QUALITIES, REJECT_CHOICES } from '@shared/builders/options';
import { GAME_KEY, INDEX, NAMED_BYTES, PACKED_MAP } from '../../files/schemas';
import { CHECK_REQUEST } from './checkSchema';
import { handler, type Handlers } from './handler';
import { PREVIEW_REQUEST } from './importSchema';

const BUILD_OPTIONS = z.object({
  nodes: z.enum(NODE_CHOICES).optional(),
  reject: z.enum(REJECT_CHOICES).optional(),
  quality: z.enum(QUALITIES).optional(),
  isHurried: z.boolean().optional(),
});

const INPUTS: { [N in JobName]: z.ZodType<JobInput<N>> } = {
  build: z.object({ map: PACKED_MAP, options: BUILD_OPTIONS }),
  check: CHECK_REQUEST,
  previewImport: PREVIEW_REQUEST,
  compare: z.object({ before: NAMED_BYTES.element, after: NAMED_BYTES.element }),
  convert: z.object({ map: PACKED_MAP, to: GAME_KEY }),
  heat: z.object({
    map: PACKED_MAP,
    request: z.object({
      spacing: INDEX.min(2).multipleOf(2),
      opensDoors: z.boolean(),
      share: INDEX,
      shares: INDEX.min(1),
    }),
  }),
  verify: PACKED_MAP,
};

export const jobHandlers = {
  runJob: handler(
    z.object({ id: INDEX, name: z.enum(Object.keys(INPUTS) as JobName[]), input: z.unknown() }),
    async ({ id, name, input }, services) => {
      const controller = new AbortController();
      services.runningJobs.set(id, controller);
      try {
        return await services.pool.run(name, INPUTS[name].parse(input), {
          signal: controller.signal,
          onProgress: (fraction) => services.send('jobProgress', { id, fraction }),
        });
      } finally {
        services.runningJobs.delete(id);
      }
    },
  ),
  cancelJob: handler(INDEX, (id, { runningJobs }) => runningJobs.get(id)?.abort()),
} satisfies Partial<Handlers>;
