import { renameSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sameBytes } from '@shared/base/bytes';
import { PIECE_BYTES } from '@shared/bridge/parcels';
import { Offers } from '../../electron/files/offers';
import { scratchFolder } from '../support/scratch';

const BYTES = Uint8Array.from({ length: PIECE_BYTES * 5 + 7 }, (_, i) => i % 251);

async function offered() {
  const path = join(scratchFolder(), 'big.wad');
  writeFileSync(path, BYTES);
  const offers = new Offers();
  return { path, offers, ...(await offers.open(path)) };
}

describe('a file that is read in pieces', () => {
  it('comes whole though another program replaces it meanwhile', async () => {
    const { path, offers, id, size } = await offered();
    writeFileSync(`${path}.new`, new Uint8Array(size));
    renameSync(`${path}.new`, path);
    const joined = new Uint8Array(size);
    for (let index = 0; index < 6; index++)
      joined.set(await offers.piece(id, index), index * PIECE_BYTES);
    offers.clear();
    expect(sameBytes(joined, BYTES)).toBe(true);
    expect(() => offers.piece(id, 0)).toThrow('No such file');
  });

  it('is refused if it is cut short meanwhile', async () => {
    const { path, offers, id } = await offered();
    truncateSync(path, PIECE_BYTES + 1);
    await expect(offers.piece(id, 1)).rejects.toThrow(/big\.wad.*cut it short/);
    offers.clear();
  });
});
