/** One triangular room in each format, made from the byte layouts. */
import { readArchive } from '@shared/archive/container';
import { KINDS, type MapFormat } from '@shared/base/elements';
import { packEntry, readMap, writeMap } from '@shared/formats/codec';
import { detectGame } from '@shared/formats/detect';
import { findMaps } from '@shared/formats/maps';
import type { MapDocument } from '@shared/map/document';
import { concat, dword, latin1, rawWad, record, textOf, type RawLump } from '../support/bytes';

const each = (make: (i: number) => Uint8Array) => concat(make(0), make(1), make(2));
const fixed = (value: number) => dword(value * 65536);
const byte = (...values: number[]) => Uint8Array.from(values);

const DOOM = {
  THINGS: record(32, 32, 90, 1, 7),
  LINEDEFS: each((i) => record(i, (i + 1) % 3, 1, i === 0 ? 11 : 0, i === 0 ? 5 : 0, i, -1)),
  SIDEDEFS: each((i) => record(8 * i, -4, '-', '-', 'STARTAN2', 0)),
  VERTEXES: record(0, 0, 0, 256, 256, 0),
  SEGS: byte(),
  SSECTORS: byte(),
  NODES: byte(),
  SECTORS: record(-8, 128, 'FLOOR0_1', 'CEIL1_1', 160, 9, 5),
  REJECT: byte(),
  BLOCKMAP: byte(),
};

const PSX = {
  ...DOOM,
  VERTEXES: concat(...[-0.5, 0.25, 0, 256, 256 + 1 / 65536, 0].map(fixed)),
  SECTORS: record(-8, 128, 'GRAY01', 'F_SKY01', byte(160, 12), 9, 5, 1),
  LEAFS: byte(),
};

export const TEXTMAP = `namespace = "zdoom";

thing // 0
{
x = 32.000;
y = 32.000;
type = 1;
skill1 = true;
}

vertex { x = 0.0; y = 0.0; }
vertex { x = 0.0; y = 256.0; }
vertex { x = 256.0; y = 0.0; zfloor = -12.5; }

linedef { v1 = 0; v2 = 1; sidefront = 0; blocking = true; }
linedef { v1 = 1; v2 = 2; sidefront = 1; blocking = true; }
linedef { v1 = 2; v2 = 0; sidefront = 2; blocking = true; }

sidedef { sector = 0; texturemiddle = "STARTAN2"; }
sidedef { sector = 0; texturemiddle = "STARTAN2"; }
sidedef { sector = 0; texturemiddle = "STARTAN2"; }

sector
{
  heightceiling = 128; // room to jump
  texturefloor = "FLOOR0_1";
  textureceiling = "CEIL1_1";
}
`;

const ROOMS: Record<MapFormat, Record<string, Uint8Array>> = {
  doom: DOOM,
  hexen: {
    ...DOOM,
    THINGS: record(9, 32, 32, 16, 90, 1, 0x7e7, byte(80, 1, 2, 3, 4, 255)),
    LINEDEFS: each((i) =>
      record(
        i,
        (i + 1) % 3,
        i ? 1 : 0x601,
        i ? new Uint8Array(6) : byte(12, 5, 16, 150, 0, 0),
        i,
        -1,
      ),
    ),
    BEHAVIOR: concat(latin1('ACS\0'), dword(8), dword(0), dword(0)),
  },
  udmf: { TEXTMAP: latin1(TEXTMAP), ENDMAP: byte() },
  psx: PSX,
  'psx-final': {
    ...PSX,
    SIDEDEFS: each((i) => record(8 * i, -4, -1, -1, 1, 0)),
    SECTORS: record(-8, 128, 0, 1, byte(160, 12), 9, 5, 1),
  },
  doom64: {
    ...PSX,
    THINGS: record(32, 32, 16, 90, 1, 7, 9),
    LINEDEFS: each((i) => record(i, (i + 1) % 3, dword(0x88000001), i ? 0 : 0xc41f, 5, i, -1)),
    SIDEDEFS: each((i) => record(8 * i, -4, 111, 111, 44097, 0)),
    SECTORS: record(-8, 128, 19904, 6451, 256, 200, 201, 202, 203, 1, 5, 32),
    LIGHTS: record(byte(255, 128, 0, 0), 0),
    MACROS: record(1, 1, 1, 10, 5, 2, 0, 0, 0),
  },
};

/** The marker and lumps of the room. A change to undefined leaves that lump out. */
export function roomLumps(format: MapFormat, changes: Record<string, Uint8Array | undefined> = {}) {
  const lumps = Object.entries({ ...ROOMS[format], ...changes }).filter(([, data]) => data);
  return [['MAP01'], ...lumps] as RawLump[];
}

export const wadOf = (lumps: readonly RawLump[]) => readArchive('test.wad', rawWad(lumps));

export function mapOf(lumps: readonly RawLump[], gameId?: string, resources: RawLump[][] = []) {
  const archive = wadOf(lumps);
  const [entry] = findMaps(archive);
  return readMap(packEntry(entry, detectGame(archive, entry, resources.map(wadOf), gameId)));
}

export function textMap(text: string | Uint8Array, gameId?: string) {
  const data = typeof text === 'string' ? latin1(text) : text;
  return mapOf(roomLumps('udmf', { TEXTMAP: data }), gameId);
}

export const savedLump = (map: MapDocument, name: string) =>
  writeMap(map).find((lump) => lump.name === name)!.data;

export const savedText = (map: MapDocument) => textOf(savedLump(map, 'TEXTMAP'));

export const recordsOf = (map: MapDocument) =>
  Object.fromEntries(KINDS.map((kind) => [kind, map.table(kind).filter(Boolean)]));
