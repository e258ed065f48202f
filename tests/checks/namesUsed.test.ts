import { expect, it } from 'vitest';
import { namesUsed } from '@shared/checks/namesUsed';
import { bigMap } from '../support/bigMap';
import { set } from '../support/maps';

it('follows the names in use through edits and their undoing', () => {
  const map = bigMap(4000);
  const original = ['BROWN96', 'GRAY1', 'STARTAN2', 'STONE2'];
  expect(namesUsed(map, 'texture').sort()).toEqual(original);
  set(map, 'sidedef', map.count('sidedef') - 1, { texturemiddle: 'midgrate' });
  expect(namesUsed(map, 'texture')).toContain('MIDGRATE');
  map.undo();
  expect(namesUsed(map, 'texture').sort()).toEqual(original);
  map.edit('Roof', (edit) =>
    map.each('sector', (_, id) => edit.set('sector', id, { textureceiling: 'F_SKY1' })),
  );
  expect(namesUsed(map, 'flat').filter((name) => /CEIL|SKY/.test(name))).toEqual(['F_SKY1']);
});
