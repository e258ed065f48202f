import { NONE, type Point } from '../../base/elements';
import type { MapStore } from '../../map/store';
import {
  bothSides,
  endOf,
  lineOfKey,
  sectorFaced,
  sidedefAt,
  sidesOfSector,
  startOf,
  type SideKey,
} from '../sides';
import { fillSlopeSteps } from '../walls';
import type { LostSide } from './doubles';
import { pointInside, windingOf, windingStep } from './faces';
import { Loops } from './loops';
import { reface, type Facing } from './reface';
import { claimsOn, facesAmong, linesInBoxes, type Face, type Survey } from './survey';
import type { Weld } from './weld';

/** An outline that keeps what is in it wherever it lands: a pillar, or a sector turned inside out. */
export interface Carried {
  readonly points: readonly Point[];
  readonly sector: number;
}

/**
 * After lines have moved, makes the sides of each face around them agree on its sector. A face
 * that reaches out of the surveyed area is what it was. Any other goes to a sector whose boundary
 * now surrounds it; where several do, to the one that moved most.
 */
export function settle(weld: Weld, survey: Survey, carried: readonly Carried[]): void {
  const { edit } = weld;
  const { map } = edit;
  const lines = new Set([...linesInBoxes(map, survey.boxes), ...weld.changed]);
  const isTrick = (id: number): boolean => !weld.blank.has(id) && survey.tricks.includes(id);
  const judge = new Judge(weld, carried);
  const facing: Facing = new Map();
  for (const face of facesAmong(new Loops(map, isTrick), lines)) {
    const claims = claimsOn(map, face);
    const isUnsure = face.sides.some((key) => weld.blank.has(lineOfKey(key)));
    const isTolerated = claims.length > 1 && !isUnsure && survey.tolerates(claims);
    const sector = isTolerated ? undefined : (face.beyond.at(0) ?? judge.decide(face, claims));
    for (const key of face.sides) {
      const faced = sectorFaced(map, key);
      const isUnattached = faced === NONE && sidedefAt(map, key) && weld.own.has(lineOfKey(key));
      const isBlank = weld.blank.has(lineOfKey(key));
      if (isUnattached || isBlank || (sector ?? faced) !== faced) facing.set(key, sector ?? faced);
    }
  }
  weld.slopes.note([...facing].flatMap(([key, sector]) => [sectorFaced(map, key), sector]));
  reface(edit, facing, weld.leftovers, { restoreSlopes: () => weld.slopes.restore() });
  weld.leftovers.sweep();
  const touched = new Set([...[...facing.keys()].map(lineOfKey), ...weld.own, ...weld.changed]);
  survey.expectClosed(touched);
  fillSlopeSteps(edit, touched);
}

class Judge {
  private readonly map: MapStore;
  private readonly boundaries = new Map<number, LostSide[]>();
  private readonly movedSides = new Map<number, number>();

  constructor(
    private readonly weld: Weld,
    private readonly carried: readonly Carried[],
  ) {
    this.map = weld.edit.map;
    for (const key of bothSides(weld.own)) {
      const sector = sectorFaced(this.map, key);
      this.movedSides.set(sector, (this.movedSides.get(sector) ?? 0) + 1);
    }
  }

  decide(face: Face, claims: readonly number[]): number {
    const hasMoved = (key: SideKey): boolean => this.weld.own.has(lineOfKey(key));
    const carried = this.carried.filter(({ sector }) =>
      sector === NONE ? claims.length > 1 && claims.includes(NONE) : face.sides.some(hasMoved),
    );
    if (claims.length === 1 && carried.length === 0) return claims[0];
    const point = pointInside(this.map, face.sides);
    const holder = carried.find(({ points }) => windingOf(points, point) > 0);
    if (holder) return holder.sector;
    if (claims.length === 1) return claims[0];
    const covering = claims.filter((sector) => sector !== NONE && this.covers(sector, point));
    return covering.sort((a, b) => this.movedShare(b) - this.movedShare(a)).at(0) ?? NONE;
  }

  private movedShare(sector: number): number {
    return (this.movedSides.get(sector) ?? 0) / this.map.sidedefsOfSector(sector).length;
  }

  private covers(sector: number, point: Point): boolean {
    const { map } = this;
    let boundary = this.boundaries.get(sector);
    if (!boundary) {
      // Sides that cancelled each other are left on their line, and bound nothing.
      boundary = sidesOfSector(map, sector)
        .filter((key) => !this.weld.blank.has(lineOfKey(key)))
        .map((key) => ({ sector, from: startOf(map, key), to: endOf(map, key) }))
        .concat(this.weld.lost.filter((side) => side.sector === sector));
      this.boundaries.set(sector, boundary);
    }
    return boundary.reduce((sum, { from, to }) => sum + windingStep(from, to, point), 0) > 0;
  }
}
