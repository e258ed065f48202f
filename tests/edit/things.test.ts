import { describe, expect, it } from 'vitest';
import { rotationAbout, scalingAbout } from '@shared/edit/affine';
import { copyElements } from '@shared/edit/clipboard/copy';
import { pasteClip } from '@shared/edit/clipboard/paste';
import { transformElements } from '@shared/edit/move';
import { addThing, faceThings, turnThings } from '@shared/edit/things';
import { blankMap, point } from '../support/maps';

const ORIGIN = point([0, 0]);

describe('turning things', () => {
  it.each([
    ['an imp', 'doom', 'doom2', 3001, 5, [95, 175, 95, 90]],
    ['a Hexen polyobject', 'hexen', 'hexen', 3001, 5, [5, 5, 5, 5]],
    ['a ZDoom polyobject', 'udmf', 'zdoom', 9300, 5, [5, 5, 5, 5]],
    ['a binary slope vertex', 'doom', 'srb2', 750, 400, [400, 400, 400, 400]],
    ['a binary mace', 'doom', 'srb2', 1104, 5, [5, 5, 5, 5]],
    ['a UDMF mace', 'udmf', 'srb2', 1104, 5, [95, 175, 95, 90]],
    ['the third star post', 'doom', 'srb2', 502, 725, [815, 895, 815, 810]],
  ] as const)('changes only a direction: %s', (_, format, game, type, angle, expected) => {
    const map = blankMap(format, game);
    map.edit('Turn', (edit) => {
      const add = () => addThing(edit, { ...ORIGIN, type, angle });
      transformElements(edit, 'thing', [add()], rotationAbout(ORIGIN, 90));
      const id = add();
      pasteClip(edit, copyElements(map, [{ kind: 'thing', id }])!, scalingAbout(ORIGIN, -1, 1));
      edit.remove('thing', id);
      turnThings(edit, [add()], 90);
      faceThings(edit, [add()], point([0, 64]));
    });
    expect(map.ids('thing').map((id) => map.need('thing', id).angle)).toEqual(expected);
  });
});
