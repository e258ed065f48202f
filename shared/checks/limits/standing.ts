/** Where a player can get to and stand, and how high their eyes then are. */
import { NONE, SIDES, type Box, type Point } from '../../base/elements';
import { subsectorAt } from '../../builders/tree';
import type { Effect } from '../../games/actions';
import { playerBody, type Body } from '../../games/rules/look';
import type { Point3 } from '../../geometry/plane';
import { rightness } from '../../geometry/predicates';
import { areaOfTriangles, sectorTriangles } from '../../geometry/triangles';
import { boxAround, cornersOf } from '../../map/boxes';
import type { MapDocument } from '../../map/document';
import { indexByTag } from '../../map/tags';
import { progressOf, type Progress } from '../progress/progress';
import { sectorsWorkedBy, triggersOf } from '../triggers';
import type { Scene } from './scene';

/** The engine keeps the eyes this far below a ceiling. */
const BROW = 4;
const WIDEST_THING = 128;

/** The sectors that some line works in this way. */
export function sectorsWorked(map: MapDocument, isWanted: (effect: Effect) => boolean): number[] {
  const byTag = indexByTag(map, 'sector');
  return triggersOf(map)
    .filter(({ action }) => action.effects.some(isWanted))
    .flatMap((trigger) => sectorsWorkedBy(map, byTag, trigger));
}

/** On the skill that opens up the most. Undefined where we cannot follow the player. */
export function widestRouteOf(map: MapDocument): Progress | undefined {
  const sizeOf = ({ area }: Progress): number => (area ? areaOfTriangles(area) : 0);
  return progressOf(map, { wantsArea: true })?.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}

export function wholeFloorOf(map: MapDocument): Float32Array {
  return Float32Array.from(map.ids('sector').flatMap((id) => [...sectorTriangles(map, id)]));
}

export class Standing {
  private readonly body: Body;
  /** These may be reached only once they have sunk, so nobody need ever look out from their tops. */
  private readonly sinking: Set<number>;

  constructor(
    private readonly map: MapDocument,
    private readonly scene: Scene,
  ) {
    this.body = playerBody(map.game);
    this.sinking = new Set(
      sectorsWorked(map, (effect) => effect.kind === 'floor' && effect.direction === 'down'),
    );
  }

  /** The eyes of one who is put there, as at a start, whether or not there is room. */
  eyeOnArrival({ x, y }: Point): Point3 | undefined {
    const sector = this.map.get('sector', this.sectorAt({ x, y }));
    if (!sector) return undefined;
    const { heightfloor = 0, heightceiling = 0 } = sector;
    return { x, y, z: Math.min(heightfloor + this.body.eyeHeight, heightceiling - BROW) };
  }

  /** Undefined where a player would not fit. One who overhangs a step stands on it. */
  eyeAt({ x, y }: Point): Point3 | undefined {
    const { map, body } = this;
    const box = boxAround({ x, y }, body.radius);
    const touched = [this.sectorAt({ x, y })];
    for (const line of map.near('linedef', box)) {
      if (!this.cuts(line, box)) continue;
      if (map.need('linedef', line).blocking) return undefined;
      // On a line, the nodes may choose the side that nobody gets to.
      if (this.runsThrough(line, { x, y }) && this.isLedge(line)) return undefined;
      touched.push(...SIDES.map((side) => map.sectorOf(line, side)));
    }
    if (touched.some((id) => id === NONE || this.sinking.has(id))) return undefined;
    const sectors = touched.map((id) => map.need('sector', id));
    const floors = sectors.map(({ heightfloor = 0 }) => heightfloor);
    const floor = Math.max(...floors);
    const ceiling = Math.min(...sectors.map(({ heightceiling = 0 }) => heightceiling));
    const fits = floor - floors[0] <= body.stepHeight && ceiling - floor >= body.height;
    return fits && !this.isTaken({ x, y }) ? { x, y, z: floor + body.eyeHeight } : undefined;
  }

  private sectorAt(point: Point): number {
    return this.scene.subsectorSectors[subsectorAt(this.scene.tree, point)];
  }

  private runsThrough(line: number, point: Point): boolean {
    const ends = this.map.endsOf(line);
    return ends !== undefined && rightness(...ends, point) === 0;
  }

  private isLedge(line: number): boolean {
    const [front, back] = SIDES.map((side) =>
      this.map.get('sector', this.map.sectorOf(line, side)),
    );
    return Math.abs((front?.heightfloor ?? 0) - (back?.heightfloor ?? 0)) > this.body.stepHeight;
  }

  /** Touching is not cutting. */
  private cuts(line: number, box: Box): boolean {
    const [ends, own] = [this.map.endsOf(line), this.map.boxOf('linedef', line)];
    if (!ends || !own) return false;
    const isApart =
      own.minX >= box.maxX || own.maxX <= box.minX || own.minY >= box.maxY || own.maxY <= box.minY;
    if (isApart) return false;
    const sides = cornersOf(box).map((corner) => rightness(...ends, corner));
    return Math.min(...sides) < 0 && Math.max(...sides) > 0;
  }

  /** By solid scenery. Monsters move away. */
  private isTaken({ x, y }: Point): boolean {
    const { map, body } = this;
    return map.near('thing', boxAround({ x, y }, body.radius + WIDEST_THING)).some((id) => {
      const thing = map.need('thing', id);
      const spec = map.game.things.get(thing.type);
      const gap = Math.max(Math.abs(thing.x - x), Math.abs(thing.y - y));
      return spec?.solid && !spec.role && gap < spec.radius + body.radius;
    });
  }
}
