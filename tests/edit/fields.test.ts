import { describe, expect, it } from 'vitest';
import { BACK, FRONT, type Fields } from '@shared/base/elements';
import { parseEntry } from '@shared/edit/fieldEntry';
import { changeField, faultOfNewField, type Subject } from '@shared/edit/fields';
import { sectionsOf } from '@shared/edit/fieldSections';
import { nextFreeTag, sourcesOfTag, targetsOfTag } from '@shared/edit/fieldTags';
import { packMap, readMap } from '@shared/formats/codec';
import type { MapDocument } from '@shared/map/document';
import { room } from '../support/maps';

const SECTORS: Subject = { kind: 'sector', ids: [0, 1] };
const LINE: Subject = { kind: 'linedef', ids: [0] };
const THING: Subject = { kind: 'thing', ids: [0] };

const fieldsOf = (map: MapDocument, subject: Subject) =>
  sectionsOf(map, subject).flatMap(({ fields }) => fields);
const stateOf = (map: MapDocument, subject: Subject, name: string) =>
  fieldsOf(map, subject).find(({ spec }) => spec.name === name);

function enter(map: MapDocument, subject: Subject, name: string, text: string) {
  const change = parseEntry(text, stateOf(map, subject, name)!.spec.type);
  map.edit('Change', (edit) => changeField(edit, subject, name, change));
}

describe('typing into a number', () => {
  it.each([
    ['12', 12, 12],
    ['-8', -8, -8],
    [' 0x10 ', 16, 16],
    ['++8', 18, 38],
    ['--8', 2, 22],
    ['++-1', 9, 29],
    ['*2', 20, 60],
    ['/4', 3, 8],
    ['+++8', 18, 46],
    ['---1', 9, 28],
    ['1e2', 100, 100],
  ])('%j turns 10 and 30 into %i and %i', (text, ...results) => {
    expect([10, 30].map((value, index) => parseEntry(text, 'integer')(value, index, 0))).toEqual(
      results,
    );
  });

  it('keeps fractions where the type has them', () => {
    expect(parseEntry('++0.2', 'float')(0.1, 0, 0)).toBe(0.3);
    expect(parseEntry('++8', 'integer')(10.5, 0, 0)).toBe(18.5);
    expect(parseEntry('0,5', 'float')(0, 0, 0)).toBe(0.5);
  });

  it('picks within a range, both ends included', () => {
    const at = (chance: number, type: 'integer' | 'float') =>
      parseEntry('4..-2', type, () => chance)(0, 0, 0);
    expect([at(0, 'integer'), at(0.999, 'integer'), at(0.25, 'float')]).toEqual([-2, 4, -0.5]);
  });

  it.each(['abc', '1 2', '++', '/0', '1e99', '1,024'])('refuses %j', (text) => {
    expect(() => parseEntry(text, 'integer')(1, 0, 0)).toThrow(text);
  });
});

describe('the fields of a selection', () => {
  it('are mixed only where the values differ, counting defaults', () => {
    const map = room('udmf');
    map.edit('Set', (edit) => edit.set('sector', 0, { gravity: 1, lightfloor: 8 }));
    expect(stateOf(map, SECTORS, 'heightfloor')).toMatchObject({ isMixed: true, value: undefined });
    expect(stateOf(map, SECTORS, 'lightfloor')).toMatchObject({ isMixed: true });
    expect(stateOf(map, SECTORS, 'gravity')).toMatchObject({
      isMixed: false,
      isSet: true,
      value: 1,
    });
    expect(stateOf(map, SECTORS, 'xscalefloor')).toMatchObject({ isSet: false, value: 1 });
    expect(stateOf(map, SECTORS, 'texturefloor')).toMatchObject({ isSet: true, canUnset: false });
  });

  it("take a special's names for its arguments, and hide the rest unless they are set", () => {
    const map = room('udmf');
    const titles = (subject: Subject) =>
      fieldsOf(map, subject)
        .filter(({ spec }) => /^arg\d$/.test(spec.name))
        .map(({ spec }) => spec.title);
    expect(titles(LINE)).toEqual([]);
    map.edit('Set', (edit) => edit.set('linedef', 0, { special: 243, arg4: 1 }));
    expect(titles(LINE)).toEqual(['Entrance', 'Argument 5']);
    expect(titles({ kind: 'linedef', ids: [0, 1] })).toHaveLength(5);
    map.edit('Set', (edit) => edit.set('linedef', 0, { special: 999 }));
    expect(titles(LINE)).toHaveLength(5);
  });

  it("take a thing's arguments from its type", () => {
    const map = room('udmf', 'srb2');
    enter(map, THING, 'type', '502');
    expect(
      sectionsOf(map, THING)
        .find(({ title }) => title === 'Settings')
        ?.fields.map(({ spec }) => spec.title),
    ).toEqual(['Order', 'Respawn at centre']);
  });

  it('include those that no definition lists, and globals', () => {
    const map = room('udmf');
    map.edit('Set', (edit) => {
      edit.set('thing', 0, { user_glow: 5, constructor: 'x' } as Fields);
      edit.setGlobals({ version: 2 });
    });
    const custom = sectionsOf(map, THING, { user_glow: 'color' }).at(-1)!;
    expect(custom.fields.map(({ spec }) => spec.type)).toEqual(['color', 'string']);
    expect(fieldsOf(map, { kind: 'map' }).map(({ spec }) => spec.name)).toEqual(['version']);
    expect(
      ['user_new', 'user_glow', 'angle', '2d', '__proto__'].map(
        (name) => !faultOfNewField(map, THING, name),
      ),
    ).toEqual([true, false, false, false, false]);
  });
});

