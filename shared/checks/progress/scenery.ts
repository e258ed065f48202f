/** Pillars, torches and trees, which can bar a way as well as walls do. */
import type { Box } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { playerBody } from '../../games/rules/look';
import { boxAround } from '../../map/boxes';
import { isOnSkill, SKILLS, type Placed } from '../things';
import { search, type Passage, type Segment } from './cell';
import type { Level } from './level';

/** A part of a segment, from 0 at its start to 1 at its end. */
export type Stretch = readonly [from: number, to: number];

/** Stretches that only just meet leave no gap, however their ends are rounded. */
const HAIR = 1e-9;

/** For each passage near scenery, the stretches that the middle of a player cannot be on. */
export function stretchesTakenIn(level: Level): Map<Passage, Stretch[]> {
  const { radius } = playerBody(level.map.game);
  const isFixture = ({ thing, spec }: Placed): unknown =>
    spec?.solid &&
    !spec.role &&
    !spec.hangs &&
    !level.rules.fragileTypes.includes(thing.type) &&
    thing.single &&
    SKILLS.every((skill) => isOnSkill(thing, skill));
  const taken = new Map<Passage, Stretch[]>();
  for (const fixture of level.things.filter(isFixture)) {
    const box = boxAround(fixture.thing, (fixture.spec?.radius ?? 0) + radius);
    const cell = level.cellOf(fixture);
    if (!cell) continue;
    const touches = (passage: Passage): boolean => stretchIn(box, passage) !== undefined;
    search(cell, touches, ({ passages }) => {
      for (const passage of passages) {
        const stretch = stretchIn(box, passage);
        if (stretch) remembered(taken, passage, () => []).push(stretch);
      }
      return false;
    });
  }
  return taken;
}

export function leaveNoGap(stretches: readonly Stretch[]): boolean {
  let covered = 0;
  for (const [from, to] of stretches.toSorted((a, b) => a[0] - b[0])) {
    if (from <= covered + HAIR) covered = Math.max(covered, to);
  }
  return covered >= 1 - HAIR;
}

function stretchIn(box: Box, { start, end }: Segment): Stretch | undefined {
  const across = stretchBetween(box.minX, box.maxX, start.x, end.x);
  const along = stretchBetween(box.minY, box.maxY, start.y, end.y);
  const from = Math.max(0, across[0], along[0]);
  const to = Math.min(1, across[1], along[1]);
  return from <= to ? [from, to] : undefined;
}

/** On one axis. It ends before it begins where the segment is never within the bounds. */
function stretchBetween(min: number, max: number, start: number, end: number): Stretch {
  if (start === end) return start >= min && start <= max ? [0, 1] : [1, 0];
  const atMin = (min - start) / (end - start);
  const atMax = (max - start) / (end - start);
  return atMin < atMax ? [atMin, atMax] : [atMax, atMin];
}
