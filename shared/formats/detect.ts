import { isWad, type Archive, type Lump } from '../archive/archive';
import { unlessFaulty } from '../base/errors';
import { remembered } from '../base/remembered';
import { decodeLatin1 } from '../base/text';
import { chooseGame, type ArchiveClues, type Clues } from '../games/detection';
import type { GameConfig, GameKey } from '../games/game';
import { binaryClues, textClues } from './clues';
import { readMapLump, type MapEntry } from './maps';
import { textureNumbersFor } from './textureLists';
import { namespaceOf } from './udmf/read';

const HEADER_BYTES = 2048;

const archiveClues = new WeakMap<Archive, ArchiveClues>();

function cluesOf(archive: Archive): ArchiveClues {
  return remembered(archiveClues, archive, () => {
    // A zip's folder counts as one name, as does a file at its top without its extension.
    const lumps = new Map<string, Lump>();
    for (const lump of archive.lumps) {
      lumps.set((isWad(archive) ? lump.name : lump.name.split(/[./]/)[0]).toUpperCase(), lump);
    }
    return {
      isIwad: archive.container === 'iwad',
      has: (name) => lumps.has(name),
      headerOf(name) {
        const bytes = unlessFaulty(() => lumps.get(name)?.read());
        return bytes ? decodeLatin1(bytes.subarray(0, HEADER_BYTES)) : '';
      },
    };
  });
}

/**
 * Which game a map is for, by its namespace, its contents and the archives around it. `choice` is
 * the user's game or configuration, which leaves only a port's base game to be found.
 */
export function detectGame(
  archive: Archive,
  entry: MapEntry,
  resources: readonly Archive[] = [],
  choice?: string | GameConfig,
): GameKey {
  const { name, format } = entry;
  const textmap = format === 'udmf' ? readMapLump(entry, 'TEXTMAP') : undefined;
  const clues: Clues = {
    name,
    format,
    // Broken text is for the codec to report, with its place.
    namespace: textmap && unlessFaulty(() => namespaceOf(textmap))?.toLowerCase(),
    map: () => (textmap ? textClues(textmap) : binaryClues(entry)),
    archive: cluesOf(archive),
    resources: resources.map(cluesOf),
  };
  const key = chooseGame(clues, choice);
  const textureNumbers = textureNumbersFor(entry, [...resources, archive]);
  return textureNumbers ? { ...key, textureNumbers } : key;
}
