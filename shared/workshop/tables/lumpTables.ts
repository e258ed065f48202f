import type { LumpType } from '../../archive/lumpTypes';
import {
  ANIMATED_RECORD_BYTES,
  readAnimated,
  readSwitches,
  SWITCH_RECORD_BYTES,
} from '../../assets/animations';
import { readPatchNames } from '../../assets/textures/binary';
import { elementTable, type StoredMap } from './elements';
import { blockmapTables, leafTable, macroTable } from './lists';
import { listTable, type LumpTable } from './table';
import { treeTables } from './tree';

/** A binary map lump other than REJECT as tables; a stream of nodes holds several. */
export function mapLumpTables(map: StoredMap, lumpName: string): LumpTable[] {
  const kind = map.kindIn(lumpName);
  if (kind) return [elementTable(map, kind)];
  if (lumpName === 'BLOCKMAP') return blockmapTables(map.lump(lumpName));
  if (lumpName === 'LEAFS') return [leafTable(map)];
  if (lumpName === 'MACROS') return [macroTable(map.lump(lumpName))];
  return treeTables(map, lumpName);
}

/** ANIMATED, SWITCHES or PNAMES as a table. */
export function listLumpTable(data: Uint8Array, type: LumpType): LumpTable {
  if (type === 'animated') {
    const rows = readAnimated(data).map(({ kind, first, last, tics }) => [kind, first, last, tics]);
    return listTable(
      'Animations',
      ['kind', 'first', 'last', 'tics a frame'],
      rows,
      ANIMATED_RECORD_BYTES,
    );
  }
  if (type === 'switches') {
    const rows = readSwitches(data).map(({ off, on, episode }) => [off, on, episode]);
    return listTable('Switches', ['off', 'on', 'game'], rows, SWITCH_RECORD_BYTES);
  }
  return listTable(
    'Patch names',
    ['name'],
    readPatchNames(data).map((name) => [name]),
    8,
    4,
  );
}
