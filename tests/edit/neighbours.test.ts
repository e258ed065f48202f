/** What an operation on one thing must spare, or take along, of the things beside it. */
import { describe, expect, it } from 'vitest';
import { BACK, FRONT, NONE, SIDES } from '@shared/base/elements';
import { scalingAbout } from '@shared/edit/affine';
import { thingsOfSectors } from '@shared/edit/carried';
import { deleteElements } from '@shared/edit/delete';
import { dissolveElements } from '@shared/edit/dissolve';
import { makeDoor } from '@shared/edit/door';
import { drawSegments } from '@shared/edit/draw';
import { convertSelection } from '@shared/edit/elements';
import { insertVertex } from '@shared/edit/linedefs';
import { moveElements, transformElements } from '@shared/edit/move';
import { joinSectors } from '@shared/edit/sectors';
import { gridSegments } from '@shared/edit/shapes';
import { setVertexHeights } from '@shared/edit/slopes/vertexHeights';
import { buildStairs } from '@shared/edit/stairs';
import type { MapDocument } from '@shared/map/document';
import {
  areaOf,
  blankMap,
  drawRoom,
  drawStroke,
  floorArea,
  lineAt,
  point,
  rectangle,
  roomAt,
  roomWithDais,
  set,
  vertexAt,
} from '../support/maps';
import { expectSound } from './expectSound';

function drawGrid(map: MapDocument, from: number, to: number, cells: 'squares' | 'triangles') {
  const segments = gridSegments(point([from, from]), point([to, to]), {
    columns: 2,
    rows: 2,
    cells,
  });
  map.edit('Grid', (edit) => drawSegments(edit, segments));
}

function oneRoom(map = blankMap()) {
  drawRoom(map, rectangle(0, 0, 256, 256));
  return map;
}

describe('deleting', () => {
  it.each(['linedef', 'vertex'] as const)("a room's every %s leaves the room next door", (kind) => {
    const map = oneRoom();
    const hall = drawRoom(map, rectangle(256, 0, 1024, 256));
    map.edit('Cut', (edit) =>
      deleteElements(edit, kind, convertSelection(map, 'sector', [0], kind)),
    );
    expect([map.ids('sector'), areaOf(map, hall)]).toEqual([[hall], 768 * 256]);
    expectSound(map);
  });

  it("a room's outline leaves the room next door, whatever stands in it", () => {
    const map = roomWithDais();
    const outline = map.linesOfSector(0).filter((id) => map.sectorOf(id, BACK) === NONE);
    const hall = drawRoom(map, rectangle(512, 0, 2048, 512));
    map.edit('Delete', (edit) => deleteElements(edit, 'linedef', outline));
    expect([map.get('sector', 0), areaOf(map, hall)]).toEqual([undefined, 1536 * 512]);
  });

  it('a vertex that was just inserted leaves the textures of both sides where they were', () => {
    const map = roomWithDais();
    const id = map.edit('Split', (edit) => insertVertex(edit, point([192, 232])));
    map.edit('Delete', (edit) => deleteElements(edit, 'vertex', [id]));
    const line = lineAt(map, 192, 256);
    expect(SIDES.map((side) => map.sidedefOf(line, side)?.offsetx ?? 0)).toEqual([0, 0]);
  });

  it("a dais's lines leaves floor in its place", () => {
    const map = roomWithDais();
    map.edit('Delete', (edit) => deleteElements(edit, 'linedef', map.linesOfSector(1)));
    expect([map.ids('sector'), floorArea(map)]).toEqual([[0], 512 * 512]);
  });

  it.each([64, 192])('a vertex keeps the special of the half at %d', (x) => {
    const map = oneRoom();
    const middle = map.edit('Split', (edit) => insertVertex(edit, point([128, 0])));
    set(map, 'linedef', lineAt(map, x, 0), { special: 11 });
    map.edit('Delete', (edit) => deleteElements(edit, 'vertex', [middle]));
    expect([map.count('linedef'), map.need('linedef', lineAt(map, x, 0)).special]).toEqual([4, 11]);
  });

  it('a terrain triangle takes no height thing from a corner that others share', () => {
    const map = blankMap('hexen');
    drawGrid(map, 0, 256, 'triangles');
    const peak = new Map([[vertexAt(map, 128, 128), 64]]);
    map.edit('Slope', (edit) => setVertexHeights(edit, 'floor', peak));
    expect([map.count('thing'), thingsOfSectors(map, [roomAt(map, 128, 128)])]).toEqual([1, []]);
  });
});

