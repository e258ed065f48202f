/** Edits in the 2D view that must leave every floor where it was. */
import { describe, expect, it } from 'vitest';
import { BACK, FRONT, NONE, type ElementRef } from '@shared/base/elements';
import { shiftBy } from '@shared/edit/affine';
import { copyElements } from '@shared/edit/clipboard/copy';
import { pasteClip } from '@shared/edit/clipboard/paste';
import { deleteElements } from '@shared/edit/delete';
import { makeDoor } from '@shared/edit/door';
import { drawLines } from '@shared/edit/draw';
import { raiseSectors } from '@shared/edit/heights';
import { curveLines, flipLines, insertVertex } from '@shared/edit/linedefs';
import { moveElements } from '@shared/edit/move';
import { scriptMapOf } from '@shared/edit/script/scriptMap';
import { equationFields } from '@shared/edit/slopes/equations';
import { toggleLineSlope } from '@shared/edit/slopes/lineSlope';
import { triangulateForSlopes } from '@shared/edit/slopes/triangulate';
import { setVertexHeights } from '@shared/edit/slopes/vertexHeights';
import { buildStairs } from '@shared/edit/stairs';
import { addThing } from '@shared/edit/things';
import { heightAt } from '@shared/geometry/plane';
import { samePoint } from '@shared/geometry/predicates';
import { slabsIn } from '@shared/geometry/slabs';
import type { MapDocument } from '@shared/map/document';
import {
  blankMap,
  ceilingAt,
  drawRoom,
  drawStroke,
  faultsOf,
  floorAt,
  lineAt,
  point,
  rectangle,
  roomAt,
  set,
  vertexAt,
} from '../support/maps';
import { expectSound } from './expectSound';
import { Monkey } from './gestures';

const GZDOOM = ['udmf', 'zdoom'] as const;
const SRB2 = ['udmf', 'srb2'] as const;
const HEXEN = ['hexen', 'zdoom'] as const;
const OLD_SRB2 = ['doom', 'srb2'] as const;
type Target = readonly ['udmf' | 'hexen' | 'doom', string];

const SEEDS = 60 * Number(process.env.WADWRIGHT_FUZZ ?? 1);
const PROBES = [...Array(49).keys()].map((at) => [
  20.3 + (at % 7) * 36,
  17.7 + Math.floor(at / 7) * 37,
]);
const floorsOf = (map: MapDocument, shift = 0) =>
  PROBES.map(([x, y]) => floorAt(map, x + shift, y));
const expectFloors = (actual: number[], wanted: number[], within = 0.1) =>
  expect(Math.max(...actual.map((z, at) => Math.abs(z - wanted[at])))).toBeLessThan(within);
const risingEast = (part: 'floor' | 'ceiling', z0: number) =>
  equationFields(part, { slopeX: 0.25, slopeY: 0, z0 });

function room([format, game]: Target, fields = {}) {
  const map = blankMap(format, game);
  drawRoom(map, rectangle(0, 0, 256, 256), { heightceiling: 512, ...fields });
  return map;
}

function terrain(target: Target) {
  const map = room(target);
  map.edit('Sculpt', (edit) => {
    triangulateForSlopes(edit, [0], { spacing: 128 });
    const heights = map.ids('vertex').map((id) => [id, 200 + ((id * 37) % 48)] as const);
    setVertexHeights(edit, 'floor', new Map(heights));
  });
  return map;
}

function ramp(target: Target) {
  const map = room(target);
  drawRoom(map, rectangle(256, 0, 384, 256), { heightfloor: 128 });
  const hinge = lineAt(map, 256, 100);
  const side = map.sectorOf(hinge, FRONT) === 0 ? FRONT : BACK;
  map.edit('Slope', (edit) => toggleLineSlope(edit, hinge, side, 'floor'));
  return { map, hinge };
}

function pasteAll(from: MapDocument, into: MapDocument, x: number) {
  const elements = (['sector', 'thing'] as const).flatMap((kind) =>
    from.ids(kind).map((id): ElementRef => ({ kind, id })),
  );
  const clip = copyElements(from, elements)!;
  into.edit('Paste', (edit) =>
    pasteClip(edit, clip, shiftBy(point([x, 0])), { renumberTags: true }),
  );
}

