import { describe, expect, it } from 'vitest';
import { BACK, FRONT, type Fields } from '@shared/base/elements';
import { autoAlign } from '@shared/edit/textures/align';
import {
  fitTextures,
  nudgeTextures,
  offsetsOf,
  setOffsets,
  togglePegging,
} from '@shared/edit/textures/offsets';
import { floodFill, paintSurfaces, textureOfSurface } from '@shared/edit/textures/paint';
import {
  slabMapping,
  wallMapping,
  type TextureSize,
  type WallMapping,
} from '@shared/geometry/pegging';
import { slabsIn } from '@shared/geometry/slabs';
import { wallOf } from '@shared/geometry/walls';
import type { MapDocument } from '@shared/map/document';
import { blankMap, drawRoom, lineAt, rectangle, roomWithDais } from '../support/maps';

const SIZE = { width: 64, height: 128 };
const middle = (id: number) => ({ kind: 'linedef', id, side: FRONT, part: 'middle' }) as const;

/** How far two places in a texture are apart, given that it repeats. */
const seam = (a: number, b: number, period: number) =>
  Math.abs(a - b - Math.round((a - b) / period) * period);

const columnAt = (mapping: WallMapping, along: number) => (mapping.shiftX + along) * mapping.scaleX;

describe('auto-align', () => {
  /** Aligns from the west wall of a five-sided room and measures the seams on either side of it. */
  function seamsAfterAligning(map: MapDocument, size: TextureSize, fields: Fields = {}) {
    drawRoom(map, [
      [0, 0],
      [0, 100],
      [70, 131],
      [190, 100],
      [190, 0],
    ]);
    map.edit('Align', (edit) => {
      edit.setSide(0, FRONT, { offsetx: 5, ...fields });
      autoAlign(edit, middle(0), () => size);
    });
    const walls = [3, 4, 0, 1, 2].map((id) => wallOf(map, id, FRONT)!);
    return walls.slice(1).map((wall, i) => {
      const [left, right] = [walls[i], wall].map((each) => wallMapping(each, 'middle', size));
      expect(right.scaleX).toBe(left.scaleX);
      return seam(columnAt(left, walls[i].length), columnAt(right, 0), size.width);
    });
  }

  it('runs a texture on in both directions, to the pixel in a binary map', () => {
    const map = blankMap();
    expect(Math.max(...seamsAfterAligning(map, SIZE))).toBeLessThan(1);
    expect(map.sidedefOf(1, FRONT)?.offsetx).toBe(105 - 64);
  });

  it('runs a mirrored texture on without a seam', () => {
    const seams = seamsAfterAligning(blankMap('udmf'), SIZE, { scalex_mid: -1 });
    expect(Math.max(...seams)).toBeLessThan(0.01);
  });

  it.each([
    [true, 105 - 64],
    [false, 405 - 256],
  ])('counts a high-resolution offset by world panning %s', (worldPanning, offset) => {
    const map = blankMap('udmf');
    const size = { width: 256, height: 512, scaleX: 4, scaleY: 4, worldPanning };
    expect(Math.max(...seamsAfterAligning(map, size))).toBeLessThan(0.01);
    expect(offsetsOf(map, middle(1)).x).toBe(offset);
  });

  it('lines up rows under ceilings of different heights, and stops at another texture', () => {
    const map = blankMap();
    drawRoom(map, rectangle(0, 0, 100, 100));
    drawRoom(map, rectangle(100, 0, 200, 100), { heightceiling: 104 });
    const [first, second, end] = [
      lineAt(map, 50, 100),
      lineAt(map, 150, 100),
      lineAt(map, 200, 50),
    ];
    map.edit('Align', (edit) => {
      paintSurfaces(edit, [middle(end)], 'BRICK1');
      autoAlign(edit, middle(first), () => SIZE);
    });
    expect(offsetsOf(map, middle(second))).toEqual({ x: 36, y: 24 });
    expect(offsetsOf(map, middle(end))).toEqual({ x: 0, y: 0 });
  });

  it('spreads along the sides of a 3D floor, whatever the walls below them wear', () => {
    const map = blankMap('udmf');
    drawRoom(map, rectangle(0, 0, 512, 512));
    const block = drawRoom(map, rectangle(100, 100, 200, 190), { id: 7, heightfloor: 8 });
    drawRoom(map, rectangle(-99, 0, -9, 90), { heightfloor: 64, heightceiling: 96 });
    const control = lineAt(map, -99, 40);
    const sides = map.linesOfSector(block);
    map.edit('Align', (edit) => {
      edit.set('linedef', control, { special: 160, arg0: 7, arg1: 1, arg3: 255 });
      paintSurfaces(edit, [middle(control)], 'METAL');
      for (const id of sides) edit.setSide(id, BACK, { texturebottom: `STEP${id}` });
      autoAlign(edit, middle(control), () => SIZE, { at: { x: 100, y: 150 } });
    });
    const [slab] = slabsIn(map, block);
    const shifts = sides.map((id) => slabMapping(map, wallOf(map, id, BACK)!, slab, SIZE).shiftX);
    expect(shifts).toEqual([0, 128 - 100, 190 % 64, 90 % 64]);
  });
});

describe('painting and nudging', () => {
  it('floods adjoining walls and floors of one texture, and no others', () => {
    const map = roomWithDais();
    expect(map.edit('Fill', (edit) => floodFill(edit, middle(0), 'BRICK1'))).toBe(4);
    expect(map.sidedefOf(4, BACK)?.texturebottom).toBe('STARTAN2');
    const floor = (id: number) => ({ kind: 'sector', id, part: 'floor' }) as const;
    const apart = drawRoom(map, rectangle(600, 0, 700, 100));
    map.edit('Fill', (edit) => floodFill(edit, floor(0), 'NUKAGE1'));
    expect([0, 1, apart].map((id) => textureOfSurface(map, floor(id)))).toEqual([
      'NUKAGE1',
      'NUKAGE1',
      'FLOOR0_1',
    ]);
  });

  it.each([
    ['doom', { offsetx: 8, offsety: -1 }],
    ['udmf', { offsetx_top: 8, offsety_top: -1, offsetx_bottom: 8 }],
  ] as const)('nudges two parts of one side once in %s, and resets them', (format, fields) => {
    const map = roomWithDais(blankMap(format));
    const before = map.sidedefOf(4, BACK);
    const parts = (['top', 'bottom'] as const).map(
      (part) => ({ ...middle(4), side: BACK, part }) as const,
    );
    map.edit('Nudge', (edit) => nudgeTextures(edit, parts, { x: 8, y: -1 }));
    expect(map.sidedefOf(4, BACK)).toMatchObject(fields);
    map.edit('Reset', (edit) => setOffsets(edit, parts, { x: 0, y: 0 }));
    expect(map.sidedefOf(4, BACK)).toEqual(before);
  });

  it('fits a texture to an unpegged lower', () => {
    const map = roomWithDais(blankMap('udmf'));
    map.edit('Fit', (edit) => {
      togglePegging(edit, [4], 'bottom');
      fitTextures(edit, [{ ...middle(4), side: BACK, part: 'bottom' }], () => SIZE);
    });
    expect(map.need('linedef', 4).dontpegbottom).toBe(true);
    const mapping = wallMapping(wallOf(map, 4, BACK)!, 'bottom', SIZE);
    expect(mapping).toMatchObject({ shiftX: 0, top: [16, 16], scaleX: 0.5, scaleY: 8 });
  });
});
