import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkMap } from '@shared/checks/check';
import { packEntry, readMap } from '@shared/formats/codec';
import { detectGame } from '@shared/formats/detect';
import { findMaps } from '@shared/formats/maps';
import { CORPUS, describeWith } from '../support/outside';
import { openArchive, openMap } from '../support/wads';

describeWith([CORPUS], 'nodes of an old builder', () => {
  it('are not stale for drifting 16 units off a linedef that is cut 30 times', () => {
    const archive = openArchive(join(CORPUS.path, 'resource/wadptr__6fiffy0.wad'));
    const entry = findMaps(archive)[3];
    const stored = packEntry(entry, detectGame(archive, entry));
    expect(checkMap(readMap(stored), { stored, only: ['stale-nodes'] })).toMatchObject([
      { map: 'MAP04', severity: 'note', elements: [{ kind: 'linedef', id: 1274 }] },
    ]);
  });
});

describeWith([CORPUS], 'a boss that is missing on the easy skills', () => {
  it('leaves the exit behind its tag out of reach on those alone', () => {
    const map = openMap(join(CORPUS.path, 'heretic/20heretics__MAP13.wad'));
    const findings = checkMap(map, { only: ['exit-unreachable', 'exit-unproved'] });
    expect(
      findings.map(({ rule, message }) => [rule, /skills [\d, ]*\d/.exec(message)?.[0]]),
    ).toEqual([
      ['exit-unreachable', 'skills 1, 2'],
      ['exit-unproved', 'skills 3, 4, 5'],
    ]);
  });
});
