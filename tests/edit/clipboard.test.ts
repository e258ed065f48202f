import { describe, expect, it } from 'vitest';
import { BACK, FRONT, NONE, type Kind, type MapFormat } from '@shared/base/elements';
import { shiftBy } from '@shared/edit/affine';
import { copyElements } from '@shared/edit/clipboard/copy';
import { pasteClip, type PasteOptions } from '@shared/edit/clipboard/paste';
import { copyProperties, pasteProperties } from '@shared/edit/clipboard/properties';
import { deleteElements } from '@shared/edit/delete';
import { makeDoor } from '@shared/edit/door';
import { toggleLineSlope } from '@shared/edit/slopes/lineSlope';
import { slopeThroughPoints } from '@shared/edit/slopes/plane';
import { readMap, writeMap } from '@shared/formats/codec';
import { convertMap } from '@shared/formats/convert/convert';
import { heightAt } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import type { MapDocument } from '@shared/map/document';
import {
  areaOf,
  blankMap,
  drawRoom,
  faultsOf,
  floorAt,
  lineAt,
  point,
  rectangle,
  room,
  roomAt,
  roomWithDais,
  set,
  type XY,
} from '../support/maps';
import { expectSound } from './expectSound';

/** By way of JSON, as the system's clipboard would carry it. */
function copy(map: MapDocument, kind: Kind, ids: number[]) {
  return JSON.parse(
    JSON.stringify(
      copyElements(
        map,
        ids.map((id) => ({ kind, id })),
      ),
    ),
  );
}

function paste(map: MapDocument, clip: ReturnType<typeof copy>, by: XY, options?: PasteOptions) {
  const pasted = map.edit('Paste', (edit) => pasteClip(edit, clip, shiftBy(point(by)), options));
  expectSound(map);
  return pasted;
}

describe('pasting a ramp', () => {
  /** The west room's floor rises from 0 to meet the east room's at 64. */
  function ramp(format: MapFormat, game = 'zdoom') {
    const map = blankMap(format, game);
    drawRoom(map, rectangle(0, 0, 256, 256));
    drawRoom(map, rectangle(256, 0, 512, 256), { heightfloor: 64 });
    const hinge = lineAt(map, 256, 128);
    const side = map.sectorOf(hinge, FRONT) === 0 ? FRONT : BACK;
    map.edit('Slope', (edit) => toggleLineSlope(edit, hinge, side, 'floor'));
    return map;
  }
  const profile = (map: MapDocument, x: number) =>
    [64, 192].map((along) => Math.round(floorAt(map, x + along, 128)));
  const specials = (map: MapDocument) =>
    map.table('linedef').flatMap((line) => line?.special || []);

  it.each(['zdoom', 'srb2'])('keeps its shape without the room that it meets, in %s', (game) => {
    const map = ramp('udmf', game);
    const clip = copy(map, 'sector', [0]);
    drawRoom(map, rectangle(2000, -64, 2400, 320), { heightfloor: -32 });
    for (const x of [1000, 2064]) {
      expect(paste(map, clip, [x, 0]).losses).toEqual([]);
      expect(profile(map, x)).toEqual([16, 48]);
    }
    expect(specials(map)).toHaveLength(1);
  });

  it('keeps its shape where it copied the plane of a sector that stays behind', () => {
    const map = ramp('udmf');
    const follower = drawRoom(map, rectangle(0, 256, 256, 512));
    map.edit('Copy', (edit) => {
      edit.set('sector', 0, { id: 3 });
      edit.set('linedef', lineAt(map, 128, 512), { special: 118, arg0: 3 });
    });
    paste(map, copy(map, 'sector', [follower]), [1000, -256]);
    expect(profile(map, 1000)).toEqual([16, 48]);
  });

  it('says so where the format has no other way to hold it', () => {
    const map = ramp('hexen');
    expect(paste(map, copy(map, 'sector', [0]), [1000, 0]).losses).toEqual([
      'the slope of 1 sector',
    ]);
  });

  it('does not tilt the room that its level neighbour is pasted into', () => {
    const map = ramp('hexen');
    drawRoom(map, rectangle(2000, -64, 3000, 320));
    paste(map, copy(map, 'sector', [1]), [2000, 0]);
    expect(profile(map, 2000)).toEqual([0, 0]);
  });

  it('does not tilt the room that it lands in with a line that slopes both ways', () => {
    const map = ramp('hexen');
    set(map, 'sector', 1, { heightceiling: 256 });
    set(map, 'linedef', lineAt(map, 256, 128), { arg0: 1, arg1: 2 });
    const host = drawRoom(map, rectangle(2000, -64, 3000, 320), { heightceiling: 400 });
    for (const id of [0, 1]) paste(map, copy(map, 'sector', [id]), [2100 + 100 * id, 0]);
    const { floor, ceiling } = planesOf(map).of(host);
    expect([floor.source, ceiling.source]).toEqual([undefined, undefined]);
  });

  it('leaves the first as it was when it lands on the room which that one meets', () => {
    const map = ramp('udmf');
    paste(map, copy(map, 'sector', [0]), [256, 0]);
    expect([profile(map, 0), profile(map, 256)]).toEqual([
      [16, 48],
      [16, 48],
    ]);
  });

  const GAMES = [
    ['udmf', 'zdoom'],
    ['hexen', 'zdoom'],
    ['doom', 'zdoom'],
    ['doom', 'eternity'],
    ['udmf', 'srb2'],
    ['doom', 'srb2'],
  ] as const;
  it.each(GAMES)('from %s %s keeps its line in every game with slopes', (format, game) => {
    const clip = copy(ramp(format, game), 'sector', [0, 1]);
    for (const [toFormat, toGame] of GAMES) {
      const map = blankMap(toFormat, toGame);
      paste(map, clip, [1000, 0]);
      expect([profile(map, 1000), specials(map).length], toGame + toFormat).toEqual([[16, 48], 1]);
      const converted = readMap(convertMap(ramp(format, game), map.game.key).packed);
      expect(profile(converted, 0), toGame + toFormat).toEqual([16, 48]);
    }
  });
});

