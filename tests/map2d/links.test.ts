import { addThing } from '@shared/edit/things';
import { describe, expect, it } from 'vitest';
import { linksOf, type Link } from '../../renderer/map2d/links';
import { blankMap, drawRoom, rectangle } from '../support/maps';

const named = (links: Link[]) =>
  links.map((ends) => ends.map(({ kind, id }) => `${kind} ${id}`).join(' > '));

describe('links from specials to their targets', () => {
  it('follow a Doom tag both ways, through edits and undo', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 64, 64), { id: 5 });
    drawRoom(map, rectangle(128, 0, 192, 64));
    map.edit('Tag', (edit) => edit.set('linedef', 2, { id: 5 }));
    expect(linksOf(map).all()).toEqual([]);
    map.edit('Lift', (edit) => edit.set('linedef', 2, { special: 62 }));
    expect(named(linksOf(map).of({ kind: 'sector', id: 0 }))).toEqual(['linedef 2 > sector 0']);
    map.edit('Tag', (edit) => edit.set('sector', 1, { id: 5 }));
    expect(linksOf(map).of({ kind: 'linedef', id: 2 })).toHaveLength(2);
    map.undo();
    expect(named(linksOf(map).all())).toEqual(['linedef 2 > sector 0']);
  });

  it('tell the kinds of tag in a UDMF special apart, and read moreids', () => {
    const map = blankMap('udmf');
    drawRoom(map, rectangle(0, 0, 64, 64), { id: 3, moreids: '4' });
    map.edit('Teleport', (edit) => {
      addThing(edit, { x: 32, y: 32, type: 14, id: 3 });
      addThing(edit, { x: 16, y: 16, type: 14, id: 4 });
      edit.set('linedef', 0, { special: 70, arg0: 3, arg1: 4 });
    });
    expect(named(linksOf(map).all())).toEqual(['linedef 0 > thing 0', 'linedef 0 > sector 0']);
  });
});