describe('terrain', () => {
  it.each([GZDOOM, SRB2])('in %s %s keeps a crack between triangles that are cut', (...target) => {
    const map = room(target);
    drawStroke(map, [0, 256], [256, 0]);
    set(map, 'sector', 1, { heightfloor: 64 });
    set(map, 'vertex', vertexAt(map, 0, 256), { zfloor: 32 });
    const before = floorsOf(map);
    drawStroke(map, [0, 0], [256, 256]);
    expectFloors(floorsOf(map), before);
    expectSound(map);
  });

  // Whole-number heights and places leave the Hexen format a little slack.
  it.each([
    [GZDOOM, 0.1],
    [SRB2, 0.1],
    [HEXEN, 3],
  ] as const)('in %s keeps its shape under any strokes', (target, within) => {
    const map = terrain(target);
    const [before, start] = [floorsOf(map), map.history.position];
    for (let seed = 0; seed < SEEDS; seed++) {
      const monkey = new Monkey(map, seed, point([-32, -32]), 16, 20);
      for (let step = 0; step < 2; step++) {
        const { points, close } = monkey.stroke();
        const isClosed = close && target !== HEXEN;
        if (isClosed || !samePoint(points[0], points.at(-1)!)) {
          map.edit('Draw', (edit) => drawLines(edit, points, { close: isClosed }));
        }
      }
      expectFloors(floorsOf(map), before, within);
      expectSound(map);
      map.travelTo(start);
    }
  });

  it.each([GZDOOM, HEXEN])('in %s %s is unmoved by a tile pasted beside it', (...target) => {
    const map = terrain(target);
    const before = floorsOf(map);
    pasteAll(map, map, 256);
    expectFloors(floorsOf(map), before, 1);
  });

  it.each([GZDOOM, HEXEN])('in %s %s stays sound under any edits', (...target) => {
    const map = terrain(target);
    const start = map.history.position;
    // The first bends a line past a sliver of half a square unit.
    for (const seed of [1004, ...Array(SEEDS).keys()]) {
      const monkey = new Monkey(map, seed, point([-32, -32]), 16, 20);
      for (let step = 0; step < 4; step++) {
        const gesture = monkey.act();
        expect(faultsOf(map), `seed ${seed}, step ${step}: ${gesture}`).toEqual([]);
        // Undoing past the start would leave nothing to come back to.
        if (map.history.position < start) map.redo();
      }
      map.travelTo(start);
    }
  });

  it('is not cut into by a stroke from one of its corners to another', () => {
    const map = terrain(GZDOOM);
    const before = floorsOf(map);
    drawStroke(map, [0, 0], [256, 256]);
    drawStroke(map, [0, 256], [256, 0]);
    expectFloors(floorsOf(map), before);
  });

  it('in the Hexen format is cut up round a drawn shape, which stays one sector', () => {
    const map = terrain(HEXEN);
    const [inside, outside] = [floorAt(map, 70, 20), floorAt(map, 70, 50)];
    const pad = drawRoom(map, rectangle(56, 10, 84, 30));
    map.edit('Raise', (edit) => raiseSectors(edit, [pad], 'floor', 64));
    expect(map.linesOfSector(pad)).toHaveLength(4);
    expectFloors([floorAt(map, 58, 12), floorAt(map, 70, 50)], [inside + 64, outside], 1);
  });

  it.each([GZDOOM, HEXEN])('in %s %s gets level stairs, and stays put round them', (...target) => {
    const map = terrain(target);
    const foot = drawRoom(map, rectangle(-64, 80, 0, 144), { heightfloor: 200 });
    const line = lineAt(map, 0, 100);
    const ground = () => [60, 170].flatMap((y) => [16, 80].map((x) => floorAt(map, x, y)));
    const before = ground();
    map.edit('Stairs', (edit) => {
      const feet = map.linesOfSector(foot).filter((id) => map.sectorOf(id, BACK) !== NONE);
      flipLines(edit, map.sectorOf(line, FRONT) === foot ? feet : []);
      buildStairs(edit, feet, { steps: 3, depth: 32, rise: 16 });
    });
    const steps = [84, 140].map((y) => [4, 60, 92].map((x) => floorAt(map, x, y)));
    expect(steps).toEqual([
      [216, 232, 248],
      [216, 232, 248],
    ]);
    expectFloors(ground(), before, 3);
    expectSound(map);
  });

  it('gains no wall textures from a stroke, since no step opens', () => {
    const map = terrain(GZDOOM);
    const lowers = () => map.table('sidedef').filter((side) => side?.texturebottom);
    const before = lowers();
    drawRoom(map, rectangle(40, 50, 200, 190));
    expect(lowers()).toEqual(before);
  });

  it('is met at its own height by stairs and by a new room', () => {
    const map = terrain(GZDOOM);
    const edge = Math.round(floorAt(map, 255.99, 64));
    const flight = { steps: 1, depth: 32, rise: 8 };
    map.edit('Stairs', (edit) => buildStairs(edit, [lineAt(map, 256, 64)], flight));
    drawRoom(map, rectangle(-64, 32, 0, 96));
    expect(floorAt(map, 270, 64)).toBe(edge + 8);
    expect(floorAt(map, -32, 64)).toBeCloseTo(floorAt(map, 0.01, 64), -0.5);
  });
});

