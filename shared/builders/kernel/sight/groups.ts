/**
 * Joins sectors that no linedef separates: a self-referencing sector and its surroundings, or the
 * two sides of a gap. Which of them a thing is in depends on the tree, so they see as one.
 */

import { List, NONE } from '../lists';
import { sectorOf } from '../map';
import { pointX, pointY } from '../mesh/points';
import { firstSegs, segEnds, segLinedefs, segPartners, segSides, segStarts } from '../mesh/segs';

/** An opening narrower than this is an artefact of rounding, not a way out of the map. */
const NARROWEST_LEAK: f64 = 0.25;

/** The group of each sector, which is named by one of its sectors. */
export const groupOfSector = new List<i32>();
const sectorOfSeg = new List<i32>();

function rootOf(sector: i32): i32 {
  while (groupOfSector[sector] !== sector) {
    groupOfSector[sector] = groupOfSector[groupOfSector[sector]];
    sector = groupOfSector[sector];
  }
  return sector;
}

function join(sector: i32, other: i32): void {
  groupOfSector[rootOf(sector)] = rootOf(other);
}

function isWide(seg: i32): bool {
  const dx = pointX(segEnds[seg]) - pointX(segStarts[seg]);
  const dy = pointY(segEnds[seg]) - pointY(segStarts[seg]);
  return abs(dx) + abs(dy) >= NARROWEST_LEAK;
}

function joinWithinLeaves(): void {
  sectorOfSeg.resize(segStarts.length);
  for (let leaf = 0; leaf + 1 < firstSegs.length; leaf++) {
    const first = firstSegs[leaf];
    const sector = sectorOf(segLinedefs[first], segSides[first]);
    for (let seg = first; seg < firstSegs[leaf + 1]; seg++) {
      sectorOfSeg[seg] = sector;
      if (segLinedefs[seg] !== NONE) join(sectorOf(segLinedefs[seg], segSides[seg]), sector);
    }
  }
}

/** Needs the closed segs of a whole tree. */
export function groupSectors(sectorCount: i32): void {
  groupOfSector.resize(sectorCount);
  for (let sector = 0; sector < sectorCount; sector++) groupOfSector[sector] = sector;
  joinWithinLeaves();
  // Sight can cross the void from one leak to another, so all sectors that leak are joined.
  let leaking = NONE;
  for (let seg = 0; seg < segStarts.length; seg++) {
    if (segLinedefs[seg] !== NONE || !isWide(seg)) continue;
    const partner = segPartners[seg];
    if (partner === NONE && leaking === NONE) leaking = sectorOfSeg[seg];
    join(sectorOfSeg[seg], partner === NONE ? leaking : sectorOfSeg[partner]);
  }
  for (let sector = 0; sector < sectorCount; sector++) groupOfSector[sector] = rootOf(sector);
}
