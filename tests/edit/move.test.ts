import { describe, expect, it, vi } from 'vitest';
import { BACK, FRONT, NONE, type Kind } from '@shared/base/elements';
import { rotationAbout, scalingAbout } from '@shared/edit/affine';
import { deleteElements } from '@shared/edit/delete';
import { dissolveElements } from '@shared/edit/dissolve';
import { raiseSectors } from '@shared/edit/heights';
import { moveElements, transformElements, translate } from '@shared/edit/move';
import { slopeThroughPoints } from '@shared/edit/slopes/plane';
import { setVertexHeights } from '@shared/edit/slopes/vertexHeights';
import { writeMap } from '@shared/formats/codec';
import { nearestLinedef } from '@shared/geometry/locate';
import { heightAt } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import type { MapDocument } from '@shared/map/document';
import { bigMap } from '../support/bigMap';
import {
  areaOf,
  blankMap,
  drawRoom,
  drawStroke,
  floorArea,
  lineAt,
  point,
  recordsOf,
  rectangle,
  roomAt,
  roomWithDais,
  vertexAt,
  type XY,
} from '../support/maps';
import { expectSound } from './expectSound';

const drag = (map: MapDocument, kind: Kind, ids: number[], by: XY) =>
  map.edit('Drag', (edit) => moveElements(edit, kind, ids, point(by)));
const remove = (map: MapDocument, kind: Kind, ...ids: number[]) =>
  map.edit('Delete', (edit) => deleteElements(edit, kind, ids));
const dissolve = (map: MapDocument, kind: Kind, ...ids: number[]) =>
  map.edit('Dissolve', (edit) => dissolveElements(edit, kind, ids));

