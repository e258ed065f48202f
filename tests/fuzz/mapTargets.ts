/** Containers, map codecs and the readers of built lumps. */
import { zipSync } from 'fflate';
import { newLump } from '@shared/archive/archive';
import { packHuffman } from '@shared/archive/compression/huffman';
import { packLzss } from '@shared/archive/compression/lzss';
import { unpackConsole } from '@shared/archive/compression/schemes';
import { readArchive, withAdded, writeArchive } from '@shared/archive/container';
import { identifyLumps } from '@shared/archive/identify';
import { crc32 } from '@shared/base/crc32';
import { MAP_FORMATS, type MapFormat } from '@shared/base/elements';
import { unlessFaulty } from '@shared/base/errors';
import { buildMap } from '@shared/builders/build';
import { readBlockmap } from '@shared/builders/read/blockmap';
import { readTree } from '@shared/builders/read/tree';
import { verifyMap } from '@shared/builders/verify/verify';
import { packMap, readMap } from '@shared/formats/codec';
import { convertMap, targetOf } from '@shared/formats/convert/convert';
import { findMaps } from '@shared/formats/maps';
import type { GameKey } from '@shared/games/game';
import { NODE_FORMATS, type NodeFormat } from '@shared/games/rules/nodes';
import type { MapDocument } from '@shared/map/document';
import type { PackedMap } from '@shared/map/packed';
import { mapLumpTables } from '@shared/workshop/tables/lumpTables';
import { StoredMap } from '@shared/workshop/tables/elements';
import { mapOf, roomLumps } from '../formats/fixtures';
import { bigMap } from '../support/bigMap';
import { compressed, latin1, rawWad } from '../support/bytes';
import { openEntry } from '../support/wads';
import { samplesFor, type Sample, type Target } from './fuzz';

function useArchive(bytes: Uint8Array) {
  const archive = readArchive('fuzz', bytes);
  const typeOf = identifyLumps(archive);
  archive.lumps.forEach((lump, index) => [typeOf(index), unlessFaulty(() => lump.read())]);
  for (const entry of findMaps(archive)) unlessFaulty(() => openEntry(archive, entry));
  const saved = writeArchive(withAdded(archive, [newLump('NEW', bytes)]));
  const count = unlessFaulty(() => readArchive('saved', saved).lumps.length);
  if (count !== archive.lumps.length + 1) throw new Error('what was saved cannot be read back');
}

/** Whatever opens must take an edit, and what is then saved must open. */
function useMap(map: MapDocument, format: MapFormat) {
  unlessFaulty(() => convertMap(map, targetOf(map.game, format, [])));
  map.edit('Fuzz', (edit) => {
    edit.remove('sidedef', 0);
    edit.add('vertex', { x: 1, y: 2 });
    if (map.get('sector', 0)) edit.set('sector', 0, { heightfloor: 3, texturefloor: '#1' });
  });
  const packed = packMap(map);
  const saved = unlessFaulty(() => readMap(packed));
  if (saved?.count('sidedef') !== map.count('sidedef'))
    throw new Error('the saved map is not whole');
}

function codec(format: MapFormat): Target {
  const samples = () =>
    roomLumps(format).flatMap(([name, bytes]) => {
      const use = (data: Uint8Array) =>
        useMap(
          mapOf(roomLumps(format, { [name]: data })),
          MAP_FORMATS[crc32(data) % MAP_FORMATS.length],
        );
      return bytes?.length ? [{ bytes, use }] : [];
    });
  return { name: `${format}-map`, isText: format === 'udmf', samples };
}

/** A sample for each lump that `isDamaged` picks, used within the whole map. */
function lumpsOf(map: PackedMap, isDamaged: RegExp, use: (map: PackedMap, lump: string) => void) {
  const picked = map.lumps.filter(({ name, data }) => isDamaged.test(name) && data.length > 0);
  return picked.map((lump): Sample => {
    const lumps = (data: Uint8Array) =>
      map.lumps.map((other) => (other === lump ? { ...lump, data } : other));
    return { bytes: lump.data, use: (data) => use({ ...map, lumps: lumps(data) }, lump.name) };
  });
}

function built(key: GameKey, nodes?: NodeFormat) {
  const map = convertMap(bigMap(16), key).packed;
  return { ...map, lumps: buildMap(map, { nodes }).lumps };
}

function useBuilt(map: PackedMap, lump: string) {
  unlessFaulty(() => mapLumpTables(new StoredMap(map), lump));
  unlessFaulty(() => verifyMap(map));
  readTree(map);
  for (const { name, data } of map.lumps) if (name === 'BLOCKMAP') readBlockmap(data);
}

const DOOM = { id: 'zdoom', format: 'doom' } as const;
const UDMF = { id: 'zdoom', format: 'udmf' } as const;
const DOOM64 = { id: 'doom64', format: 'doom64' } as const;
const BUILT_LUMPS = /^(SEGS|SSECTORS|Z?NODES|BLOCKMAP|REJECT|LEAFS|VERTEXES|GL_.*)$/;

function wads() {
  const inner = rawWad(roomLumps('doom64'));
  const cartridge = rawWad([
    [compressed('MAP01'), packHuffman(inner), inner.length],
    [compressed('DATA'), packLzss(inner), inner.length],
  ]);
  return [cartridge, ...MAP_FORMATS.map((format) => rawWad(roomLumps(format)))];
}

function zips() {
  const files = { 'maps/MAP01.wad': rawWad(roomLumps('doom')), 'a\\b.txt': latin1('text') };
  return [zipSync(files, { level: 0 }), zipSync(files, { level: 9 })];
}

function compression(name: string, pack: (data: Uint8Array) => Uint8Array): Target {
  const data = rawWad(roomLumps('doom'));
  return {
    name,
    samples: () => samplesFor((bytes) => unpackConsole(bytes, data.length), pack(data)),
  };
}

export const MAP_TARGETS: Target[] = [
  { name: 'wad', samples: () => samplesFor(useArchive, ...wads()) },
  { name: 'zip', samples: () => samplesFor(useArchive, ...zips()) },
  compression('lzss', packLzss),
  compression('huffman', packHuffman),
  ...MAP_FORMATS.map(codec),
  {
    name: 'built-lumps',
    samples: () =>
      [...NODE_FORMATS.map((nodes) => built(DOOM, nodes)), built(UDMF), built(DOOM64)].flatMap(
        (map) => lumpsOf(map, BUILT_LUMPS, useBuilt),
      ),
  },
  {
    name: 'builder',
    samples: () =>
      [built(DOOM), built(UDMF), built(DOOM64)].flatMap((map) =>
        lumpsOf(map, /DEFS|VERTEXES|SECTORS|TEXTMAP/, (damaged) => buildMap(damaged, {})),
      ),
  },
];
