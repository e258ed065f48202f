/** Checks for the shapes that reach us from outside this process: from the disk or the window. */
import * as z from 'zod';
import { KINDS, MAP_FORMATS } from '@shared/base/elements';
import type { GameKey } from '@shared/games/game';
import type { Journal } from '@shared/saving/journalFormat';

export const INDEX = z.number().int().nonnegative();
export const BYTES = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
export const NAMED_BYTES = z.array(z.object({ name: z.string(), data: BYTES }));

/** `gameFor` refuses the rest of a key if it is wrong. */
export const GAME_KEY = z.looseObject({
  id: z.string(),
  format: z.enum(MAP_FORMATS),
}) as z.ZodType<GameKey>;

export const PACKED_MAP = z.object({ name: z.string(), game: GAME_KEY, lumps: NAMED_BYTES });

const FIELDS = z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]));

export const MAP_EDITS = z.object({
  globals: FIELDS,
  changes: z.array(z.tuple([z.enum(KINDS), INDEX, FIELDS.nullable()])),
});

export const JOURNAL: z.ZodType<Journal> = z.object({
  name: z.string(),
  base: INDEX,
  baseFiles: z.array(z.object({ name: z.string(), size: INDEX })).optional(),
  lumps: z.array(z.union([INDEX, z.object({ name: z.string(), blob: INDEX })])).optional(),
  maps: z.array(
    z.object({
      position: INDEX,
      game: GAME_KEY,
      origin: z.array(z.object({ name: z.string(), blob: INDEX })),
      ...MAP_EDITS.shape,
    }),
  ),
});
