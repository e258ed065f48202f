import { unlessFaulty } from '../base/errors';
import { lumpOf } from '../builders/lumps';
import { readBlockmap } from '../builders/read/blockmap';
import { MOST_SIGNED, MOST_UNSIGNED } from '../builders/write/capacity';
import { nodeRules } from '../games/rules/nodes';
import { recordRules } from '../games/rules/records';
import type { PackedMap } from '../map/packed';
import type { MapStore } from '../map/store';
import { namesUsed } from './namesUsed';
import { idsWhere } from './rule';
import type { MapSurvey } from './survey';

export interface Limit {
  /** A plural, as in "sidedefs". */
  readonly what: string;
  readonly count: number;
  readonly most: number;
  readonly isFatal: boolean;
}

/** How close a map is to each limit of its format and engine. */
export function limitsOf(survey: MapSurvey): Limit[] {
  const { map, engine, stored } = survey;
  const rules = nodeRules(map.game);
  const tree = survey.tree();
  const mostIndexed = rules.readsSigned ? MOST_SIGNED : MOST_UNSIGNED;
  const limits: Limit[] = [];
  const add = (what: string, count: number, most: number | undefined, isFatal = true): void => {
    if (most !== undefined && count > 0) limits.push({ what, count, most, isFatal });
  };
  if (map.format !== 'udmf') {
    add('vertices', map.count('vertex'), mostIndexed);
    add('linedefs', map.count('linedef'), mostIndexed);
    // Saving packs sidedefs where it has to, so it is the distinct ones that must fit.
    const { sidedefs } = recordRules(map.game);
    add(
      'sidedefs',
      map.count('sidedef') > sidedefs ? distinctSidedefs(map) : map.count('sidedef'),
      sidedefs,
    );
    add('sectors', map.count('sector'), mostIndexed);
  }
  const isClassic = tree?.format === 'vanilla';
  add('segs', tree?.segStarts.length ?? 0, isClassic ? mostIndexed : undefined);
  add('subsectors', tree?.firstSegs.length ?? 0, isClassic ? MOST_SIGNED : rules.mostSubsectors);
  const blockmapWords = stored && rules.readsSigned ? lumpOf(stored, 'BLOCKMAP').length / 2 : 0;
  add(
    'words of BLOCKMAP',
    stored && blockmapWords > MOST_SIGNED ? lastListStart(stored) : blockmapWords,
    MOST_SIGNED,
  );
  add('different flats', namesUsed(map, 'flat').length, engine.mostFlats);
  if (engine.scrollers) {
    const { specials, most } = engine.scrollers;
    const lines = idsWhere(map, 'linedef', (line) => specials.includes(line.special ?? 0));
    add('scrolling walls', lines.length, most);
  }
  for (const { type, most, what, isFatal } of engine.mostThings) {
    add(what, idsWhere(map, 'thing', (thing) => thing.type === type).length, most, isFatal);
  }
  return limits;
}

function distinctSidedefs(map: MapStore): number {
  return new Set(map.ids('sidedef').map((id) => JSON.stringify(map.get('sidedef', id)))).size;
}

/** Only where a list starts has to fit, so a BLOCKMAP can run a little past the limit. */
function lastListStart(stored: PackedMap): number {
  const blockmap = unlessFaulty(() => readBlockmap(lumpOf(stored, 'BLOCKMAP')));
  let last = 0;
  for (let block = 0; blockmap && block < blockmap.columns * blockmap.rows; block++) {
    last = Math.max(last, blockmap.offsetOf(block));
  }
  return last;
}
