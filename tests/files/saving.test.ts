import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { encodeText } from '@shared/base/text';
import { ArchiveFile, SETTLE_MS } from '../../electron/files/archiveFile';
import { Backups } from '../../electron/files/backups';
import { listFolder, readFileWithinLimit } from '../../electron/files/read';
import { writeFileSafely } from '../../electron/files/write';
import { writeFolderSafely } from '../../electron/files/writeFolder';
import { scratchFile, scratchFolder } from '../support/scratch';

const text = (path: string) => fs.readFileSync(path, 'utf8');
const content = (words: string) => ({ bytes: encodeText(words) });
const file = (name: string, words: string) => ({ name, data: encodeText(words) });

async function opened(path: string) {
  const backups = new Backups(scratchFolder());
  const onChanged = vi.fn();
  const archive = new ArchiveFile(path, backups, onChanged);
  onTestFinished(() => archive.close());
  await archive.readWith(readFileWithinLimit);
  archive.adoptReading();
  return { archive, backups, onChanged };
}

const existing = (words = 'old') => scratchFile('map.wad', words);

describe('writing a file', () => {
  it('follows a link and keeps the permissions', async () => {
    const path = existing();
    fs.chmodSync(path, 0o640);
    const link = join(scratchFolder(), 'link.wad');
    fs.symlinkSync(path, link);
    await writeFileSafely(link, 'new');
    expect([text(path), fs.statSync(path).mode & 0o777]).toEqual(['new', 0o640]);
    expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  });

  it('follows a link to a file that is yet to be made', async () => {
    const folder = scratchFolder();
    fs.symlinkSync('real.wad', join(folder, 'link.wad'));
    await writeFileSafely(join(folder, 'link.wad'), 'new');
    expect(text(join(folder, 'real.wad'))).toBe('new');
  });

  it('puts back what it removed from a folder if it cannot finish', async () => {
    const folder = scratchFolder();
    await writeFolderSafely(folder, [file('decorate', 'd'), file('imp.txt', 'work')]);
    await expect(
      writeFolderSafely(folder, [file('decorate/imp.txt', 'work')], ['imp.txt']),
    ).rejects.toThrow('cannot write it');
    expect(fs.readdirSync(folder).sort()).toEqual(['decorate', 'imp.txt']);
  });

  it('refuses a read-only file', async () => {
    const path = existing();
    fs.chmodSync(path, 0o444);
    await expect(writeFileSafely(path, 'new')).rejects.toThrow(
      `${path}: cannot write it: the file is read-only`,
    );
    expect(text(path)).toBe('old');
  });

  it('does not remake a folder that has vanished', async () => {
    const folder = join(scratchFolder(), 'gone');
    await expect(writeFileSafely(join(folder, 'map.wad'), 'new')).rejects.toThrow(
      'its folder does not exist',
    );
    expect(fs.existsSync(folder)).toBe(false);
  });

  it.each(['../out', 'ROOT/out', 'a/../../out', ''])(
    'writes nothing when a name is "%s"',
    async (name) => {
      const root = scratchFolder();
      const files = [file('fine', 'x'), file(name.replace('ROOT', root), 'x')];
      await expect(writeFolderSafely(join(root, 'mod'), files)).rejects.toThrow(
        'outside the folder',
      );
      expect(fs.readdirSync(root)).toEqual([]);
    },
  );
});

describe('an archive on the disk', () => {
  it('keeps the ten versions before the latest', async () => {
    const path = existing('0');
    const { archive, backups } = await opened(path);
    for (let version = 1; version <= 12; version++) await archive.save(content(String(version)));
    const kept = (await backups.list(path)).map((backup) => Number(text(backup.path)));
    expect(kept).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
  });

  it('spends no backup on a save that changes nothing or fails', async () => {
    const path = existing('0');
    const { archive, backups } = await opened(path);
    for (const version of '1222222222222') await archive.save(content(version));
    fs.chmodSync(path, 0o444);
    await expect(archive.save(content('3'))).rejects.toThrow('read-only');
    expect((await backups.list(path)).map((backup) => text(backup.path))).toEqual(['2', '1', '0']);
  });

  it("reports another program's change, not its own, and does not save over it unasked", async () => {
    const path = existing();
    const { archive, backups, onChanged } = await opened(path);
    await archive.save(content('ours'));
    await sleep(2 * SETTLE_MS + 100);
    expect(onChanged).not.toHaveBeenCalled();

    fs.writeFileSync(path, 'theirs');
    await expect.poll(() => onChanged.mock.calls.length).toBe(1);
    expect([await archive.save(content('ours again')), text(path)]).toEqual([
      'changed-on-disk',
      'theirs',
    ]);
    expect(await archive.save(content('ours again'), { overwrite: true })).toBe('saved');
    expect(text((await backups.list(path))[0].path)).toBe('theirs');
  });

  it('still asks before it saves over a version that was read but never taken on', async () => {
    const path = existing();
    const { archive } = await opened(path);
    fs.writeFileSync(path, 'theirs');
    await archive.readWith(readFileWithinLimit);
    expect(await archive.save(content('ours'))).toBe('changed-on-disk');
    archive.adoptReading();
    expect(await archive.save(content('ours'))).toBe('saved');
  });

  it('is not replaced by a plain save if it is an IWAD', async () => {
    const path = existing('IWAD and the rest');
    const { archive } = await opened(path);
    await expect(archive.save(content('PWAD'))).rejects.toThrow('an IWAD is never overwritten');
    expect(text(path)).toBe('IWAD and the rest');
  });

  it('as a folder, loses only the files that were deleted from it', async () => {
    const folder = scratchFolder();
    await writeFolderSafely(folder, [
      file('maps/a.wad', 'a'),
      file('old.txt', 'x'),
      file('same.txt', 's'),
      file('.git/HEAD', 'h'),
    ]);
    const { archive, backups } = await opened(folder);
    const { ino } = fs.statSync(join(folder, 'same.txt'));
    await archive.save({ files: [file('maps/a.wad', 'b'), file('same.txt', 's')] });
    expect(fs.readdirSync(folder).sort()).toEqual(['.git', 'maps', 'same.txt']);
    expect([text(join(folder, 'maps/a.wad')), fs.statSync(join(folder, 'same.txt')).ino]).toEqual([
      'b',
      ino,
    ]);
    expect(text((await backups.list(folder))[0].path)).toContain('old.txt');
  });
});

it('knows which paths an export must not replace', async () => {
  const path = existing();
  const [folder, elsewhere] = [join(path, '..'), scratchFolder()];
  fs.symlinkSync(folder, join(elsewhere, 'link'));
  fs.writeFileSync(join(elsewhere, 'map.wad'), 'another');
  const paths = [path, join(elsewhere, 'link/map.wad'), join(elsewhere, 'map.wad'), `${path}.new`];
  for (const source of [path, folder]) {
    const { archive } = await opened(source);
    expect(paths.map((each) => archive.holds(each))).toEqual([true, true, false, false]);
  }
});

it('lists a linked folder under both its names, and follows no circle', async () => {
  const folder = scratchFolder();
  await writeFolderSafely(folder, [file('sprites/a.png', 'a')]);
  fs.symlinkSync('sprites', join(folder, 'graphics'));
  fs.symlinkSync('..', join(folder, 'sprites/up'));
  expect(listFolder(folder).map(({ name }) => name)).toEqual(['graphics/a.png', 'sprites/a.png']);
});
