import { FRONT } from '../../base/elements';
import type { MapStore } from '../../map/store';
import { endOf, sectorFaced, sideKey, sidesOfSector, startOf } from '../sides';
import { isInner, middleOf, windingStep } from './faces';

/** Finds self-referencing lines: those with one sector on both sides that stand outside it. */
export class Tricks {
  private readonly verdicts = new Map<number, boolean>();

  constructor(private readonly map: MapStore) {}

  /** The first line to be asked about answers for its whole sector, then and afterwards. */
  includes = (lineId: number): boolean => {
    const { map } = this;
    const key = sideKey(lineId, FRONT);
    if (!isInner(map, key) || !map.endsOf(lineId)) return false;
    const sector = sectorFaced(map, key);
    let verdict = this.verdicts.get(sector);
    if (verdict === undefined) {
      const sides = sidesOfSector(map, sector).filter((side) => !isInner(map, side));
      const middle = middleOf(map, key);
      const turns = sides.map((side) => windingStep(startOf(map, side), endOf(map, side), middle));
      verdict = turns.reduce((sum, turn) => sum + turn, 0) <= 0;
      this.verdicts.set(sector, verdict);
    }
    return verdict;
  };

  /** Rules that a sector is no trick, unless it has been found to be one, before its walls move. */
  clear(sector: number): void {
    if (!this.verdicts.has(sector)) this.verdicts.set(sector, false);
  }
}
