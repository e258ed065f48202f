/** What lines keep of their textures, flags and direction when they open, close, merge or mirror. */
import { describe, expect, it } from 'vitest';
import { BACK, FRONT, SIDES } from '@shared/base/elements';
import { scalingAbout, shiftBy } from '@shared/edit/affine';
import { copyElements } from '@shared/edit/clipboard/copy';
import { pasteClip } from '@shared/edit/clipboard/paste';
import { deleteElements } from '@shared/edit/delete';
import { makeDoor } from '@shared/edit/door';
import { replaceValues } from '@shared/edit/find';
import { raiseSectors } from '@shared/edit/heights';
import { insertVertex } from '@shared/edit/linedefs';
import { moveElements, transformElements } from '@shared/edit/move';
import { addThing } from '@shared/edit/things';
import { textureOn } from '@shared/geometry/walls';
import type { MapDocument } from '@shared/map/document';
import { blankMap, drawRoom, lineAt, point, rectangle, roomAt, set } from '../support/maps';
import { expectSound } from './expectSound';

const copyOf = (map: MapDocument, id: number) => copyElements(map, [{ kind: 'sector', id }])!;
const move = (map: MapDocument, id: number, x: number, y: number) =>
  map.edit('Move', (edit) => moveElements(edit, 'sector', [id], { x, y }));

function fence(map: MapDocument, lineIds: number[]) {
  map.edit('Fence', (edit) => {
    for (const id of lineIds) {
      edit.set('linedef', id, { blocking: true });
      for (const side of SIDES) edit.setSide(id, side, { texturemiddle: 'MIDBARS3' });
    }
  });
}

describe.each(['doom', 'hexen', 'udmf'] as const)('a door in %s', (format) => {
  function roomsAndDoor() {
    const map = blankMap(format);
    drawRoom(map, rectangle(0, 0, 128, 256));
    const door = drawRoom(map, rectangle(128, 32, 144, 96));
    const far = drawRoom(map, rectangle(144, 0, 272, 256));
    map.edit('Door', (edit) => makeDoor(edit, [door]));
    return { map, door, far };
  }

  function expectDoorAt(map: MapDocument, y: number, faces = [128, 144]) {
    for (const id of faces.map((x) => lineAt(map, x, y))) {
      expect(map.need('linedef', id).special).toBeGreaterThan(0);
      expect(map.sectorOf(id, BACK)).toBe(roomAt(map, 136, y));
      expect(map.sidedefOf(id, FRONT)?.texturetop).toBe('BIGDOOR2');
      expect(map.sidedefOf(id, FRONT)?.offsetx ?? 0).toBe(0);
    }
    expectSound(map);
  }

  it('works again once the room behind it is redrawn', () => {
    const { map, far } = roomsAndDoor();
    map.edit('Delete', (edit) => deleteElements(edit, 'sector', [far]));
    drawRoom(map, rectangle(144, 0, 400, 128));
    expectDoorAt(map, 64);
  });

  const stepIn = (map: MapDocument, y: number) =>
    textureOn(map.sidedefOf(lineAt(map, 144, y), BACK), 'bottom');

  it('gets a step, for when it opens, where the floor behind it is raised', () => {
    const { map, far } = roomsAndDoor();
    expect(stepIn(map, 64)).toBeUndefined();
    map.edit('Raise', (edit) => raiseSectors(edit, [far], 'floor', 16));
    expect(stepIn(map, 64)).toBeDefined();
  });

  it.each(['pasted', 'dragged'])('gets that step when it is %s next to a higher floor', (how) => {
    const { map, door, far } = roomsAndDoor();
    const clip = copyOf(map, door);
    map.edit('Raise', (edit) => raiseSectors(edit, [far], 'floor', 16));
    const x = how === 'pasted' ? 0 : 1024;
    const { sectors } = map.edit('Paste', (edit) => pasteClip(edit, clip, shiftBy({ x, y: 128 })));
    if (x) move(map, sectors[0], -x, 0);
    expect(stepIn(map, 192)).toBeDefined();
  });

  it('keeps a step that was left bare until it comes into view', () => {
    const { map, door, far } = roomsAndDoor();
    map.edit('Set', (edit) => edit.set('sector', far, { heightfloor: 16 }));
    map.edit('Raise', (edit) => raiseSectors(edit, [far], 'floor', 8));
    expect(stepIn(map, 64)).toBeUndefined();
    map.edit('Open', (edit) => raiseSectors(edit, [door], 'ceiling', 64));
    expect(stepIn(map, 64)).toBeDefined();
  });

  it('brings its faces when it is pasted between walls', () => {
    const { map, door } = roomsAndDoor();
    map.edit('Paste', (edit) => pasteClip(edit, copyOf(map, door), shiftBy({ x: 0, y: 128 })));
    expectDoorAt(map, 192);
  });

  it('works when it is dragged in from the void', () => {
    const { map, door } = roomsAndDoor();
    const away = shiftBy({ x: 1024, y: 128 });
    const { sectors } = map.edit('Paste', (edit) => pasteClip(edit, copyOf(map, door), away));
    move(map, sectors[0], -1024, 0);
    expectDoorAt(map, 192);
  });

  it('is one sector when it is made of two that adjoin', () => {
    const map = blankMap(format);
    drawRoom(map, rectangle(0, 0, 128, 256));
    const halves = [128, 144].map((x) => drawRoom(map, rectangle(x, 32, x + 16, 96)));
    drawRoom(map, rectangle(160, 0, 272, 256));
    halves.forEach((id, i) => set(map, 'sector', id, { id: 8 + i }));
    expect(() => map.edit('Door', (edit) => makeDoor(edit, halves))).toThrow('different tags');
    set(map, 'sector', halves[0], { id: undefined });
    map.edit('Door', (edit) => makeDoor(edit, halves));
    expect(map.need('sector', roomAt(map, 136, 64)).id).toBe(9);
    expectDoorAt(map, 64, [128, 160]);
    expect(map.need('linedef', lineAt(map, 144, 64)).special).toBeUndefined();
  });
});

