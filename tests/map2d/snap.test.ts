import { describe, expect, it } from 'vitest';
import { snap, type SnapRules } from '../../renderer/map2d/snap';
import { blankMap, drawRoom, point, vertexAt, type XY } from '../support/maps';

describe('snapping', () => {
  const map = blankMap();
  drawRoom(map, [
    [0, 0],
    [0, 250],
    [500, 0],
  ]);
  const snapped = (at: XY, rules: SnapRules = {}) => {
    const {
      point: { x, y },
      onto,
    } = snap(map, point(at), { gridSize: 32, reach: 10, ...rules });
    return [x, y, onto];
  };

  it('prefers a vertex to its lines, and a line to the grid', () => {
    expect(snapped([3, 255])).toEqual([0, 250, 'vertex']);
    expect(snapped([130, 190])).toEqual([128, 186, 'line']);
    expect(snapped([70, 60])).toEqual([64, 64, undefined]);
  });

  it('falls back on whole units, and never gives -0', () => {
    expect(snapped([3.4, 254.6], { gridSize: undefined, reach: undefined })).toEqual([
      3,
      255,
      undefined,
    ]);
    expect(snapped([-3, -100], { reach: undefined })).toEqual([0, -96, undefined]);
  });

  it('ignores what is being dragged, and takes in what is being drawn', () => {
    const moving = new Set([vertexAt(map, 0, 250)]);
    expect(snapped([3, 255], { moving })).toEqual([0, 256, undefined]);
    expect(snapped([-105, 7], { drawn: [point([-101, 3])] })).toEqual([-101, 3, 'vertex']);
  });

  it('locks to whole cells along a diagonal, and stops on a wall', () => {
    const lockedFrom = point([32, 32]);
    expect(snapped([100, 92], { lockedFrom })).toEqual([96, 96, undefined]);
    expect(snapped([36, 228], { lockedFrom })).toEqual([32, 234, 'line']);
  });
});
