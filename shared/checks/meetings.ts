import type { Box, Point } from '../base/elements';
import { along, fractionAlong } from '../geometry/measure';
import { rightness, samePoint } from '../geometry/predicates';
import { boxBetween, boxesTouch, joinedBox } from '../map/boxes';
import type { MapStore } from '../map/store';
import type { Sides } from './sides';

/** Two linedefs that share more than an end. */
export interface Meeting {
  /** `touch` is one's end on the other's middle. */
  readonly kind: 'cross' | 'overlap' | 'touch';
  readonly lines: readonly [number, number];
  readonly at: Point;
}

/** A tangle has meetings without end, and the first thousands say all that there is to say. */
const MOST_MEETINGS = 20_000;
/** Linedefs that follow each other are mostly neighbours, so those that fit in this share a search. */
const WIDEST_BATCH = 192;
const LONGEST_BATCH = 16;

export function findMeetings(map: MapStore, { starts }: Sides): Meeting[] {
  const boxes = map.table('linedef').map((_, id) => {
    const a = starts[id * 2];
    const b = starts[id * 2 + 1];
    return a && b && !samePoint(a, b) ? boxBetween(a, b) : undefined;
  });
  const meetingOfLines = (one: number, other: number): Omit<Meeting, 'lines'> | undefined => {
    const a = starts[one * 2];
    const b = starts[one * 2 + 1];
    const c = starts[other * 2];
    const d = starts[other * 2 + 1];
    return a && b && c && d && meetingOf(a, b, c, d);
  };
  const meetings: Meeting[] = [];
  let batch = { end: 0, near: [] as number[] };
  for (let id = 0; id < boxes.length && meetings.length < MOST_MEETINGS; id++) {
    if (id === batch.end) {
      const { end, box } = batchFrom(id, boxes);
      batch = { end, near: box ? map.near('linedef', box) : [] };
    }
    for (const other of batch.near) {
      const meeting = other > id && mayMeet(boxes[id], boxes[other]) && meetingOfLines(id, other);
      if (meeting) meetings.push({ ...meeting, lines: [id, other] });
    }
  }
  return meetings;
}

function batchFrom(first: number, boxes: readonly (Box | undefined)[]): { end: number; box?: Box } {
  let box = boxes[first];
  let end = first + 1;
  for (; box && end < first + LONGEST_BATCH; end++) {
    const next = boxes[end];
    const both = next && joinedBox(box, next);
    if (!both || Math.max(both.maxX - both.minX, both.maxY - both.minY) > WIDEST_BATCH) break;
    box = both;
  }
  return { end, box };
}

function mayMeet(one: Box | undefined, other: Box | undefined): boolean {
  return one !== undefined && other !== undefined && boxesTouch(one, other);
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
