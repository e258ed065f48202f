/**
 * Decoded pictures, kept by what they were made from. So they outlive any one `Resources`, and
 * an edit to an archive costs only the pictures that it touches.
 */
import type { Archive } from '../../archive/archive';
import type { LumpType } from '../../archive/lumpTypes';
import { BoundedCache } from '../../base/cache';
import { bytesHeldBy, type Picture } from '../picture';
import { decodePicture } from '../pictures/formats';

const BUDGET_BYTES = 128 * 1024 * 1024;

interface Decoded {
  readonly inputs: readonly unknown[];
  readonly picture: Picture;
}

const cache = new BoundedCache<object, Decoded>(BUDGET_BYTES, ({ picture }) =>
  bytesHeldBy(picture),
);

/** The picture kept under `key`, if it was made from the very same inputs. */
export function cachedPicture(
  key: object,
  inputs: readonly unknown[],
  make: () => Picture,
): Picture {
  const kept = cache.get(key);
  const isFresh =
    kept?.inputs.length === inputs.length && kept.inputs.every((input, i) => input === inputs[i]);
  if (kept && isFresh) return kept.picture;
  const picture = make();
  cache.set(key, { inputs, picture });
  return picture;
}

/** Throws an InputError if the lump is not a sound picture of this type. */
export function pictureAt({ lumps }: Archive, index: number, type: LumpType): Picture {
  const lump = lumps[index];
  return cachedPicture(lump, [type], () =>
    decodePicture(lump.read(), type, (placesBack) => lumps[index - placesBack]?.read()),
  );
}
