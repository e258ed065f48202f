import { describe, expect, it, vi } from 'vitest';
import { NO_ASSETS } from '@shared/checks/assets';
import { checkMap } from '@shared/checks/check';
import { Ground } from '@shared/checks/progress/ground';
import { Heights } from '@shared/checks/progress/heights';
import { progressOf } from '@shared/checks/progress/progress';
import { MapSurvey } from '@shared/checks/survey';
import { newMap } from '@shared/map/document';
import { bigMap } from '../support/bigMap';
import { roomWithDais } from '../support/maps';
import { switchChain } from '../support/switchChain';

describe('checking at scale', () => {
  it('tries each switch of a long chain only a few times', () => {
    const attempts = vi.spyOn(Ground.prototype, 'canGetAt');
    expect(progressOf(switchChain(1000))).toMatchObject([{ isFinishable: true }]);
    expect(attempts.mock.calls.length).toBeLessThan(4000);
    attempts.mockRestore();
  });

  it('moves a sector once for all the lines that do the same to it', () => {
    const map = roomWithDais();
    const effect = map.game.lineSpecials.get(88)!.action!.effects[0];
    const heights = new Heights(map, new MapSurvey(map, NO_ASSETS).sides(), () => undefined);
    const aims = vi.spyOn(heights as never as { aimOf(): unknown }, 'aimOf');
    for (let triggerSector = 0; triggerSector < 1000; triggerSector++)
      heights.add({ sector: 1, effect, isRepeatable: true, triggerSector });
    heights.settle();
    expect([heights.floor[1], aims.mock.calls.length < 10]).toEqual([[0, 16], true]);
  });

  it('names more elements in one finding than a call can take arguments', () => {
    const { game } = bigMap(1);
    const thing = Array.from({ length: 150_000 }, () => ({ x: 0, y: 0, type: 31_999 }));
    const map = newMap('MAP01', game, { vertex: [], linedef: [], sidedef: [], sector: [], thing });
    const [finding] = checkMap(map, { only: ['unknown-thing'] });
    expect(finding.elements).toHaveLength(thing.length);
  });
});