describe('dragging', () => {
  it('looks only at what lies along the way of a long diagonal drag', () => {
    const map = bigMap(300);
    const near = vi.spyOn(map, 'near');
    const offTheWay = nearestLinedef(map, point([-560, 560]), 128);
    const sector = roomAt(map, -560, -600);
    near.mockClear();
    drag(map, 'sector', [sector], [1030, 1050]);
    const seen = near.mock.calls.flatMap(([kind], i) =>
      kind === 'linedef' ? near.mock.results[i].value : [],
    );
    expect(offTheWay).not.toBe(NONE);
    expect(seen).not.toContain(offTheWay);
    near.mockRestore();
    expectSound(map);
  });

  it('opens the wall between two rooms that are pushed together', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 256, 256));
    const other = drawRoom(map, rectangle(300, 64, 400, 128), { heightfloor: 24 });
    drag(map, 'sector', [other], [-44, 0]);
    const opening = lineAt(map, 256, 100);
    expect(map.sidedefOf(opening, FRONT)).toMatchObject({
      texturemiddle: '-',
      texturebottom: 'STARTAN2',
    });
    expect(map.sectorOf(opening, BACK)).toBe(other);
    expectSound(map);
  });

  it.each<[string, XY]>([
    ['half out of its room', [256, 0]],
    ['into the void', [900, 0]],
    ['into another room', [0, 700]],
    ['across a wall and the void', [0, 310]],
  ])('keeps a dais whole when it is dropped %s', (_, by) => {
    const map = roomWithDais();
    drawRoom(map, rectangle(0, 600, 512, 1100), { heightfloor: -8 });
    drag(map, 'sector', [1], by);
    expect([areaOf(map, 1), roomAt(map, 256, 256)]).toEqual([128 * 128, 0]);
    expectSound(map);
  });

  it('keeps a pillar void in the room that it is carried to', () => {
    const map = roomWithDais();
    const walls = map.linesOfSector(1);
    remove(map, 'sector', 1);
    const other = drawRoom(map, rectangle(0, 600, 512, 1100));
    drag(map, 'linedef', walls, [0, 600]);
    expect([roomAt(map, 256, 856), roomAt(map, 256, 256)]).toEqual([NONE, 0]);
    expect(map.sectorOf(walls[0], FRONT)).toBe(other);
    expectSound(map);
  });

  it('walls in an island that a wall is dragged past', () => {
    const map = roomWithDais();
    drag(map, 'linedef', [lineAt(map, 512, 256)], [-400, 0]);
    expect([areaOf(map, 0), areaOf(map, 1)]).toEqual([112 * 512, 128 * 128]);
    expectSound(map);
  });

  it('keeps a triangle that is turned inside out, and loses one that is squashed flat', () => {
    const map = blankMap();
    drawRoom(map, [
      [0, 0],
      [64, 128],
      [128, 0],
    ]);
    drag(map, 'vertex', [vertexAt(map, 64, 128)], [0, -256]);
    expect(roomAt(map, 64, -32)).toBe(0);
    expectSound(map);
    drag(map, 'vertex', [vertexAt(map, 64, -128)], [0, 128]);
    expect(recordsOf(map).flat()).toEqual([]);
  });

  it('is undone exactly after merging at the centre of a quartered room', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 640, 640));
    drawStroke(map, [320, 0], [320, 640]);
    drawStroke(map, [0, 320], [640, 320]);
    const small = drawRoom(map, rectangle(64, 64, 192, 192));
    const [half] = drawStroke(map, [128, 64], [128, 192]).sectors;
    const [records, lumps] = [recordsOf(map), writeMap(map)];
    const edit = map.begin('Drag');
    translate(edit, 'sector', [small, half], { x: 100, y: 100 });
    edit.rewind();
    moveElements(edit, 'sector', [small, half], { x: 192, y: 128 });
    edit.commit();
    expect(map.linesAtVertex(vertexAt(map, 320, 320))).toHaveLength(4);
    expect([areaOf(map, small), areaOf(map, half)]).toEqual([64 * 128, 64 * 128]);
    expectSound(map);
    map.undo();
    expect([recordsOf(map), writeMap(map)]).toEqual([records, lumps]);
  });

  it('turns things and carries plane equations when it rotates and mirrors', () => {
    const map = roomWithDais(blankMap('udmf'));
    const points = [
      { x: 192, y: 0, z: 0 },
      { x: 192, y: 9, z: 0 },
      { x: 320, y: 0, z: 64 },
    ] as const;
    const floorAt = (...at: XY) => heightAt(planesOf(map).floor(1), point(at));
    const centre = point([256, 256]);
    map.edit('Turn', (edit) => {
      slopeThroughPoints(edit, [1], 'floor', points);
      transformElements(edit, 'sector', [1], rotationAbout(centre, 90));
      transformElements(edit, 'thing', [0], rotationAbout(centre, 90));
    });
    expect(floorAt(200, 320)).toBeCloseTo(64);
    expect(map.need('thing', 0)).toMatchObject({ x: 448, y: 64, angle: 135 });
    map.edit('Mirror', (edit) =>
      transformElements(edit, 'sector', [1], scalingAbout(centre, 1, -2)),
    );
    expect(floorAt(300, 128)).toBeCloseTo(64);
    expect(map.sectorOf(4, FRONT)).toBe(1);
    expectSound(map);
  });

  it('refuses to leave what the format can hold', () => {
    const map = roomWithDais();
    expect(() => drag(map, 'sector', [1], [32_600, 0])).toThrow('outside the map');
  });
});

describe('tricks', () => {
  /** The dais refers to itself on both sides, and a far room is open on purpose. */
  function trickMap() {
    const map = roomWithDais();
    const far = drawRoom(map, rectangle(512, 0, 900, 512));
    const lines = [...map.linesOfSector(1), lineAt(map, 900, 100)];
    map.edit('Trick', (edit) => {
      for (const id of map.linesOfSector(1)) edit.setSide(id, BACK, { sector: 1 });
      edit.setSide(lineAt(map, 900, 100), FRONT, {
        sector: edit.add('sector', map.need('sector', far)),
      });
    });
    const sides = () => lines.map((id) => [map.sectorOf(id, FRONT), map.sectorOf(id, BACK)]);
    return { map, sides, before: sides() };
  }

  it('survive drawing beside and around them', () => {
    const { map, sides, before } = trickMap();
    const west = drawRoom(map, rectangle(32, 220, 96, 280));
    expect(map.sectorOf(map.linesOfSector(west)[0], BACK)).toBe(0);
    drawRoom(map, rectangle(128, 128, 400, 400));
    drawStroke(map, [600, 0], [600, 512]);
    expect(sides()).toEqual(before);
  });

  it('survive dragging them and the walls around them', () => {
    const { map, sides, before } = trickMap();
    drag(map, 'sector', [1], [16, 16]);
    drag(map, 'vertex', [vertexAt(map, 512, 512)], [-32, 32]);
    drag(map, 'vertex', [vertexAt(map, 900, 0)], [32, 0]);
    expect(sides()).toEqual(before);
  });
});

