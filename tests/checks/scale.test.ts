import { describe, expect, it, vi } from 'vitest';
import { checkMap } from '@shared/checks/check';
import { Ground } from '@shared/checks/progress/ground';
import { progressOf } from '@shared/checks/progress/progress';
import { newMap } from '@shared/map/document';
import { bigMap } from '../support/bigMap';
import { switchChain } from '../support/switchChain';

describe('checking at scale', () => {
  it('tries each switch of a long chain only a few times', () => {
    const attempts = vi.spyOn(Ground.prototype, 'canGetAt');
    expect(progressOf(switchChain(1000))).toMatchObject([{ isFinishable: true }]);
    expect(attempts.mock.calls.length).toBeLessThan(4000);
    attempts.mockRestore();
  });

  it('names more elements in one finding than a call can take arguments', () => {
    const { game } = bigMap(1);
    const thing = Array.from({ length: 150_000 }, () => ({ x: 0, y: 0, type: 31_999 }));
    const map = newMap('MAP01', game, { vertex: [], linedef: [], sidedef: [], sector: [], thing });
    const [finding] = checkMap(map, { only: ['unknown-thing'] });
    expect(finding.elements).toHaveLength(thing.length);
  });
});
