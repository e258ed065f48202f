/** What a dialog needs to know of importing, apart from the importers, which are slow to load. */
import { hasSignature, type NamedBytes } from '../base/bytes';

/** In map units. */
export const PLAN_DEFAULTS = { tolerance: 1, gap: 8, wallThickness: 24 };
export const TERRAIN_DEFAULTS = { error: 4, linedefs: 20_000 };

export function isTerrainFile({ name, data }: NamedBytes): boolean {
  return hasSignature(data, '\x89PNG') || /\.(png|obj)$/i.test(name);
}
