import { FRONT, NONE, type Box, type Fields, type Point } from '@shared/base/elements';
import { deleteElements } from '@shared/edit/delete';
import { drawLines } from '@shared/edit/draw';
import { bothSides, opposite, sectorFaced, sidesOfSector } from '@shared/edit/sides';
import { addThing } from '@shared/edit/things';
import { setSideAt } from '@shared/edit/walls';
import { nearestLinedef, nearestVertex, sectorAt } from '@shared/geometry/locate';
import { along } from '@shared/geometry/measure';
import { boxAround, cornersOf } from '@shared/map/boxes';
import type { Edit } from '@shared/map/edit';
import { BANK_HEIGHT, BOUNDS, BRIDGE_Y, SKY_HEIGHT, TERRACE, TERRACE_HEIGHT } from './land';
import { clad, drawBox, drawSector } from './shapes';

const SET_3D_FLOOR = 160;
const EXIT_NORMAL = 243;
const FLOOR_LAMP = 2028;
const TOWER: Point = { x: 928, y: BRIDGE_Y };
const HALL: Box = { minX: 288, minY: BRIDGE_Y - 176, maxX: 720, maxY: BRIDGE_Y + 176 };
const EAVES_HEIGHT = TERRACE_HEIGHT + 144;
const RIDGE_HEIGHT = EAVES_HEIGHT + 112;
const TAGS = { southRoof: 1, northRoof: 2, gallery: 3, bridge: 4 };

interface Slab {
  readonly tag: number;
  readonly thickness: number;
  readonly top: string;
  readonly side: string;
  readonly underside: string;
  readonly light: number;
  /** The underside's height at two values of y, which slopes it from south to north. */
  readonly from: readonly [y: number, z: number];
  readonly to: readonly [y: number, z: number];
}

/** A 3D floor. Its control sector is a triangle east of the map, sloped by its vertices. */
function addSlab(edit: Edit, { tag, thickness, from, to, ...look }: Slab): void {
  const x = BOUNDS.maxX + 64 + 96 * tag;
  const corners = [
    { x, y: from[0], z: from[1] },
    { x, y: to[0], z: to[1] },
    { x: x + 64, y: from[0], z: from[1] },
  ];
  const sector = drawSector(
    edit,
    corners,
    along(along(corners[1], corners[2], 0.5), corners[0], 0.5),
    {
      heightfloor: from[1],
      heightceiling: from[1] + thickness,
      texturefloor: look.underside,
      textureceiling: look.top,
      lightlevel: look.light,
    },
  );
  clad(edit, sector, look.side);
  const [line] = edit.map.linesOfSector(sector);
  edit.set('linedef', line, { special: SET_3D_FLOOR, arg0: tag, arg1: 1, arg3: 255 });
  if (from[1] === to[1]) return;
  for (const corner of corners) {
    const heights = { zfloor: corner.z, zceiling: corner.z + thickness };
    edit.set('vertex', nearestVertex(edit.map, corner, 1), heights);
  }
}

function level(z: number): Pick<Slab, 'from' | 'to'> {
  return { from: [0, z], to: [64, z] };
}

/** Clockwise from the north end of the west face. `half` is half of a straight face's length. */
function octagon(reach: number, half: number): Point[] {
  const quarter = [
    [-reach, half],
    [-half, reach],
  ];
  const turned = (points: number[][]): number[][] => points.map(([x, y]) => [y, -x]);
  const all = [quarter, turned(quarter), turned(turned(quarter)), turned(turned(turned(quarter)))];
  return all.flat().map(([x, y]) => ({ x: TOWER.x + x, y: TOWER.y + y }));
}

