import * as z from 'zod';
import type { JobInput, JobName } from '@shared/bridge/jobs';
import { NODE_CHOICES, QUALITIES, REJECT_CHOICES } from '@shared/builders/options';
import { GAME_KEY, INDEX, NAMED_BYTES, PACKED_MAP } from '../../files/schemas';
import { CHECK_REQUEST } from './checkSchema';
import { PREVIEW_REQUEST } from './importSchema';

const BUILD_OPTIONS = z.object({
  nodes: z.enum(NODE_CHOICES).optional(),
  reject: z.enum(REJECT_CHOICES).optional(),
  quality: z.enum(QUALITIES).optional(),
  isHurried: z.boolean().optional(),
});

export const JOB_INPUTS: { [N in JobName]: z.ZodType<JobInput<N>> } = {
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

export const JOB_NAME = z.enum(Object.keys(JOB_INPUTS) as JobName[]);
