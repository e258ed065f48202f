import { describe, expect, it } from 'vitest';
import { Chunk } from '../../renderer/map2d/layers/chunk';
import { handlePlace, handlesOf, stretched } from '../../renderer/map2d/tools/frame';
import { Viewport } from '../../renderer/map2d/viewport';
import { WheelReader } from '../../renderer/map2d/wheel';

describe('a chunk', () => {
  const drawn = (chunk: Chunk) => {
    const geometry = chunk.flush();
    return [...geometry.getAttribute('position').array.slice(0, geometry.drawRange.count * 2)];
  };

  it('blanks what an element leaves behind as it shrinks, grows and goes', () => {
    const chunk = new Chunk({ attributes: { position: 2 } });
    const first = chunk.write([1, 1, 2, 2]);
    const second = chunk.write([3, 3]);
    expect(chunk.write([4, 4], first)).toBe(first);
    expect(drawn(chunk)).toEqual([4, 4, 0, 0, 3, 3]);
    chunk.write([5, 5, 6, 6], second);
    chunk.erase(first);
    expect(drawn(chunk)).toEqual([0, 0, 0, 0, 0, 0, 5, 5, 6, 6]);
  });

  it('does not grow with the number of edits', () => {
    const chunk = new Chunk({ attributes: { position: 2 } });
    chunk.write([7, 7]);
    let slot = chunk.write([0, 0]);
    for (let step = 1; step <= 5000; step++) {
      chunk.erase(slot);
      slot = chunk.write([step, step]);
    }
    expect(drawn(chunk)).toEqual([7, 7, 5000, 5000]);
  });

  it('keeps what lies in a reused slot when it closes the other holes', () => {
    const chunk = new Chunk({ attributes: { position: 2 } });
    const [first, second, third] = [
      [1, 1, 1, 1],
      [2, 2],
      [3, 3],
    ].map((values) => chunk.write(values));
    chunk.erase(first);
    chunk.erase(second);
    chunk.write([4, 4]);
    chunk.write(new Array(5000).fill(5));
    chunk.write([6, 6], third);
    expect(drawn(chunk).slice(0, 6)).toEqual([4, 4, 6, 6, 5, 5]);
  });
});

describe('transform handles', () => {
  const box = { minX: 0, minY: 0, maxX: 200, maxY: 100 };
  const pose = { x: 100, y: 50, scaleX: 1, scaleY: 1, angleDegrees: 90 };

  it('stretch along a turned box while the opposite side stays', () => {
    const longer = stretched(box, pose, { x: 1, y: 0 }, { x: 999, y: 350 });
    expect(longer).toMatchObject({ scaleX: 2, scaleY: 1 });
    expect(handlePlace(box, longer, { x: -1, y: 0 })).toEqual({ x: 100, y: -50 });
  });

  it('mirror when pulled through, and never flatten', () => {
    expect(stretched(box, pose, { x: 1, y: 0 }, { x: 100, y: -250 }).scaleX).toBe(-1);
    expect(stretched(box, pose, { x: 1, y: 0 }, { x: 100, y: -50 })).toBe(pose);
    expect(handlesOf({ ...box, maxY: 0 })).toHaveLength(2);
  });
});

describe('the viewport', () => {
  it('keeps a box fitted through resizes until it settles', () => {
    const viewport = new Viewport();
    viewport.fit({ minX: 0, minY: 0, maxX: 1000, maxY: 1000 });
    viewport.resize(2000, 564);
    expect(viewport.scale).toBe(0.5);
    viewport.settle();
    viewport.resize(300, 300);
    expect(viewport.scale).toBe(0.5);
  });
});

describe('the wheel reader', () => {
  const turn = (wheelDelta: number, timeStamp: number, more = {}) => ({
    deltaX: 0,
    deltaY: -wheelDelta / 3,
    shiftKey: false,
    wheelDelta,
    timeStamp,
    ...more,
  });

  it('takes a swipe as one, even where a part of it looks like a notch', () => {
    const reader = new WheelReader();
    const events = [turn(120, 0), turn(9, 1000), turn(120, 1016), turn(-240, 2000)];
    expect(events.map((event) => reader.isSwipe(event))).toEqual([false, true, true, false]);
    expect(reader.isSwipe(turn(120, 3000, { deltaX: -40, shiftKey: true }))).toBe(false);
  });

  it.each([
    [96, 1.25],
    [-109, 1.1],
    [120, 1.5],
  ])('knows a notch of %d at a scale of %d', (wheelDelta, pixelRatio) => {
    expect(new WheelReader().isSwipe(turn(wheelDelta, 0), pixelRatio)).toBe(false);
  });

  it('counts a swipe in steps', () => {
    const reader = new WheelReader();
    const steps = Array.from({ length: 20 }, (_, i) => reader.completesStep(turn(12, i)));
    expect(steps.filter(Boolean)).toHaveLength(2);
  });
});
