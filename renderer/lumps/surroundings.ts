import { computed, type ComputedRef } from 'vue';
import type { Archive } from '@shared/archive/archive';
import { identifyLumps } from '@shared/archive/identify';
import type { Picture } from '@shared/assets/picture';
import { isDecodable } from '@shared/assets/pictures/formats';
import type { Resources } from '@shared/assets/resources';
import { pictureAt } from '@shared/assets/stack/decoded';
import type { Box, ElementRef } from '@shared/base/elements';
import { unlessFaulty } from '@shared/base/errors';
import { remembered } from '@shared/base/remembered';
import type { OpenArchive } from '../workspace/openArchive';
import type { OpenMap } from '../workspace/openMap';

const stacks = new WeakMap<OpenArchive, ComputedRef<Resources>>();

const lowerStacks = new WeakMap<OpenArchive, ComputedRef<Archive[]>>();

/** An archive's resources, without detecting its game again for every row that asks. */
export function resourcesOf(open: OpenArchive): Resources {
  return remembered(stacks, open, () => computed(() => open.resources)).value;
}

/** The IWAD and texture packs that lie under an archive. */
export function archivesUnder(open: OpenArchive): Archive[] {
  return remembered(lowerStacks, open, () => computed(() => open.archivesUnder)).value;
}

/** Nothing for a lump that is no picture, or a damaged one. */
export function thumbnailOf(archive: Archive, index: number): Picture | undefined {
  const type = identifyLumps(archive)(index);
  return isDecodable(type) ? unlessFaulty(() => pictureAt(archive, index, type)) : undefined;
}

/** For a map whose tab has only just come to the front: its views must first be laid out. */
export async function revealSoon(
  map: OpenMap,
  elements: readonly ElementRef[],
  box?: Box,
): Promise<void> {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  map.reveal(elements);
  if (box) map.reveals.tell({ box });
}
