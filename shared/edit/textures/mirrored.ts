import { distance } from '../../geometry/measure';
import { PART_FIELDS } from '../../geometry/pegging';
import { textureOn, WALL_PARTS } from '../../geometry/walls';
import type { Edit } from '../../map/edit';
import { numberIn } from '../../map/fields';
import type { MapStore } from '../../map/store';
import { bothSides, endOf, lineOfKey, sidedefAt, startOf, type SideKey } from '../sides';
import { hasSettingsInOffsets, wrapOffset } from '../split';
import { setSideAt } from '../walls';
import { sidesNextTo } from './paint';

/** Aligning wraps offsets at the texture's width, which is nearly always a multiple of this. */
const WRAP = 64;

/** The stretch of its textures that a side shows. */
interface Stretch {
  readonly key: SideKey;
  readonly textures: readonly string[];
  readonly start: number;
  readonly end: number;
}

function stretchOf(map: MapStore, key: SideKey): Stretch | undefined {
  const sidedef = sidedefAt(map, key);
  const parts = WALL_PARTS.filter((part) => textureOn(sidedef, part));
  if (!sidedef || parts.length === 0) return undefined;
  const start = numberIn(sidedef, 'offsetx') + numberIn(sidedef, PART_FIELDS[parts[0]].offsetX);
  const end = start + Math.round(distance(startOf(map, key), endOf(map, key)));
  return { key, textures: parts.flatMap((part) => textureOn(sidedef, part) ?? []), start, end };
}

function runsOn(from: Stretch, to: Stretch): boolean {
  const gap = Math.abs(to.start - from.end) % WRAP;
  const isAlike = from.textures.some((texture) => to.textures.includes(texture));
  return isAlike && lineOfKey(from.key) !== lineOfKey(to.key) && Math.min(gap, WRAP - gap) <= 1;
}

/** Takes from `left` the sides that lead on from one. Those that now follow it used to lead to it. */
function takeRow(
  map: MapStore,
  left: Map<SideKey, Stretch>,
  from: Stretch,
  way: 'after' | 'before',
): Stretch[] {
  const row: Stretch[] = [];
  for (let at = from; ; at = row[row.length - 1]) {
    const joining = sidesNextTo(map, at.key)[way];
    const next = joining
      .flatMap((key) => left.get(key) ?? [])
      .find((other) => (way === 'after' ? runsOn(other, at) : runsOn(at, other)));
    if (!next) return row;
    left.delete(next.key);
    row.push(next);
  }
}

/**
 * For lines that mirroring has just turned round. The stretches of a row of aligned walls are
 * reflected about the row's middle, which keeps each joint as good as it was at any texture width.
 */
export function realignMirrored(edit: Edit, lineIds: readonly number[]): void {
  const { map } = edit;
  const isMovable = (id: number): boolean =>
    Boolean(map.endsOf(id)) && !hasSettingsInOffsets(map.game, map.need('linedef', id));
  const stretches = bothSides(lineIds.filter(isMovable)).flatMap(
    (key) => stretchOf(map, key) ?? [],
  );
  const left = new Map(stretches.map((stretch) => [stretch.key, stretch]));
  for (const [key, stretch] of left) {
    left.delete(key);
    const before = takeRow(map, left, stretch, 'before').reverse();
    const row = [...before, stretch, ...takeRow(map, left, stretch, 'after')];
    // Nobody has aligned these, and a door or a switch among them must not slip.
    if (row.every(({ start }) => start === 0)) continue;
    const ends = row[row.length - 1].start + row[0].end;
    for (const { key: side, start, end } of row) {
      const shift = ends - end - start;
      const offset = sidedefAt(map, side)?.offsetx ?? 0;
      if (shift !== 0) setSideAt(edit, side, { offsetx: wrapOffset(offset + shift) || undefined });
    }
  }
}
