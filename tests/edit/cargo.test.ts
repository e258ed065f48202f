import { expect, it, vi } from 'vitest';
import { shiftBy } from '@shared/edit/affine';
import { addThing } from '@shared/edit/things';
import type { Editor } from '../../renderer/map2d/editor';
import { cargoOf, thingsCarried } from '../../renderer/map2d/tools/cargo';
import { point, roomWithDais } from '../support/maps';

vi.mock('../../renderer/map2d/settings', () => ({ settings: { carriesThings: { value: true } } }));

it('moves the things on a dais with the room around it, but does not cut or copy them', () => {
  const map = roomWithDais();
  const onDais = map.edit('Add', (edit) => addThing(edit, point([256, 256])));
  const editor = { map, mode: 'sector' } as Editor;
  expect(thingsCarried(editor, [0])).toEqual([0]);
  map.edit('Drag', (edit) => cargoOf(editor, [0]).place(edit, shiftBy(point([1024, 0])), true));
  expect([0, onDais].map((id) => map.need('thing', id).x)).toEqual([1088, 1280]);
});
