import { expect, it } from 'vitest';
import { BoundedCache } from '@shared/base/cache';

it('stays within its budget by dropping what has gone longest unused', () => {
  const cache = new BoundedCache<string, number>(10, (weight) => weight);
  for (const key of ['a', 'b', 'c']) cache.set(key, 3);
  cache.get('a');
  cache.set('d', 4);
  expect(['a', 'b', 'c', 'd'].map((key) => cache.get(key))).toEqual([3, undefined, 3, 4]);
});