describe('dissolving', () => {
  it('never turns a room into its dais', () => {
    const map = roomWithDais();
    map.edit('Dissolve', (edit) => dissolveElements(edit, 'sector', [0]));
    expect(map.ids('sector')).toEqual([0, 1]);
  });

  it('a divider joins only those halves of a wall that are alike', () => {
    const map = oneRoom(blankMap('udmf'));
    drawStroke(map, [128, 0], [128, 256]);
    set(map, 'linedef', lineAt(map, 64, 0), { id: 7 });
    map.edit('Dissolve', (edit) => dissolveElements(edit, 'linedef', [lineAt(map, 128, 100)]));
    expect([0, 256].map((y) => vertexAt(map, 128, y) !== NONE)).toEqual([true, false]);
  });
});

describe('dragging a room', () => {
  it('takes along each tier and inner corner of what stands in it', () => {
    const map = roomWithDais();
    drawGrid(map, 224, 288, 'squares');
    const xs = () => map.ids('vertex').map((id) => map.need('vertex', id).x);
    const expected = xs().map((x) => x + 1024);
    map.edit('Drag', (edit) => moveElements(edit, 'sector', [0], point([1024, 0])));
    expect(xs()).toEqual(expected);
    expectSound(map);
  });

  it("against another keeps its wall's tag", () => {
    const map = oneRoom(blankMap('udmf'));
    const moved = drawRoom(map, rectangle(320, 0, 576, 256));
    set(map, 'linedef', lineAt(map, 320, 100), { id: 7 });
    map.edit('Drag', (edit) => moveElements(edit, 'sector', [moved], point([-64, 0])));
    expect(map.need('linedef', lineAt(map, 256, 100)).id).toBe(7);
  });
});

describe('stairs', () => {
  const FLIGHT = { steps: 3, depth: 32, rise: 8, movesCeiling: true };
  const lookAt = (map: MapDocument, x: number, y: number) => {
    const { heightfloor, heightceiling, texturefloor } = map.need('sector', roomAt(map, x, y));
    return `${heightfloor} ${heightceiling} ${texturefloor}`;
  };

  it.each([
    [64, 192],
    [192, 64],
  ])('take after the room at their own foot, chosen at %d and %d', (...ys) => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 256, 128), { texturefloor: 'LOW' });
    const high = { heightfloor: 64, heightceiling: 320, texturefloor: 'HIGH' };
    drawRoom(map, rectangle(0, 128, 256, 256), high);
    const feet = ys.map((y) => lineAt(map, 0, y));
    map.edit('Stairs', (edit) => buildStairs(edit, feet, FLIGHT));
    expect([lookAt(map, -80, 64), lookAt(map, -80, 192)]).toEqual(['24 152 LOW', '88 344 HIGH']);
  });

  it('go round a bend without a gap', () => {
    const map = oneRoom();
    const feet = [lineAt(map, 0, 100), lineAt(map, 100, 0)];
    map.edit('Stairs', (edit) => buildStairs(edit, feet, FLIGHT));
    expect(floorArea(map)).toBe((256 + 96) ** 2);
    expectSound(map);
  });
});

