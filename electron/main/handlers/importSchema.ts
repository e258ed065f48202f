import * as z from 'zod';
import { ROLES } from '@shared/exchange/plan/styles';
import type { PreviewRequest } from '@shared/exchange/preview';
import { GAME_KEY, INDEX, NAMED_BYTES, PACKED_MAP } from '../../files/schemas';

const LENGTH = z.number().nonnegative().optional();
const POSITIVE = z.number().positive().optional();

const STYLE = z
  .object({
    role: z.enum(ROLES),
    sectorFields: z.record(z.string(), z.union([z.number(), z.string()])),
    wallTexture: z.string(),
    thing: z.number(),
    sector: z.number(),
  })
  .partial();

export const PREVIEW_REQUEST: z.ZodType<PreviewRequest> = z.object({
  file: NAMED_BYTES.element,
  mapName: z.string(),
  game: GAME_KEY,
  into: z.object({ map: PACKED_MAP, sectors: z.array(INDEX) }).optional(),
  options: z.object({
    scale: POSITIVE,
    tolerance: POSITIVE,
    gap: LENGTH,
    wallThickness: LENGTH,
    roles: z.record(z.string(), z.enum(ROLES)).optional(),
    mapping: z.array(z.object({ pattern: z.string(), style: STYLE })).optional(),
    height: LENGTH,
    error: LENGTH,
    linedefs: POSITIVE,
    surface: z.enum(['floor', 'ceiling']).optional(),
  }),
});
