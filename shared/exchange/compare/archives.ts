import { isWad, type Archive, type Lump } from '../../archive/archive';
import { readArchive } from '../../archive/container';
import { looksLikeWad } from '../../archive/wad';
import { sameBytes, type NamedBytes } from '../../base/bytes';
import { crc32 } from '../../base/crc32';
import { locating } from '../../base/errors';
import { isBuilt } from '../../builders/lumps';
import { packEntry, readMap } from '../../formats/codec';
import { detectGame } from '../../formats/detect';
import { findMaps, type MapEntry } from '../../formats/maps';
import type { GameConfig } from '../../games/game';
import type { MapDocument } from '../../map/document';
import type { PackedMap } from '../../map/packed';
import type { Change, LumpChange } from './changes';
import { compareMaps } from './maps';
import { Pairing } from './pairing';

/** What a map's elements are read from, and so is compared element by element. */
const ELEMENT_LUMPS = /^(THINGS|LINEDEFS|SIDEDEFS|VERTEXES|SECTORS|TEXTMAP|ENDMAP)$/;

export interface CompareOptions {
  /** Compares this map alone. */
  readonly map?: string;
  readonly game?: string | GameConfig;
}

/** Lumps of one name are told apart by their contents first, and then by their order. */
function compareLumps(
  before: readonly NamedBytes[],
  after: readonly NamedBytes[],
  map?: string,
): LumpChange[] {
  const name = (lump: NamedBytes): string => lump.name;
  const { pairs, removed, added } = new Pairing(before, after)
    .byKey((lump) => `${lump.name} ${lump.data.length} ${crc32(lump.data)}`)
    .byKey(name);
  const change = (kind: LumpChange['change'], was?: NamedBytes, is?: NamedBytes): LumpChange => ({
    change: kind,
    kind: 'lump',
    name: (is ?? was)?.name ?? '',
    map,
    sizeBefore: was?.data.length,
    sizeAfter: is?.data.length,
  });
  return [
    ...[...removed].map((was) => change('removed', was)),
    ...[...added].map((is) => change('added', undefined, is)),
    ...[...pairs]
      .filter(([was, is]) => !sameBytes(was.data, is.data))
      .map(([was, is]) => change('changed', was, is)),
  ];
}

/** The lumps outside maps. A marker that holds data, such as a level script, counts as one. */
function looseLumps(archive: Archive, prefix = ''): NamedBytes[] {
  const maps = findMaps(archive);
  const inMaps = new Set(maps.flatMap((entry) => entry.lumps.map((lump) => lump.id)));
  const heads = new Set(maps.map((entry) => entry.lumpId));
  const contentsOf = (lump: Lump): NamedBytes | NamedBytes[] => {
    const { id, name, size } = lump;
    if (inMaps.has(id) || (!isWad(archive) && name.endsWith('/')) || (heads.has(id) && size === 0))
      return [];
    const data = lump.read();
    // A WAD inside a zip may hold more than its map.
    if (heads.has(id) && !isWad(archive) && looksLikeWad(data))
      return looseLumps(readArchive(name, data), `${name}/`);
    return { name: prefix + name, data };
  };
  return locating({ file: archive.name }, () => archive.lumps.flatMap(contentsOf));
}

function compareEntries(
  sides: readonly (readonly [Archive, MapEntry])[],
  game?: string | GameConfig,
): Change[] {
  const [before, after] = sides.map(([archive, entry]) =>
    locating({ file: archive.name }, () => packEntry(entry, detectGame(archive, entry, [], game))),
  );
  const elements = ({ lumps }: PackedMap): NamedBytes[] =>
    lumps.filter(({ name }) => ELEMENT_LUMPS.test(name));
  const others = ({ lumps }: PackedMap): NamedBytes[] =>
    lumps.filter((lump, index) => !ELEMENT_LUMPS.test(lump.name) && !isBuilt(lump, index, lumps));
  const read = (map: PackedMap, side: number): MapDocument =>
    locating({ file: sides[side][0].name }, () => readMap(map));
  // One added line can tip the guess at the game, which would rename flags all over the map.
  const earlier =
    before.game.format === after.game.format && before.game.format !== 'udmf'
      ? { ...before, game: { ...after.game, textureNumbers: before.game.textureNumbers } }
      : before;
  const isSame = compareLumps(elements(before), elements(after)).length === 0;
  return [
    ...(isSame ? [] : compareMaps(read(earlier, 0), read(after, 1))),
    ...compareLumps(others(before), others(after), after.name),
  ];
}

/** What changed from one archive to another. Whatever a node builder makes is not compared. */
export function compareArchives(
  before: Archive,
  after: Archive,
  options: CompareOptions = {},
): Change[] {
  const only = options.map?.toUpperCase();
  const mapsOf = (archive: Archive): MapEntry[] =>
    findMaps(archive).filter(({ name }) => only === undefined || name === only);
  const { pairs, removed, added } = new Pairing(mapsOf(before), mapsOf(after)).byKey(
    ({ name }) => name,
  );
  const whole = (change: 'added' | 'removed', { name }: MapEntry): Change => ({
    change,
    kind: 'map',
    map: name,
    fields: [],
  });
  return [
    ...(only === undefined ? compareLumps(looseLumps(before), looseLumps(after)) : []),
    ...[...removed].map((entry) => whole('removed', entry)),
    ...[...added].map((entry) => whole('added', entry)),
    ...[...pairs].flatMap(([was, is]) =>
      compareEntries(
        [
          [before, was],
          [after, is],
        ],
        options.game,
      ),
    ),
  ];
}