describe('merging lines', () => {
  it("keeps a pasted lift's face", () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 128, 256));
    const lift = drawRoom(map, rectangle(128, 32, 192, 96), { heightfloor: 64, id: 1 });
    set(map, 'linedef', lineAt(map, 128, 64), { special: 62, id: 1 });
    map.edit('Face', (edit) => edit.setSide(lineAt(map, 128, 64), 0, { texturebottom: 'PLAT1' }));
    map.edit('Paste', (edit) => pasteClip(edit, copyOf(map, lift), shiftBy({ x: 0, y: 128 })));
    expect(map.sidedefOf(lineAt(map, 128, 192), FRONT)?.texturebottom).toBe('PLAT1');
  });

  it("keeps barriers and the mapper's own fields", () => {
    const map = blankMap('udmf');
    drawRoom(map, rectangle(0, 0, 128, 128));
    const other = drawRoom(map, rectangle(256, 0, 384, 128));
    set(map, 'linedef', lineAt(map, 128, 64), { user_old: 2 });
    set(map, 'linedef', lineAt(map, 256, 64), { user_new: 1, blocksound: true, comment: 'x' });
    move(map, other, -128, 0);
    const merged = map.need('linedef', lineAt(map, 128, 64));
    expect(merged).toMatchObject({ user_old: 2, user_new: 1, blocksound: true, comment: 'x' });
    expect(merged.blocking).toBeUndefined();
  });

  it('spares the faces of what a trigger is dropped against', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 512, 512));
    const crate = drawRoom(map, rectangle(64, 256, 128, 320), { heightfloor: 64 });
    const cage = drawRoom(map, rectangle(192, 256, 256, 320));
    const pad = drawRoom(map, rectangle(64, 64, 128, 128), { heightfloor: 8 });
    fence(map, map.linesOfSector(cage));
    map.edit('Dress', (edit) => {
      for (const id of map.linesOfSector(crate))
        edit.setSide(id, BACK, { texturebottom: 'CRATE1', offsetx: 8 });
      for (const id of map.linesOfSector(pad)) {
        edit.set('linedef', id, { special: 97, id: 1 });
        edit.setSide(id, BACK, { texturebottom: 'STEP1' });
      }
    });
    move(map, pad, 64, 192);
    const facingPad = (id: number) => map.sidedefOf(id, map.sectorOf(id, FRONT) === pad ? 0 : 1);
    expect(facingPad(lineAt(map, 128, 288))).toMatchObject({ texturebottom: 'CRATE1', offsetx: 8 });
    const bars = lineAt(map, 192, 288);
    expect(map.need('linedef', bars)).toMatchObject({ special: 97, blocking: true });
    for (const side of SIDES) expect(map.sidedefOf(bars, side)?.texturemiddle).toBe('MIDBARS3');
  });

  it('keeps a fence whole', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 512, 512));
    const cage = drawRoom(map, rectangle(64, 64, 128, 128));
    fence(map, map.linesOfSector(cage));
    drawRoom(map, rectangle(64, 256, 128, 320));
    move(map, cage, 64, 192);
    const id = lineAt(map, 128, 288);
    expect(map.need('linedef', id).blocking).toBe(true);
    for (const side of SIDES) expect(map.sidedefOf(id, side)?.texturemiddle).toBe('MIDBARS3');
  });
});

