import Flatbush from 'flatbush';
import type { Point } from '../base/elements';
import { along, fractionAlong } from '../geometry/measure';
import { rightness, samePoint } from '../geometry/predicates';
import { boxBetween } from '../map/boxes';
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
/** Fewer than the usual 16, since each box is small and is searched for. */
const BOXES_PER_NODE = 8;

export function findMeetings(map: MapStore): Meeting[] {
  const lines: { id: number; a: Point; b: Point }[] = [];
  for (const id of map.ids('linedef')) {
    const ends = map.endsOf(id);
    if (ends && !samePoint(ends[0], ends[1])) lines.push({ id, a: ends[0], b: ends[1] });
  }
  if (lines.length === 0) return [];
  const boxes = lines.map(({ a, b }) => boxBetween(a, b));
  const index = new Flatbush(lines.length, BOXES_PER_NODE);
  for (const box of boxes) index.add(box.minX, box.minY, box.maxX, box.maxY);
  index.finish();

  const meetings: Meeting[] = [];
  for (let i = 0; i < lines.length && meetings.length < MOST_MEETINGS; i++) {
    const { id, a, b } = lines[i];
    const { minX, minY, maxX, maxY } = boxes[i];
    for (const j of index.search(minX, minY, maxX, maxY)) {
      const meeting = j > i && meetingOf(a, b, lines[j].a, lines[j].b);
      if (meeting) meetings.push({ ...meeting, lines: [id, lines[j].id] });
    }
  }
  return meetings;
}

function meetingOf(a: Point, b: Point, c: Point, d: Point): Omit<Meeting, 'lines'> | undefined {
  const cSide = rightness(a, b, c);
  const dSide = rightness(a, b, d);
  if (cSide * dSide > 0) return undefined;
  if (cSide === 0 && dSide === 0) {
    const cShare = fractionAlong(a, b, c);
    const dShare = fractionAlong(a, b, d);
    const from = Math.max(0, Math.min(cShare, dShare));
    const to = Math.min(1, Math.max(cShare, dShare));
    return from < to ? { kind: 'overlap', at: along(a, b, (from + to) / 2) } : undefined;
  }
  const aSide = rightness(c, d, a);
  const bSide = rightness(c, d, b);
  const endsOnOne = cSide * dSide === 0;
  const endsOnOther = aSide * bSide === 0;
  if (aSide * bSide > 0 || (endsOnOne && endsOnOther)) return undefined;
  return {
    kind: endsOnOne || endsOnOther ? 'touch' : 'cross',
    at: along(a, b, aSide / (aSide - bSide)),
  };
}
