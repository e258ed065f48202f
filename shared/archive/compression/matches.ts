export interface Match {
  readonly distance: number;
  readonly length: number;
}

export interface MatchRules {
  readonly maxLength: number;
  readonly maxDistance: number;
  /** Whether a copy may run on into the bytes that it is itself producing. */
  readonly overlaps: boolean;
}

const MIN_LENGTH = 3;
const CANDIDATES = 64;

/** Returns a search for the longest earlier copy of the bytes at a position. Positions must rise. */
export function matchFinder(
  data: Uint8Array,
  rules: MatchRules,
): (at: number) => Match | undefined {
  const newest = new Int32Array(1 << 16).fill(-1);
  const older = new Int32Array(data.length);
  const hashAt = (at: number): number =>
    Math.imul(data[at] | (data[at + 1] << 8) | (data[at + 2] << 16), 0x9e3779b1) >>> 16;
  let indexed = 0;

  return (at) => {
    for (; indexed < at; indexed++) {
      const hash = hashAt(indexed);
      older[indexed] = newest[hash];
      newest[hash] = indexed;
    }
    let best: Match | undefined;
    let from = newest[hashAt(at)];
    for (let tries = 0; from >= 0 && tries < CANDIDATES; tries++, from = older[from]) {
      const distance = at - from;
      if (distance > rules.maxDistance) break;
      const most = Math.min(
        rules.maxLength,
        data.length - at,
        rules.overlaps ? Infinity : distance,
      );
      let length = 0;
      while (length < most && data[from + length] === data[at + length]) length++;
      if (length >= MIN_LENGTH && length > (best?.length ?? 0)) best = { distance, length };
      if (length === rules.maxLength) break;
    }
    return best;
  };
}
