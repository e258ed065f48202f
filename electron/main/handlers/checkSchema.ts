import * as z from 'zod';
import type { CheckRequest } from '@shared/checks/report/mapReport';
import { MAP_EDITS, PACKED_MAP } from '../../files/schemas';
import { keptOrigin } from './keptOrigin';

const NAMES = z.array(z.string());
const BROKEN_TEXTURE = z.object({
  name: z.string(),
  patch: z.string(),
  isDamaged: z.boolean(),
  stopsGame: z.boolean(),
});
const TEXTURE_FACTS = z.looseObject({
  width: z.number(),
  height: z.number(),
  isBlank: z.boolean(),
  hasHoles: z.boolean(),
  hasLayers: z.boolean(),
});

const AS_SENT = z.object({
  map: PACKED_MAP,
  originKey: z.string().optional(),
  edits: MAP_EDITS.optional(),
  stored: PACKED_MAP.optional(),
  assets: z.looseObject({
    iwad: z.enum(['none', 'found', 'chosen']),
    textures: z.record(z.string(), TEXTURE_FACTS.optional()),
    flats: NAMES,
    brokenTextures: z.array(BROKEN_TEXTURE),
    ruleChangers: NAMES,
    modThings: z.record(z.string(), z.looseObject({}).optional()),
  }),
  also: NAMES.optional(),
  ignore: NAMES.optional(),
  limits: z.object({ isInIwad: z.boolean() }).optional(),
  wantsRoutes: z.boolean().optional(),
  wantsSheet: z.boolean().optional(),
});

export const CHECK_REQUEST: z.ZodType<CheckRequest> = AS_SENT.transform(
  ({ originKey, ...request }) =>
    originKey ? { ...request, map: keptOrigin(originKey, request.map) } : request,
);
