import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Journals } from '../../electron/files/journals';
import { scratchFile, scratchFolder } from '../support/scratch';

it('sets a damaged journal aside and still offers the others', async () => {
  const folder = scratchFolder();
  const [sound, damaged] = [crypto.randomUUID(), crypto.randomUUID()];
  const journal = { name: 'a.wad', base: 1, maps: [] };
  await new Journals(folder).write(sound, '/maps/a.wad', journal, [
    { id: 1, data: Uint8Array.of(7) },
  ]);
  scratchFile(join(damaged, 'journal.json'), '{"version": 1', folder);
  const journals = new Journals(folder);
  const { found, notices } = await journals.leftovers();
  expect(found).toMatchObject([{ id: sound, name: 'a.wad', path: '/maps/a.wad' }]);
  expect(notices).toEqual([expect.stringContaining('set aside')]);
  expect(await journals.read(sound)).toEqual({
    journal,
    blobs: [{ id: 1, data: Uint8Array.of(7) }],
  });
});