it('leaves no grating on a line that becomes a wall', () => {
  const map = blankMap();
  drawRoom(map, rectangle(0, 0, 512, 512));
  const cage = drawRoom(map, rectangle(64, 64, 128, 128));
  const bars = map.linesOfSector(cage);
  fence(map, bars);
  map.edit('Delete', (edit) => deleteElements(edit, 'sector', [cage]));
  const textures = bars.map((id) => map.sidedefOf(id, FRONT)?.texturemiddle);
  expect(textures).toEqual(Array(4).fill('STARTAN2'));
});

describe('mirroring', () => {
  const mirror = scalingAbout({ x: 100, y: 0 }, -1, 1);
  function splitWall() {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 200, 128));
    for (const x of [72, 100]) map.edit('Split', (edit) => insertVertex(edit, point([x, 128])));
    map.edit('Switch', (edit) => edit.setSide(lineAt(map, 100, 0), FRONT, { offsetx: 32 }));
    return map;
  }
  const offsetsAt = (map: MapDocument, y: number, xs: number[]) =>
    xs.map((x) => map.sidedefOf(lineAt(map, x, y), FRONT)?.offsetx ?? 0);

  it('keeps aligned walls aligned, and a lone offset as it is', () => {
    const map = splitWall();
    map.edit('Mirror', (edit) => transformElements(edit, 'sector', [0], mirror));
    expect(offsetsAt(map, 128, [50, 110, 150])).toEqual([0, 100, 128]);
    expect(offsetsAt(map, 0, [100])).toEqual([32]);
  });

  it('leaves two switches side by side as they are, and undoes itself', () => {
    const map = splitWall();
    for (const x of [64, 128]) map.edit('Split', (edit) => insertVertex(edit, point([x, 0])));
    map.edit('Switches', (edit) => {
      for (const x of [32, 96])
        edit.setSide(lineAt(map, x, 0), FRONT, { texturemiddle: 'SW1BRN1', offsetx: 32 });
    });
    map.edit('Mirror', (edit) => transformElements(edit, 'sector', [0], mirror));
    expect(offsetsAt(map, 0, [104, 168])).toEqual([32, 32]);
    map.edit('Mirror', (edit) => transformElements(edit, 'sector', [0], mirror));
    expect(offsetsAt(map, 128, [50, 80, 150])).toEqual([0, 72, 100]);
  });

  it('does so for a paste too', () => {
    const map = blankMap();
    map.edit('Paste', (edit) => pasteClip(edit, copyOf(splitWall(), 0), mirror));
    expect(offsetsAt(map, 128, [50, 110, 150])).toEqual([0, 100, 128]);
  });
});

it('refuses to renumber past the tags that the Hexen format holds', () => {
  const map = blankMap('hexen');
  drawRoom(map, rectangle(0, 0, 64, 64), { id: 1 });
  map.edit('Things', (edit) => {
    for (let id = 2; id <= 255; id++) addThing(edit, { x: 5, y: 5, type: 14, id });
  });
  const place = shiftBy({ x: 200, y: 0 });
  expect(() =>
    map.edit('Paste', (edit) => pasteClip(edit, copyOf(map, 0), place, { renumberTags: true })),
  ).toThrow('no unused tag left under 256');
});

it('replaces both spellings of a tag, flags in any case, and no tag with a fraction', () => {
  const map = blankMap('udmf', 'doom2');
  drawRoom(map, rectangle(0, 0, 64, 64));
  set(map, 'linedef', 0, { special: 62, id: 5, arg0: 5 });
  const replace = (field: string, value: string, to: string) =>
    map.edit('Replace', (edit) => replaceValues(edit, { kind: 'linedef', field, value }, to, [0]));
  replace('id', '5', '6');
  replace('secret', 'FALSE', 'TRUE');
  expect(map.need('linedef', 0)).toMatchObject({ id: 6, arg0: 6, secret: true });
  expect(() => replace('tag', '6', '1.5')).toThrow('a tag is a whole number');
});
