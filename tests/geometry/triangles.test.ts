import { NONE } from '@shared/base/elements';
import { sectorEdges, traceSector } from '@shared/geometry/outlines';
import { sweepTriangles } from '@shared/geometry/sweep';
import { areaOfTriangles, sectorTriangles } from '@shared/geometry/triangles';
import { describe, expect, it } from 'vitest';
import { sketch, square } from './sketch';

const room = { path: square(0, 0, 100), front: 0 };
const pillar = (path: number[]) => ({ path, front: NONE, back: 0 });

describe('sector outlines and triangles', () => {
  const shapes = [
    { name: 'a square', strokes: [room], loops: 1, area: 10000 },
    {
      name: 'a triangle',
      strokes: [{ path: [0, 0, 0, 90, 60, 0], front: 0 }],
      loops: 1,
      area: 2700,
    },
    { name: 'a hole', strokes: [room, pillar(square(20, 20, 10))], loops: 2, area: 9900 },
    {
      name: 'an island with its own hole, inside a hole',
      strokes: [
        room,
        pillar(square(10, 10, 80)),
        { path: square(20, 20, 60), front: 0 },
        pillar(square(40, 40, 10)),
      ],
      loops: 4,
      area: 10000 - 6400 + 3600 - 100,
    },
    {
      name: 'two parts that touch at a corner',
      strokes: [room, { path: square(100, 100, 50), front: 0 }],
      loops: 2,
      area: 12500,
    },
    {
      name: 'a hole that touches the outline',
      strokes: [room, pillar([0, 0, 20, 40, 40, 20])],
      loops: 1,
      area: 10000 - 600,
    },
    {
      name: 'two holes that touch',
      strokes: [room, pillar(square(20, 20, 10)), pillar(square(30, 30, 10))],
      loops: 2,
      area: 9800,
    },
    {
      name: 'a loose line and one of no length',
      strokes: [
        room,
        { path: [10, 10, 50, 50], front: 0, back: 0, open: true },
        { path: [70, 70, 70, 70], front: 0, open: true },
      ],
      loops: 1,
      area: 10000,
    },
  ];

  it.each(shapes)('fills $name, by ears and by sweep alike', ({ strokes, loops, area }) => {
    const map = sketch(...strokes);
    const outline = traceSector(map, 0);
    expect(outline.closed).toBe(true);
    expect(outline.loops).toHaveLength(loops);
    expect(areaOfTriangles(sectorTriangles(map, 0))).toBeCloseTo(area);
    expect(areaOfTriangles(sweepTriangles(sectorEdges(map, 0)))).toBeCloseTo(area);
  });

  it.each([0, 1, 2, 3])('fills an arrowhead whose notch is corner %i', (notch) => {
    const corners = [
      [50, 30],
      [0, 0],
      [50, 100],
      [100, 0],
    ];
    const path = corners.map((_, i) => corners[(i + 4 - notch) % 4]).flat();
    expect(areaOfTriangles(sectorTriangles(sketch({ path, front: 0 }), 0))).toBe(3500);
  });

  it('loses only the bands that a gap spans', () => {
    const map = sketch({
      path: [0, 60, 0, 100, 100, 100, 100, 0, 0, 0, 0, 50],
      front: 0,
      open: true,
    });
    const { closed, openEnds } = traceSector(map, 0);
    expect(closed).toBe(false);
    expect(openEnds.map(({ y }) => y).sort()).toEqual([50, 60]);
    expect(areaOfTriangles(sectorTriangles(map, 0))).toBe(9000);
  });

  it('fills only the half of a bow tie whose sides face in', () => {
    const map = sketch({ path: [0, 0, 0, 100, 150, -50, 150, 150], front: 0 });
    expect(areaOfTriangles(sectorTriangles(map, 0))).toBeCloseTo(2500);
  });

  it('leaves a self-referencing sector to the floor around it', () => {
    const map = sketch(room, { path: square(20, 20, 30), front: 1, back: 1 });
    expect(sectorTriangles(map, 1)).toHaveLength(0);
    expect(areaOfTriangles(sectorTriangles(map, 0))).toBe(10000);
  });

  it('keeps triangles until the shape changes, even within a transaction', () => {
    const map = sketch(room);
    const first = sectorTriangles(map, 0);
    map.edit('Raise', (edit) => edit.set('sector', 0, { heightfloor: 8 }));
    expect(sectorTriangles(map, 0)).toBe(first);
    map.edit('Move', (edit) => {
      edit.set('vertex', 2, { x: 200 });
      expect(areaOfTriangles(sectorTriangles(map, 0))).toBe(15000);
    });
    map.undo();
    expect(areaOfTriangles(sectorTriangles(map, 0))).toBe(10000);
  });
});