describe('a ramp made by a line', () => {
  it.each([GZDOOM, SRB2, HEXEN, OLD_SRB2])(
    'in %s %s stays when the line is flipped',
    (...target) => {
      const { map, hinge } = ramp(target);
      const before = floorsOf(map);
      map.edit('Flip', (edit) => flipLines(edit, [hinge]));
      expectFloors([...floorsOf(map), floorAt(map, 370, 100)], [...before, 128]);
    },
  );

  it.each([GZDOOM, SRB2])(
    'in %s %s stays when it is cut, curved or given an island',
    (...target) => {
      const { map, hinge } = ramp(target);
      const before = floorsOf(map);
      for (const change of [
        () => drawStroke(map, [128, 0], [128, 256]),
        () => drawRoom(map, rectangle(100, 80, 200, 180)),
        () =>
          map.edit('Curve', (edit) => curveLines(edit, [hinge], { pieces: 4, angleDegrees: 30 })),
      ]) {
        change();
        expectFloors(floorsOf(map), before);
        map.undo();
      }
    },
  );

  it('is not given up for a door', () => {
    const { map, hinge } = ramp(GZDOOM);
    expect(() => map.edit('Door', (edit) => makeDoor(edit, [1]))).toThrow(
      `linedef ${hinge} makes a slope`,
    );
  });
});

describe('a plane equation', () => {
  it('under a door is matched by its ceiling', () => {
    const map = room(GZDOOM, risingEast('floor', -100));
    drawStroke(map, [240, 0], [240, 256]);
    map.edit('Door', (edit) => makeDoor(edit, [roomAt(map, 250, 100)]));
    expect(ceilingAt(map, 250, 100)).toBeCloseTo(floorAt(map, 250, 100));
  });

  it('means the same once pasted into a game that reads it otherwise', () => {
    const from = room(SRB2, {
      floorplane_a: -1,
      floorplane_b: 0,
      floorplane_c: 1,
      floorplane_d: -100,
    });
    const into = blankMap(...GZDOOM);
    pasteAll(from, into, 0);
    expectFloors(floorsOf(into), floorsOf(from));
  });

  it('is written whole by a script, or not at all', () => {
    const map = room(GZDOOM);
    const copy = map.edit('Run', (edit) => {
      const script = scriptMapOf(edit, {});
      const level = script.get('sector', 0)!;
      script.set('sector', 0, risingEast('floor', 0));
      return script.add('sector', level);
    });
    expect(floorAt(map, 100, 100)).toBeCloseTo(25);
    expect(Object.keys(map.need('sector', copy)).join()).not.toContain('plane_a');
  });
});

it("a pasted slope of binary SRB2's three things gets a tag of its own", () => {
  const map = room(OLD_SRB2);
  set(map, 'linedef', lineAt(map, 0, 100), { special: 704, id: 7 });
  map.edit('Things', (edit) => {
    for (const [x, y, height] of [
      [10, 10, 0],
      [10, 200, 0],
      [210, 10, 100],
    ]) {
      addThing(edit, { type: 750, x, y, height, angle: 7 });
    }
  });
  pasteAll(map, map, 1024);
  expect(floorAt(map, 110, 100)).toBe(50);
  expectFloors(floorsOf(map, 1024), floorsOf(map));
});

describe('a sloped 3D floor', () => {
  function withSlab() {
    const map = room(GZDOOM, { id: 5 });
    const control = drawRoom(map, rectangle(-512, 0, -448, 64), risingEast('ceiling', 64));
    set(map, 'linedef', lineAt(map, -512, 30), { special: 160, arg0: 5, arg1: 1, arg3: 255 });
    const topsAt = (x: number) =>
      slabsIn(map, roomAt(map, x, 100)).map(({ top }) =>
        Math.round(heightAt(top, point([x, 100]))),
      );
    return { map, control, topsAt };
  }

  it('goes with its room, and not with its control sector', () => {
    const { map, control, topsAt } = withSlab();
    map.edit('Drag', (edit) => moveElements(edit, 'sector', [0], point([2048, 0])));
    map.edit('Cut and paste', (edit) => {
      const clip = copyElements(map, [{ kind: 'sector', id: control }])!;
      deleteElements(edit, 'sector', [control]);
      pasteClip(edit, clip, shiftBy(point([-1024, 0])));
    });
    expect(topsAt(2048 + 128)).toEqual([96]);
  });

  it("is not doubled by a split, nor passed to its control sector's neighbour", () => {
    const { map, control, topsAt } = withSlab();
    map.edit('Split', (edit) => insertVertex(edit, point([-512, 32])));
    expect(topsAt(128)).toEqual([96]);
    drawRoom(map, rectangle(-576, 0, -512, 64));
    map.edit('Delete', (edit) => deleteElements(edit, 'sector', [control]));
    expect([roomAt(map, -540, 30) === NONE, topsAt(128)]).toEqual([false, []]);
  });
});