describe('pasting', () => {
  it('leaves a neighbour level that has a corner with a height', () => {
    const map = blankMap('udmf');
    drawRoom(map, rectangle(0, 0, 256, 256));
    const east = drawRoom(map, rectangle(256, 0, 512, 256));
    for (const id of map.ids('vertex')) set(map, 'vertex', id, { zfloor: 16 * id + 16 });
    paste(map, copy(map, 'sector', [east]), [0, 0]);
    expect(floorAt(map, 64, 100)).toBe(0);
  });

  it('keeps the outer textures of a dais in a room, and makes walls of them in the void', () => {
    const map = roomWithDais();
    map.edit('Paint', (edit) => edit.setSide(4, BACK, { texturebottom: 'STEP1', offsety: 3 }));
    const clip = copy(map, 'sector', [1]);
    const [inRoom] = paste(map, clip, [150, 150]).linedefs;
    expect(map.sidedefOf(inRoom, BACK)).toMatchObject({
      sector: 0,
      texturebottom: 'STEP1',
      offsety: 3,
    });
    const [inVoid] = paste(map, clip, [900, 0]).linedefs;
    expect(map.sidedefOf(inVoid, FRONT)?.texturemiddle).toBe('STEP1');
  });

  it('pastes a pillar as a pillar, and a lone line as a drawn one', () => {
    const map = roomWithDais();
    map.edit('Delete', (edit) => deleteElements(edit, 'sector', [1]));
    paste(map, copy(map, 'linedef', [4, 5, 6, 7]), [150, 150]);
    expect(roomAt(map, 400, 400)).toBe(NONE);
    paste(map, copy(map, 'linedef', [0]), [64, 0]);
    expect(areaOf(map, roomAt(map, 32, 32))).toBe(64 * 512);
  });

  it('keeps the shape of each sloped ceiling, and of vertex heights', () => {
    const map = blankMap('udmf');
    const rooms = [0, 1, 2].map((i) => drawRoom(map, rectangle(i * 64, 0, i * 64 + 64, 64)));
    rooms.push(
      drawRoom(map, [
        [192, 0],
        [192, 64],
        [256, 0],
      ]),
    );
    map.edit('Slope', (edit) => {
      rooms.slice(0, 3).forEach((id, i) => {
        const z = 128 + 40 * i;
        const points = [
          { x: 0, y: 0, z },
          { x: 64, y: 0, z: z + 9 * i },
          { x: 0, y: 64, z: z - 30 },
        ] as const;
        slopeThroughPoints(edit, [id], 'ceiling', points);
      });
      edit.set('vertex', map.ids('vertex').at(-1)!, { zceiling: 300 });
    });
    paste(map, copy(map, 'sector', rooms), [1000, -333]);
    const ceilingAt = (...at: XY) => heightAt(planesOf(map).ceiling(roomAt(map, ...at)), point(at));
    for (const x of [10, 100, 150, 210])
      expect(ceilingAt(x + 1000, 20 - 333)).toBeCloseTo(ceilingAt(x, 20), 6);
  });

  it('carries vertex heights into a format that needs things for them, and on within it', () => {
    const [udmf, hexen] = [blankMap('udmf'), blankMap('hexen')];
    drawRoom(udmf, [
      [0, 0],
      [0, 128],
      [128, 0],
    ]);
    udmf.edit('Set', (edit) => edit.set('vertex', 2, { zfloor: 64 }));
    expect(paste(hexen, copy(udmf, 'sector', [0]), [0, 0]).losses).toEqual([]);
    paste(hexen, copy(hexen, 'sector', [0]), [500, 0]);
    expect(heightAt(planesOf(hexen).floor(1), point([564, 10]))).toBe(32);
  });

  it('renumbers the tags that it carries, and not those that point elsewhere', () => {
    const map = roomWithDais();
    map.edit('Tag', (edit) => {
      edit.set('sector', 0, { id: 2 });
      edit.set('sector', 1, { id: 1 });
      edit.set('linedef', 4, { special: 62, id: 1 });
      edit.set('linedef', 5, { special: 62, id: 2 });
    });
    const clip = copy(map, 'sector', [1]);
    const tags = ({ sectors, linedefs }: ReturnType<typeof paste>) => [
      map.need('sector', sectors[0]).id,
      ...linedefs.slice(0, 2).map((id) => map.need('linedef', id).id),
    ];
    expect(tags(paste(map, clip, [150, 150]))).toEqual([1, 1, 2]);
    expect(tags(paste(map, clip, [-150, 150], { renumberTags: true }))).toEqual([3, 3, 2]);
  });

  it("renumbers both ends of Boom's line teleporter, but no boss's tag", () => {
    const map = room('doom', 'boom');
    set(map, 'linedef', 4, { special: 244, id: 5 });
    set(map, 'linedef', 6, { id: 5 });
    set(map, 'sector', 1, { id: 666 });
    const pasted = paste(map, copy(map, 'sector', [1]), [150, 150], { renumberTags: true });
    expect(pasted.linedefs.flatMap((id) => map.need('linedef', id).id ?? [])).toEqual([1, 1]);
    expect(map.need('sector', pasted.sectors[0]).id).toBe(666);
  });

  it('renumbers the line ids and polyobjects of the Hexen format', () => {
    const map = room('hexen');
    set(map, 'linedef', 4, { special: 1, arg0: 2 });
    set(map, 'linedef', 5, { special: 121, arg0: 5 });
    set(map, 'linedef', 6, { special: 215, arg0: 6, arg1: 5 });
    set(map, 'thing', 0, { type: 9300, angle: 2 });
    const clip = copyElements(map, [
      { kind: 'sector', id: 1 },
      { kind: 'thing', id: 0 },
    ]);
    const { linedefs, things } = paste(map, clip, [150, 150], { renumberTags: true });
    const [start, named, teleporter] = linedefs.map((id) => map.need('linedef', id));
    expect([start.arg0, map.need('thing', things[0]).angle]).toEqual([1, 1]);
    expect([named.arg0, teleporter.arg1]).toEqual([3, 3]);
  });

  it('translates specials for another format, and says what it cannot take', () => {
    const [doom, udmf, back] = [roomWithDais(), blankMap('udmf'), blankMap()];
    doom.edit('Door', (edit) => makeDoor(edit, [1]));
    paste(udmf, copy(doom, 'sector', [0, 1]), [0.5, 0.25]);
    expect(udmf.need('linedef', 4)).toMatchObject({ special: 12, playeruse: true });
    udmf.edit('Tint', (edit) => edit.set('sector', 0, { lightcolor: 0xff0000 }));
    const { losses } = paste(back, copy(udmf, 'sector', [0, 1]), [0, 0]);
    expect(losses.join()).toContain('lightcolor');
    expect(back.need('linedef', 4).special).toBe(1);
    expect(() => writeMap(back)).not.toThrow();
  });
});

