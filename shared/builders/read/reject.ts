/** Reads any builder's REJECT: one bit for each ordered pair of sectors, lowest bit first. */

export function rejectSize(sectorCount: number): number {
  return Math.ceil(sectorCount ** 2 / 8);
}

/** Whether a monster in `looker` is told that it cannot see `target`. Missing bits read as 0. */
export function isRejected(
  reject: Uint8Array,
  sectorCount: number,
  looker: number,
  target: number,
): boolean {
  const bit = looker * sectorCount + target;
  return ((reject[Math.floor(bit / 8)] >> (bit % 8)) & 1) === 1;
}

/** Of all ordered pairs, from 0 to 1. */
export function rejectedShare(reject: Uint8Array, sectorCount: number): number {
  const size = Math.min(reject.length, rejectSize(sectorCount));
  let count = 0;
  for (let at = 0; at < size; at++) {
    const pairs = reject[at] - ((reject[at] >> 1) & 0x55);
    const nibbles = (pairs & 0x33) + ((pairs >> 2) & 0x33);
    count += (nibbles & 0x0f) + (nibbles >> 4);
  }
  return count && Math.min(count / sectorCount ** 2, 1);
}
