import Flatbush from 'flatbush';
import type { Point } from '../base/elements';
import { along, fractionAlong } from '../geometry/measure';
import { rightness, samePoint } from '../geometry/predicates';
import type { MapStore } from '../map/store';

/** Two linedefs that share more than an end. */
export interface Meeting {
  /** `touch` is one's end on the other's middle. */
  readonly kind: 'cross' | 'overlap' | 'touch';
  readonly lines: readonly [number, number];
  readonly at: Point;
}

/** A tangle has meetings without end, and the first thousands say all that there is to say. */
const MOST_MEETINGS = 20_000;

export function findMeetings(map: MapStore): Meeting[] {
  const lines = map.ids('linedef').flatMap((id) => {
    const ends = map.endsOf(id);
    const box = map.boxOf('linedef', id);
    return ends && box && !samePoint(...ends) ? { id, ends, box } : [];
  });
  if (lines.length === 0) return [];
  const index = new Flatbush(lines.length);
  for (const { box } of lines) index.add(box.minX, box.minY, box.maxX, box.maxY);
  index.finish();

  const meetings: Meeting[] = [];
  for (const [i, { id, ends, box }] of lines.entries()) {
    for (const j of index.search(box.minX, box.minY, box.maxX, box.maxY, (other) => other > i)) {
      const meeting = meetingOf(ends[0], ends[1], lines[j].ends[0], lines[j].ends[1]);
      if (meeting) meetings.push({ ...meeting, lines: [id, lines[j].id] });
    }
    if (meetings.length >= MOST_MEETINGS) break;
  }
  return meetings;
}

function meetingOf(a: Point, b: Point, c: Point, d: Point): Omit<Meeting, 'lines'> | undefined {
  const [cSide, dSide] = [rightness(a, b, c), rightness(a, b, d)];
  if (cSide * dSide > 0) return undefined;
  if (cSide === 0 && dSide === 0) {
    const shares = [fractionAlong(a, b, c), fractionAlong(a, b, d)];
    const [from, to] = [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
    return from < to ? { kind: 'overlap', at: along(a, b, (from + to) / 2) } : undefined;
  }
  const [aSide, bSide] = [rightness(c, d, a), rightness(c, d, b)];
  const [endsOnOne, endsOnOther] = [cSide * dSide === 0, aSide * bSide === 0];
  if (aSide * bSide > 0 || (endsOnOne && endsOnOther)) return undefined;
  return {
    kind: endsOnOne || endsOnOther ? 'touch' : 'cross',
    at: along(a, b, aSide / (aSide - bSide)),
  };
}
