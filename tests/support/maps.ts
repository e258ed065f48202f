import { newArchive, writeArchive } from '@shared/archive/container';
import { BACK, FRONT, KINDS, NONE, type Fields, type MapFormat } from '@shared/base/elements';
import type { Box, Kind, Point } from '@shared/base/elements';
import { drawLines } from '@shared/edit/draw';
import { addThing } from '@shared/edit/things';
import { writeMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import { gameFor } from '@shared/games/games';
import { nearestLinedef, nearestVertex, sectorAt } from '@shared/geometry/locate';
import { traceSector } from '@shared/geometry/outlines';
import { heightAt } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import { rightness, samePoint, segmentsCross } from '@shared/geometry/predicates';
import { newMap, type MapDocument } from '@shared/map/document';
import type { MapStore } from '@shared/map/store';

export type XY = readonly [number, number];

export const point = ([x, y]: XY): Point => ({ x, y });

export function blankMap(format: MapFormat = 'doom', id = format === 'doom' ? 'doom2' : 'zdoom') {
  return newMap('MAP01', gameFor({ id, format }));
}

/** The corners of a rectangle, clockwise. */
export const rectangle = (left: number, bottom: number, right: number, top: number): XY[] => [
  [left, bottom],
  [left, top],
  [right, top],
  [right, bottom],
];

/** Draws a closed shape as one undo step and returns the first sector that it made, or NONE. */
export function drawRoom(map: MapDocument, corners: readonly XY[], fields: Fields = {}) {
  return map.edit('Draw', (edit) => {
    const { sectors } = drawLines(edit, corners.map(point), { close: true });
    for (const id of sectors) edit.set('sector', id, fields);
    return sectors[0] ?? NONE;
  });
}

export function drawStroke(map: MapDocument, ...points: XY[]) {
  return map.edit('Draw', (edit) => drawLines(edit, points.map(point)));
}

/** A 512-unit square room (sector 0) with a raised dais (sector 1) and a player start. */
export function roomWithDais(map = blankMap()) {
  drawRoom(map, rectangle(0, 0, 512, 512));
  const dais = drawRoom(map, rectangle(192, 192, 320, 320), { heightfloor: 16 });
  map.edit('Furnish', (edit) => {
    const texturebottom = String(map.game.starters.sidedef.texturemiddle);
    for (const id of map.linesOfSector(dais)) edit.setSide(id, BACK, { texturebottom });
    addThing(edit, { type: 1, x: 64, y: 64, angle: 45 });
  });
  return map;
}

/** The room with the dais, in any format and game. */
export const room = (format?: MapFormat, game?: string) => roomWithDais(blankMap(format, game));

/** Changes one element as one undo step. */
export const set = (map: MapDocument, kind: Kind, id: number, fields: Fields) =>
  map.edit('Set', (edit) => edit.set(kind, id, fields));

/** The bytes of a PWAD that holds the maps under these names, without nodes. */
export function wadOfMaps(maps: Record<string, MapDocument>) {
  let archive = newArchive('test.wad', 'pwad');
  for (const [name, map] of Object.entries(maps)) archive = addMap(archive, name, writeMap(map));
  return writeArchive(archive);
}

export const wadOfMap = (map: MapDocument) => wadOfMaps({ [map.name]: map });

export const vertexAt = (map: MapStore, ...at: XY) => nearestVertex(map, point(at), 0.5);
export const lineAt = (map: MapStore, ...at: XY) => nearestLinedef(map, point(at), 0.5);
export const roomAt = (map: MapStore, ...at: XY) => sectorAt(map, point(at));

/** The height of the floor or the ceiling at a point, slopes included. */
export const surfaceAt = (map: MapDocument, x: number, y: number, part: 'floor' | 'ceiling') =>
  heightAt(planesOf(map).of(roomAt(map, x, y))[part], { x, y });

export const floorAt = (map: MapDocument, x: number, y: number) => surfaceAt(map, x, y, 'floor');
export const ceilingAt = (map: MapDocument, x: number, y: number) =>
  surfaceAt(map, x, y, 'ceiling');

export const areaOf = (map: MapStore, sectorId: number) =>
  traceSector(map, sectorId).loops.reduce((sum, loop) => sum + loop.area, 0);

export const floorArea = (map: MapStore) =>
  map.ids('sector').reduce((sum, id) => sum + areaOf(map, id), 0);

/** Every record by id, for comparing a map with an earlier state of itself. */
export const recordsOf = (map: MapStore) =>
  KINDS.map((kind) => map.ids(kind).map((id) => [id, map.get(kind, id)]));

const EVERYWHERE = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };

/** What is wrong with the geometry in a box, in words. Editing a sound map must leave it sound. */
export function faultsOf(map: MapStore, box: Box = EVERYWHERE): string[] {
  const faults: string[] = [];
  const lines = map.near('linedef', box);
  const sectors = new Set(box === EVERYWHERE ? map.ids('sector') : []);
  for (const id of lines) {
    faults.push(...faultsOfLine(map, id).map((fault) => `linedef ${id} ${fault}`));
    sectors.add(map.sectorOf(id, FRONT)).add(map.sectorOf(id, BACK));
  }
  sectors.delete(NONE);
  for (const id of sectors) {
    if (map.linesOfSector(id).length === 0) faults.push(`sector ${id} is empty`);
    else if (!traceSector(map, id).closed) faults.push(`sector ${id} is open`);
    else if (areaOf(map, id) <= 0) faults.push(`sector ${id} has no area`);
  }
  if (box !== EVERYWHERE) return faults;
  const unused = [
    ...map.ids('vertex').filter((id) => map.linesAtVertex(id).length === 0),
    ...map.ids('sidedef').filter((id) => map.linesOfSidedef(id).length === 0),
  ];
  if (unused.length > 0) faults.push(`vertices or sidedefs ${unused.join(', ')} are unused`);
  if (lines.length !== map.count('linedef')) faults.push('a linedef has lost a vertex');
  return faults;
}

function faultsOfLine(map: MapStore, id: number): string[] {
  const faults: string[] = [];
  const line = map.need('linedef', id);
  const [a, b] = map.endsOf(id)!;
  const isTwoSided = map.sectorOf(id, BACK) !== NONE;
  if (samePoint(a, b)) return ['has no length'];
  if (map.sectorOf(id, FRONT) === NONE) faults.push('has no front');
  if (!isTwoSided && line.sideback !== NONE) faults.push('has a back with no sector');
  if (isTwoSided !== Boolean(line.twosided)) faults.push('has the wrong two-sided flag');
  if (!isTwoSided && (map.sidedefOf(id, FRONT)?.texturemiddle ?? '-') === '-') {
    faults.push('is a bare wall');
  }
  for (const other of map.near('linedef', map.boxOf('linedef', id)!)) {
    if (other === id) continue;
    const ends = map.endsOf(other)!;
    const isEnd = (end: Point) => samePoint(end, a) || samePoint(end, b);
    const isWithin = (end: Point) =>
      rightness(a, b, end) === 0 &&
      (end.x - a.x) * (end.x - b.x) + (end.y - a.y) * (end.y - b.y) < 0;
    if (segmentsCross(a, b, ...ends)) faults.push('crosses another');
    if (ends.every(isEnd)) faults.push('is doubled');
    if (ends.some(isWithin)) faults.push('has a vertex on it');
  }
  return faults;
}

/** Sides that name a sector which does not in fact lie beside them. Slow: for small maps. */
export function misplacedSides(map: MapStore): string[] {
  const loops = new Map(map.ids('sector').map((id) => [id, traceSector(map, id).loops]));
  const windingOf = (sectorId: number, at: Point) => {
    let winding = 0;
    for (const { from, to } of loops.get(sectorId)!.flatMap((loop) => loop.edges)) {
      if (from.y > at.y && to.y <= at.y && rightness(from, to, at) > 0) winding++;
      if (to.y > at.y && from.y <= at.y && rightness(from, to, at) < 0) winding--;
    }
    return winding;
  };
  return map.ids('linedef').flatMap((id) =>
    ([FRONT, BACK] as const).flatMap((side) => {
      const [a, b] = map.endsOf(id)!;
      const nudge = (side === FRONT ? 1e-8 : -1e-8) / Math.hypot(b.x - a.x, b.y - a.y);
      const at = {
        x: (a.x + b.x) / 2 + (b.y - a.y) * nudge,
        y: (a.y + b.y) / 2 - (b.x - a.x) * nudge,
      };
      const isRight = [...loops.keys()].every(
        (sector) => windingOf(sector, at) === Number(sector === map.sectorOf(id, side)),
      );
      return isRight ? [] : [`side ${side} of linedef ${id} faces the wrong sector`];
    }),
  );
}