describe('deleting and dissolving', () => {
  it('leaves a pillar for a sector, and floor for its lines', () => {
    const map = roomWithDais();
    remove(map, 'sector', 1);
    expect(roomAt(map, 256, 256)).toBe(NONE);
    expectSound(map);
    remove(map, 'linedef', 4, 5, 6, 7);
    expect([areaOf(map, 0), map.count('vertex')]).toEqual([512 * 512, 4]);
    expectSound(map);
  });

  it('gives the space behind a deleted line to the larger side', () => {
    const map = roomWithDais();
    const top = drawRoom(map, rectangle(224, 224, 288, 288));
    remove(map, 'linedef', 4);
    expect(map.ids('sector')).toEqual([0, top]);
    expectSound(map);
  });

  it('joins the two lines at a deleted corner, and does not pass its height on', () => {
    const map = roomWithDais(blankMap('udmf'));
    map.edit('Set', (edit) => edit.set('vertex', 4, { zfloor: 99 }));
    remove(map, 'vertex', 4);
    expect(areaOf(map, 1)).toBe(64 * 128);
    expect(map.ids('vertex').filter((id) => 'zfloor' in map.need('vertex', id))).toEqual([]);
    expectSound(map);
  });

  it('dissolves a line back to the room that was there, and never a wall', () => {
    const map = roomWithDais();
    const { linedefs } = drawStroke(map, [100, 0], [100, 512]);
    dissolve(map, 'linedef', ...linedefs, lineAt(map, 512, 100));
    expect([map.count('linedef'), map.count('sector'), floorArea(map)]).toEqual([8, 2, 512 * 512]);
    dissolve(map, 'sector', 1);
    expect([map.count('linedef'), areaOf(map, 0)]).toEqual([4, 512 * 512]);
    expectSound(map);
  });
});

describe('heights that things give to vertices', () => {
  /** A square of two triangles, whose north-west corner is at 64 and whose south-east one at 32. */
  function slopedSquare() {
    const map = blankMap('hexen');
    drawRoom(map, rectangle(0, 0, 256, 256));
    drawStroke(map, [0, 0], [256, 256]);
    const [high, low] = [vertexAt(map, 0, 256), vertexAt(map, 256, 0)];
    const heights = new Map([
      [high, 64],
      [low, 32],
    ]);
    map.edit('Slope', (edit) => setVertexHeights(edit, 'floor', heights));
    const marks = () =>
      map.table('thing').flatMap((thing) => (thing ? [[thing.x, thing.y, thing.height]] : []));
    return { map, high, low, marks };
  }

  it('follow a vertex that is dragged, and a sector that is turned or raised', () => {
    const { map, high, marks } = slopedSquare();
    drag(map, 'vertex', [high], [-32, 16]);
    expect(marks()[0]).toEqual([-32, 272, 64]);
    const turn = rotationAbout(point([0, 0]), 33);
    map.edit('Turn', (edit) => transformElements(edit, 'sector', [0, 1], turn));
    map.edit('Raise', (edit) => raiseSectors(edit, [0, 1], 'floor', 8));
    expect(planesOf(map).vertexHeight(high, 'floor')).toBe(72);
  });

  it('give way to those of the vertex that they are dropped on', () => {
    const { map, high, marks } = slopedSquare();
    drag(map, 'vertex', [high], [256, -256]);
    expect(marks()).toEqual([[256, 0, 32]]);
  });

  it('go when their vertex does', () => {
    const { map, high, low, marks } = slopedSquare();
    remove(map, 'vertex', high);
    expect(marks()).toEqual([[256, 0, 32]]);
    remove(map, 'sector', map.sectorOf(map.linesAtVertex(low)[0], FRONT));
    expect(marks()).toEqual([]);
  });
});