describe('a door', () => {
  it.each(['hexen', 'udmf'] as const)('in %s forgets how its lines were set off', (format) => {
    const map = oneRoom(blankMap(format));
    const door = drawRoom(map, rectangle(256, 64, 272, 192));
    const face = lineAt(map, 256, 128);
    set(map, 'linedef', face, { special: 70, impact: true, blocking: true });
    map.edit('Door', (edit) => makeDoor(edit, [door]));
    const { impact, blocking, playeruse } = map.need('linedef', face);
    expect([impact, blocking, playeruse]).toEqual([undefined, undefined, true]);
  });

  it('is no model for the room behind it', () => {
    const map = oneRoom();
    set(map, 'sector', 0, { heightceiling: 200 });
    const door = drawRoom(map, rectangle(256, 64, 272, 192));
    map.edit('Door', (edit) => makeDoor(edit, [door]));
    const behind = drawRoom(map, rectangle(272, 0, 528, 256));
    const wallAt = (x: number) => map.sidedefOf(lineAt(map, x, 100), FRONT)?.texturemiddle;
    expect([map.need('sector', behind).heightceiling, wallAt(528)]).toEqual([200, wallAt(0)]);
  });
});

it('a wall that scrolls by its offsets keeps its speed when it is split and joined again', () => {
  const map = oneRoom(blankMap('doom', 'boom'));
  const wall = lineAt(map, 0, 100);
  set(map, 'linedef', wall, { special: 255 });
  map.edit('Offset', (edit) => edit.setSide(wall, FRONT, { offsetx: 1 }));
  const middle = map.edit('Split', (edit) => insertVertex(edit, point([0, 128])));
  expect([64, 192].map((y) => map.sidedefOf(lineAt(map, 0, y), FRONT)?.offsetx)).toEqual([1, 1]);
  set(map, 'linedef', wall, { special: undefined });
  map.edit('Offset', (edit) => edit.setSide(wall, FRONT, { offsetx: 0 }));
  map.edit('Delete', (edit) => deleteElements(edit, 'vertex', [middle]));
  expect(map.sidedefOf(lineAt(map, 0, 64), FRONT)?.offsetx).toBe(1);
});

describe('a room that moves', () => {
  it('leaves its neighbour standing when it is mirrored in place', () => {
    const map = blankMap();
    drawRoom(map, rectangle(192, 64, 320, 192));
    drawRoom(map, rectangle(0, 64, 192, 192));
    const mirror = scalingAbout(point([256, 128]), -1, 1);
    map.edit('Mirror', (edit) => transformElements(edit, 'sector', [0], mirror));
    expect([areaOf(map, 0), areaOf(map, 1)]).toEqual([128 * 128, 192 * 128]);
    expectSound(map);
  });

  it("takes none of a neighbour's floor where their lines fold onto each other", () => {
    const map = blankMap();
    drawRoom(map, rectangle(64, 64, 192, 192));
    drawRoom(map, rectangle(128, 128, 192, 192));
    drawRoom(map, rectangle(128, 128, 256, 256));
    const corner = roomAt(map, 80, 80);
    map.edit('Move', (edit) => moveElements(edit, 'sector', [1], point([64, 128])));
    expect(roomAt(map, 80, 80)).toBe(corner);
  });

  it('takes along a self-referencing pit', () => {
    const map = roomWithDais();
    map.edit('Hide', (edit) => {
      for (const line of map.linesOfSector(1)) edit.setSide(line, BACK, { sector: 1 });
    });
    map.edit('Move', (edit) => moveElements(edit, 'sector', [0], point([1024, 0])));
    expect(map.boxOf('sector', 1)?.minX).toBe(1024 + 192);
  });
});

it('textures the bare walls of a shut closet that is joined to a room', () => {
  const map = oneRoom();
  const closet = drawRoom(map, rectangle(256, 0, 320, 256), { heightceiling: 0 });
  const wall = lineAt(map, 320, 128);
  map.edit('Bare', (edit) => edit.setSide(wall, FRONT, { texturemiddle: undefined }));
  map.edit('Join', (edit) => joinSectors(edit, [0, closet]));
  expect(map.sidedefOf(wall, FRONT)?.texturemiddle).toMatch(/^\w+$/);
});

it('draws to a vertex that lies half a step off the grid, and makes no twin', () => {
  const map = oneRoom(blankMap('udmf'));
  set(map, 'vertex', vertexAt(map, 256, 256), { x: 256.0005 });
  drawStroke(map, [0, 0], [256.0005, 256]);
  expect(map.count('vertex')).toBe(4);
});