describe('pasting properties', () => {
  it('replaces a sector’s fields', () => {
    const map = roomWithDais();
    map.edit('Tag', (edit) => edit.set('sector', 0, { id: 9 }));
    map.edit('Paste', (edit) => pasteProperties(edit, copyProperties(map, 'sector', 1), [0]));
    expect(map.get('sector', 0)).toEqual(map.get('sector', 1));
  });

  it('translates a special for another format, and says what it cannot take', () => {
    const [doom, udmf] = [roomWithDais(), roomWithDais(blankMap('udmf'))];
    const carry = (from: MapDocument, kind: Kind, id: number, to: MapDocument) =>
      to.edit('Paste', (edit) => pasteProperties(edit, copyProperties(from, kind, id), [1]));
    doom.edit('Lift', (edit) => edit.set('linedef', 0, { special: 62, id: 7 }));
    const losses = carry(doom, 'linedef', 0, udmf);
    expect(udmf.need('linedef', 1)).toMatchObject({ arg0: 7, playeruse: true });
    expect(losses).toEqual([]);
    carry(udmf, 'linedef', 1, doom);
    expect(doom.need('linedef', 1)).toMatchObject({ special: 62, id: 7 });
    udmf.edit('Tint', (edit) => edit.set('sector', 0, { lightcolor: 0xff0000 }));
    expect(carry(udmf, 'sector', 0, doom)).toEqual(['sector: lightcolor is dropped']);
    expect(() => writeMap(doom)).not.toThrow();
  });

  it('leaves a wall a wall and an opening open', () => {
    const map = roomWithDais();
    map.edit('Paste', (edit) => {
      edit.set('linedef', 0, { special: 11 });
      edit.setSide(5, FRONT, { texturebottom: 'STEP1' });
      pasteProperties(edit, copyProperties(map, 'linedef', 0), [4]);
      pasteProperties(edit, copyProperties(map, 'linedef', 5), [1]);
    });
    expect(map.need('linedef', 4)).toMatchObject({ special: 11, twosided: true });
    expect([4, 1].map((id) => map.need('linedef', id).blocking)).toEqual([undefined, true]);
    expect([4, 1].map((id) => map.sidedefOf(id, FRONT)?.texturemiddle)).toEqual([
      undefined,
      'STEP1',
    ]);
    expect(faultsOf(map)).toEqual([]);
  });
});
