import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { findIwads } from '../../electron/files/iwads';
import { scratchFile, scratchFolder } from '../support/scratch';

it("finds IWADs by the environment and in Steam's and GOG's folders, whatever their case", () => {
  const home = scratchFolder();
  const library = join(home, 'second disk');
  scratchFile('.steam/steam/steamapps/libraryfolders.vdf', `"1" { "path"\t\t"${library}" }`, home);
  const wanted = [
    scratchFile('dir/DOOM2.WAD', '', home),
    scratchFile('path/heretic.wad', '', home),
    scratchFile('steamapps/common/Hexen/base/HEXEN.WAD', '', library),
    scratchFile('GOG Games/Final DOOM/TNT/TNT.WAD', '', home),
  ];
  scratchFile('path/doom2.wad', '', home);
  scratchFile('dir/mymap.wad', '', home);
  const env = {
    DOOMWADDIR: join(home, 'dir'),
    DOOMWADPATH: ['/nowhere', join(home, 'path')].join(delimiter),
  };
  expect(findIwads(env, home).filter((path) => path.startsWith(home))).toEqual(wanted);
});
