import { describe, expect, it } from 'vitest';
import { checkMap } from '@shared/checks/check';
import { newMap } from '@shared/map/document';
import { bigMap } from '../support/bigMap';

describe('checking at scale', () => {
  it('names more elements in one finding than a call can take arguments', () => {
    const { game } = bigMap(1);
    const thing = Array.from({ length: 150_000 }, () => ({ x: 0, y: 0, type: 31_999 }));
    const map = newMap('MAP01', game, { vertex: [], linedef: [], sidedef: [], sector: [], thing });
    const [finding] = checkMap(map, { only: ['unknown-thing'] });
    expect(finding.elements).toHaveLength(thing.length);
  });
});
