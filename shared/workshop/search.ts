import type { Archive } from '../archive/archive';
import { identifyLumps } from '../archive/identify';
import { decodeText } from '../base/text';

export interface TextMatch {
  /** From 1. */
  readonly line: number;
  readonly excerpt: string;
}

const EXCERPT_LEAD = 24;
const EXCERPT_LENGTH = 120;

/** The lines of a lump that hold `wanted` in any case, up to `most`. None if it is not text. */
export function searchLump(
  archive: Archive,
  index: number,
  wanted: string,
  most: number,
): TextMatch[] {
  const type = identifyLumps(archive)(index);
  if (wanted === '' || (type !== 'text' && type !== 'textmap')) return [];
  const folded = wanted.toLowerCase();
  const { text } = decodeText(archive.lumps[index].read());
  if (!text.toLowerCase().includes(folded)) return [];
  const matches: TextMatch[] = [];
  for (const [number, line] of text.split(/\r\n?|\n/).entries()) {
    const at = line.toLowerCase().indexOf(folded);
    if (at < 0) continue;
    const start = Math.max(0, at - EXCERPT_LEAD);
    const excerpt = line.slice(start, start + EXCERPT_LENGTH).trim();
    if (matches.push({ line: number + 1, excerpt }) >= most) break;
  }
  return matches;
}
