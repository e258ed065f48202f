import { expect, it } from 'vitest';
import { History } from '@shared/base/history';

it('forgets the oldest steps past its budget, without mistaking that state for the first', () => {
  const history = new History(100);
  const first = history.state;
  expect(history.hasForgotten).toBe(false);
  for (const label of ['a', 'b', 'c']) history.record({ label, weight: 40 });
  expect(history.all.map((step) => step.label)).toEqual(['b', 'c']);
  expect(history.hasForgotten).toBe(true);
  while (history.stepBack());
  expect(history.state).not.toBe(first);
});
