/** Between a map's lumps and its document, in every format. */
import { NO_BYTES, type NamedBytes } from '../base/bytes';
import { InputError, locating } from '../base/errors';
import type { Game, GameKey } from '../games/game';
import { gameFor } from '../games/games';
import { recordRules } from '../games/rules/records';
import { MapDocument, type MapOrigin } from '../map/document';
import type { PackedMap } from '../map/packed';
import { readBinary } from './binary/read';
import { writeBinary } from './binary/write';
import type { MapEntry } from './maps';
import { isAllUntouched, numberMap, type Numbering } from './numbering';
import { readTextmap, type Outline } from './udmf/read';
import { writeTextmap } from './udmf/write';

export interface CodecOrigin extends MapOrigin {
  readonly outline?: Outline;
}

/** Their names are in upper case, whatever the file has. */
export function unpackLumps(lumps: MapEntry['lumps']): NamedBytes[] {
  return lumps.map((lump) => ({ name: lump.name.toUpperCase(), data: lump.read() }));
}

export function packEntry(entry: MapEntry, game: GameKey): PackedMap {
  return { name: entry.name, game, lumps: unpackLumps(entry.lumps) };
}

export function readMap({ name, game: key, lumps }: PackedMap): MapDocument {
  const game = gameFor(key);
  const origin = locating({ map: name }, () => readOrigin(lumps, game));
  return new MapDocument(name, game, origin);
}

function readOrigin(lumps: readonly NamedBytes[], game: Game): CodecOrigin {
  if (game.format !== 'udmf') return { contents: readBinary(lumps, game), lumps };
  const text = lumps.find((lump) => lump.name === 'TEXTMAP')?.data;
  if (!text) throw new InputError('the map has no TEXTMAP lump');
  return { ...locating({ lump: 'TEXTMAP' }, () => readTextmap(text, recordRules(game))), lumps };
}

/**
 * The lumps after the marker. Built and foreign lumps are carried as they were, and a lump that no
 * edit touched is the very bytes that were read. Refuses what the format cannot hold.
 */
export function writeMap(map: MapDocument): NamedBytes[] {
  return locating({ map: map.name }, () => {
    const numbering = numberMap(map);
    return map.format === 'udmf' ? writeUdmf(map, numbering) : writeBinary(map, numbering);
  });
}

function writeUdmf(map: MapDocument, numbering: Numbering): NamedBytes[] {
  const { contents, lumps, outline }: CodecOrigin = map.origin;
  if (outline && map.globals === contents.globals && isAllUntouched(numbering, map)) {
    return [...lumps];
  }
  const textmap = { name: 'TEXTMAP', data: writeTextmap(map, numbering, outline) };
  return [textmap, ...(lumps.length > 0 ? lumps.slice(1) : [{ name: 'ENDMAP', data: NO_BYTES }])];
}

export function packMap(map: MapDocument): PackedMap {
  return { name: map.name, game: map.game.key, lumps: writeMap(map) };
}
