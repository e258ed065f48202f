import { expect, it } from 'vitest';
import { lumpOf } from '@shared/builders/lumps';
import { build, packedMaps, wadOf, withLump } from '../support/building';
import { DSDA_DOOM, playInDsda } from '../support/engines';
import { describeWith, FREEDOOM1, FREEDOOM2 } from '../support/outside';
import { openArchive } from '../support/wads';

describeWith([FREEDOOM1, FREEDOOM2, DSDA_DOOM], "Freedoom's demos", () => {
  it.each([FREEDOOM1.path, FREEDOOM2.path])('play the same with our REJECT in %s', (iwad) => {
    const maps = packedMaps(iwad);
    const demos = openArchive(iwad).lumps.filter(({ name }) => /^DEMO\d$/.test(name));
    expect(demos).toHaveLength(4);
    for (const [index, demo] of demos.map((lump) => lump.read()).entries()) {
      const names = [`E${demo[2]}M${demo[3]}`, `MAP${String(demo[3]).padStart(2, '0')}`];
      const map = maps.find(({ name }) => names.includes(name))!;
      const pathWith = (reject: Uint8Array) =>
        playInDsda({ iwad, demo, wad: wadOf(withLump(map, 'REJECT', reject)) }).path;
      const ours = lumpOf(build(map), 'REJECT');
      const shipped = playInDsda({ iwad, demo }).path;
      expect(shipped.length).toBeGreaterThan(500);
      expect(pathWith(ours)).toEqual(shipped);
      // A table that blinds every monster shows that the comparison can fail.
      if (index === 0) expect(pathWith(ours.map(() => 0xff))).not.toEqual(shipped);
    }
  });
});
