import { shallowRef } from 'vue';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';

/** A line that the text viewer should go to, once it shows this lump. */
export const wantedLine = shallowRef<{ lumpId: number; line: number }>();

export function showLine(open: OpenArchive, lumpId: number, line: number): void {
  wantedLine.value = { lumpId, line };
  useWorkspace().showLump(open, lumpId, { preview: true });
}