function buildTower(edit: Edit): void {
  const { map } = edit;
  const gallery = drawSector(edit, octagon(180, 74), TOWER, { id: TAGS.gallery });
  const wall = drawSector(edit, octagon(154, 64), TOWER, { id: undefined });
  const inside = octagon(128, 54);
  const room = { heightceiling: EAVES_HEIGHT, textureceiling: 'BOARDS', texturefloor: 'INLAY' };
  drawSector(edit, inside, TOWER, room);
  const doorBox = {
    minX: TOWER.x - 154,
    minY: TOWER.y - 40,
    maxX: TOWER.x - 128,
    maxY: TOWER.y + 40,
  };
  const lintel = { heightceiling: TERRACE_HEIGHT + 112, textureceiling: 'FLAGS', lightlevel: 168 };
  const door = drawBox(edit, doorBox, lintel);
  deleteElements(edit, 'sector', [wall]);

  for (const corner of inside) drawLines(edit, [corner, TOWER]);
  // The door splits the west face in three, and only triangles follow their vertices.
  for (const y of [doorBox.minY, doorBox.maxY]) drawLines(edit, [{ x: doorBox.maxX, y }, TOWER]);
  const apex = nearestVertex(map, TOWER, 1);
  edit.set('vertex', apex, { zceiling: EAVES_HEIGHT + 144 });
  const vault = new Set(bothSides(map.linesAtVertex(apex)).map((key) => sectorFaced(map, key)));
  for (const sector of vault) {
    const { minX = 0, maxX = 0 } = map.boxOf('sector', sector) ?? {};
    edit.set('sector', sector, {
      lightlevel: 184 + Math.round(((minX + maxX) / 2 - TOWER.x) / 16) * 8,
    });
  }
  for (const key of [gallery, door, ...vault].flatMap((sector) => sidesOfSector(map, sector))) {
    const beyond = sectorFaced(map, opposite(key));
    if (beyond === NONE) setSideAt(edit, key, { texturemiddle: 'ASHLAR', offsetx: 0 });
    if (beyond === door) setSideAt(edit, key, { texturetop: 'ASHLAR' });
  }
  octagon(154, 64).forEach((corner, i, corners) => {
    const middle = along(corner, corners[(i + 1) % 8], 0.5);
    const face = nearestLinedef(map, middle, 1);
    // The sun stands in the west.
    edit.setSide(face, FRONT, { light: Math.round((TOWER.x - middle.x) / 4) - 36 });
    if (i % 2 === 0) edit.setSide(face, FRONT, { texturemiddle: 'LANCET' });
  });
  const [exit] = drawLines(
    edit,
    [32, -32].map((y) => ({ x: TOWER.x + 128, y: TOWER.y + y })),
  ).linedefs;
  for (const end of map.endsOf(exit) ?? []) drawLines(edit, [end, TOWER]);
  edit.set('linedef', exit, { special: EXIT_NORMAL, playeruse: true, dontpegbottom: true });
  edit.setSide(exit, FRONT, { texturemiddle: 'SW1STON1', offsetx: 0 });

  const stone = { top: 'FLAGS', side: 'ASHLAR', underside: 'FLAGS', light: 224 };
  addSlab(edit, { ...stone, tag: TAGS.gallery, thickness: 64, ...level(SKY_HEIGHT - 64) });
}

function buildHall(edit: Edit): void {
  const tiled = { top: 'ROOFTILE', side: 'PLANKS', underside: 'PLANKS', light: 184, thickness: 12 };
  const halves = [
    { tag: TAGS.southRoof, eaves: HALL.minY, box: { ...HALL, maxY: BRIDGE_Y }, inward: 1 },
    { tag: TAGS.northRoof, eaves: HALL.maxY, box: { ...HALL, minY: BRIDGE_Y }, inward: -1 },
  ];
  for (const { tag, eaves, box, inward } of halves) {
    drawBox(edit, box, { id: tag });
    addSlab(edit, {
      ...tiled,
      tag,
      from: [eaves, EAVES_HEIGHT - 16],
      to: [BRIDGE_Y, RIDGE_HEIGHT],
    });
    for (let x = HALL.minX + 32; x < HALL.maxX; x += 92) {
      const post = boxAround({ x, y: eaves + inward * 36 }, 12);
      clad(edit, drawBox(edit, post, { heightfloor: EAVES_HEIGHT + 2 }), 'FLUTING');
    }
  }
}

/** A tower with a vaulted room and a pillared hall, on a terrace with steps down to the west. */
export function buildKeep(edit: Edit): void {
  const paved: Fields = { texturefloor: 'FLAGS', lightlevel: 232 };
  clad(edit, drawBox(edit, TERRACE, { ...paved, heightfloor: TERRACE_HEIGHT }), 'STONE2');
  for (let step = 1; step <= 3; step++) {
    const minX = TERRACE.minX - 32 * step;
    const tread = { minX, maxX: minX + 32, minY: BRIDGE_Y - 96, maxY: BRIDGE_Y + 96 };
    clad(
      edit,
      drawBox(edit, tread, { ...paved, heightfloor: TERRACE_HEIGHT - 12 * step }),
      'STEP1',
    );
  }
  buildTower(edit);
  buildHall(edit);
  for (const y of [-120, 120])
    addThing(edit, { type: FLOOR_LAMP, x: TERRACE.minX + 28, y: BRIDGE_Y + y });
  for (const y of [-72, 72]) addThing(edit, { type: FLOOR_LAMP, x: TOWER.x + 72, y: TOWER.y + y });
}

/** Planks laid across the river, from one bank to the other. */
export function buildBridge(edit: Edit): void {
  const deck = { minX: -448, maxX: -32, minY: BRIDGE_Y - 48, maxY: BRIDGE_Y + 48 };
  drawLines(edit, cornersOf(deck), { close: true });
  for (let x = deck.minX + 4; x < deck.maxX; x += 8) {
    edit.set('sector', sectorAt(edit.map, { x, y: BRIDGE_Y }), { id: TAGS.bridge });
  }
  const wood = { top: 'PLANKS', side: 'PLANKS', underside: 'PLANKS', light: 168, thickness: 10 };
  addSlab(edit, { ...wood, tag: TAGS.bridge, ...level(BANK_HEIGHT + 2) });
}
