import { expect, it } from 'vitest';
import { matching } from '../../renderer/pickers/options';

it('ranks a number, then an exact name, then a start, a word and a category', () => {
  const options = [
    { value: 5, title: 'Cacodemon', categories: ['Imp and kin'] },
    { value: 4, title: 'Dead imp', categories: [] },
    { value: 3, title: 'Impaled human', categories: [] },
    { value: 2, title: 'Imp', categories: [] },
    { value: 22, title: 'Barrel', categories: [] },
  ];
  const found = (query: string) => matching(options, query).map(({ value }) => value);
  expect(found(' IMP')).toEqual([2, 3, 4, 5]);
  expect(found('2')).toEqual([2, 22]);
});