describe('changing a field', () => {
  it('changes each element from its own value, as one undo step', () => {
    const map = room();
    const floors = () => [0, 1].map((id) => map.need('sector', id).heightfloor);
    enter(map, SECTORS, 'heightfloor', '++8');
    expect(floors()).toEqual([8, 24]);
    map.undo();
    expect(floors()).toEqual([0, 16]);
  });

  it('tells a vertex height of 0 from none', () => {
    const map = room('udmf');
    const corner: Subject = { kind: 'vertex', ids: [0] };
    enter(map, corner, 'zfloor', '0');
    expect(map.need('vertex', 0).zfloor).toBe(0);
    enter(map, corner, 'zfloor', '');
    expect(map.need('vertex', 0)).not.toHaveProperty('zfloor');
    expect(() => enter(map, corner, 'x', '')).toThrow('every vertex needs its x');
  });

  it('gives a shared sidedef to the one line that changes, and skips absent sides', () => {
    const map = room();
    map.edit('Share', (edit) =>
      edit.set('linedef', 1, { sidefront: map.need('linedef', 0).sidefront }),
    );
    enter(map, { kind: 'sidedef', ids: [0], side: FRONT }, 'offsetx', '7');
    expect([0, 1].map((id) => map.sidedefOf(id, FRONT)?.offsetx)).toEqual([7, undefined]);
    enter(map, { kind: 'sidedef', ids: map.ids('linedef'), side: BACK }, 'offsety', '3');
    expect(map.table('sidedef').filter((side) => side?.offsety === 3)).toHaveLength(4);
    expect(() => enter(map, { kind: 'sidedef', ids: [0], side: FRONT }, 'sector', '9')).toThrow(
      /sector 9/,
    );
  });

  it('refuses at once what the format could not save, and rounds what it can', () => {
    const map = room('hexen');
    enter(map, LINE, 'special', '12');
    expect(() => enter(map, LINE, 'arg1', '256')).toThrow(/arg1 = 256 .*255/);
    enter(map, THING, 'x', '10.6');
    expect(map.need('thing', 0).x).toBe(11);
    const console = room('doom64', 'doom64');
    enter(console, { kind: 'vertex', ids: [0] }, 'x', '0.5');
    expect(console.need('vertex', 0).x).toBe(0.5);
  });

  it('shows after a change what a binary map will hold once saved', () => {
    const map = room('hexen');
    enter(map, LINE, 'special', '12');
    enter(map, LINE, 'playeruse', 'true');
    enter(map, LINE, 'impact', 'true');
    enter(map, THING, 'skill1', 'false');
    enter(map, SECTORS, 'lightlevel', '');
    expect(map.need('linedef', 0)).toMatchObject({ arg1: 16, arg2: 105, impact: true });
    const saved = readMap(packMap(map));
    for (const subject of [LINE, THING, SECTORS])
      expect(fieldsOf(saved, subject)).toEqual(fieldsOf(map, subject));
  });

  it("keeps a Doom-namespace line's two tags as one", () => {
    const map = room('udmf', 'boom');
    enter(map, LINE, 'arg0', '5');
    expect(map.need('linedef', 0)).toMatchObject({ id: 5, arg0: 5 });
    expect(stateOf(map, LINE, 'id')).toBeUndefined();
  });
});

describe('tags', () => {
  it('are free only if nothing carries them and nothing points at them', () => {
    const map = room('udmf');
    map.edit('Tag', (edit) => {
      edit.set('sector', 0, { id: 1, moreids: '2' });
      edit.set('linedef', 0, { special: 12, arg0: 3, arg1: 4 });
      edit.set('linedef', 1, { special: 11, arg0: 2 });
      edit.set('linedef', 2, { special: 1, arg0: 1 });
    });
    expect(
      (['sector', 'thing', 'polyobject'] as const).map((target) => nextFreeTag(map, target)),
    ).toEqual([4, 1, 2]);
    expect(targetsOfTag(map, 'sector', 2)).toEqual([{ kind: 'sector', id: 0 }]);
    expect(sourcesOfTag(map, 'sector', 2)).toEqual([{ kind: 'linedef', id: 1 }]);
  });

  it('come from one pool in the Doom format', () => {
    const map = room();
    map.edit('Tag', (edit) => edit.set('linedef', 0, { id: 1 }));
    expect(nextFreeTag(map, 'sector')).toBe(2);
  });
});
