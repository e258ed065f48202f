/** Binary formats name elements by 16-bit indices, so they hold only so many. */
import { counted, NONE, SIDE_FIELDS, type Fields, type Kind } from '../../base/elements';
import { InputError } from '../../base/errors';
import { figure } from '../../base/figures';
import { recordRules } from '../../games/rules/records';
import type { MapDocument } from '../../map/document';
import type { Numbering } from '../numbering';
import { FORMAT_TITLES, nameElements } from '../refusals';

/** Index 65,535 is "none". Things have no index. */
const MAX_INDEXED = 65_535;
const INDEXED: readonly Kind[] = ['vertex', 'linedef', 'sidedef', 'sector'];

/** Packs sidedefs where that brings a map under a limit, and refuses a map that stays too big. */
export function withinIndexLimits(map: MapDocument, numbered: Numbering): Numbering {
  const read = (kind: Kind): number =>
    map.origin.lumps.length > 0 ? map.origin.contents[kind].length : 0;
  // A map that was already past its engine's limit is evidently meant for a port without one.
  const { sidedefs } = recordRules(map.game);
  const goal = read('sidedef') > sidedefs ? Math.max(MAX_INDEXED, read('sidedef')) : sidedefs;
  const count = numbered.sidedef.ids.length;
  const packed = count > goal ? packSidedefs(numbered) : numbered;
  const numbering = packed.sidedef.ids.length <= goal || count > MAX_INDEXED ? packed : numbered;

  for (const kind of INDEXED) {
    const { ids } = numbering[kind];
    if (ids.length > Math.max(MAX_INDEXED, read(kind))) throw tooMany(map, kind, ids);
  }
  return numbering;
}

function tooMany(map: MapDocument, kind: Kind, ids: readonly number[]): InputError {
  const surplus = ids.slice(MAX_INDEXED);
  const sharing = kind === 'sidedef' ? ' even with identical ones shared' : '';
  return new InputError(
    `the ${FORMAT_TITLES[map.format]} format holds at most ${counted(MAX_INDEXED, kind)}, and ` +
      `this map has ${figure(ids.length)}${sharing}, which leaves no room for ` +
      `${nameElements(kind, surplus)}; remove some, or convert the map to UDMF`,
    { elements: surplus.map((id) => ({ kind, id })) },
  );
}

/**
 * Gives identical sidedefs one record. Those of lines with a special or a tag stay apart: switches
 * and scrollers change a sidedef while the game runs, which would show on every wall that shared it.
 */
function packSidedefs(numbering: Numbering): Numbering {
  const { linedef, sidedef } = numbering;
  const active = new Set(
    linedef.records
      .filter((line) => line.special || line.id)
      .flatMap((line) => [line.sidefront, line.sideback]),
  );
  const records: Fields[] = [];
  const ids: number[] = [];
  const indexByContents = new Map<string | number, number>();
  const moves = sidedef.records.map((record, index) => {
    const key = active.has(index) ? index : contentsOf(record);
    const earlier = indexByContents.get(key);
    if (earlier !== undefined) return earlier;
    indexByContents.set(key, records.length);
    ids.push(sidedef.ids[index]);
    return records.push(record) - 1;
  });
  const relinked = linedef.records.map((line) => {
    const [sidefront, sideback] = SIDE_FIELDS.map((field) => {
      const index = Number(line[field] ?? NONE);
      return moves[index] ?? index;
    });
    return { ...line, sidefront, sideback };
  });
  return { ...numbering, sidedef: { records, ids }, linedef: { ...linedef, records: relinked } };
}

function contentsOf(record: Fields): string {
  const isSet = ([field, value]: [string, unknown]): boolean =>
    field === 'sector' || (value !== undefined && value !== 0 && value !== '-');
  return JSON.stringify(Object.entries(record).filter(isSet).sort());
}
