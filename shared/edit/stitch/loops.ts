import { BACK, FRONT, type Point } from '../../base/elements';
import { clockwiseArea } from '../../geometry/measure';
import { rightness, samePoint } from '../../geometry/predicates';
import { boxAround } from '../../map/boxes';
import type { MapStore } from '../../map/store';
import { endOf, lineOfKey, opposite, sideKey, sidesFrom, startOf, type SideKey } from '../sides';

/** Sides that follow one another around a face, which is on their right. */
export interface Loop {
  readonly sides: readonly SideKey[];
  /** Where each side starts. */
  readonly points: readonly Point[];
  /** An outline goes round its face, a rim round an island in it. A stretch was cut short. */
  readonly shape: 'outline' | 'rim' | 'stretch';
  /** Of an outline, islands included; otherwise 0. */
  readonly area: number;
}

/** Ends a walk at this side. `steps` counts the sides walked in that direction. */
export type Stop = (key: SideKey, steps: number) => boolean;

export const NEVER: Stop = () => false;

const FIRST_RAY_LENGTH = 64;
const LAST_RAY_LENGTH = 2 ** 17;

/** Walks the faces that a map's lines bound. It is good until the lines or vertices change. */
export class Loops {
  private readonly next = new Map<SideKey, SideKey>();
  private readonly previous = new Map<SideKey, SideKey>();
  private readonly traced = new Map<SideKey, Loop>();

  /** Lines that `isIgnored` are walked past as if they were not there. */
  constructor(
    readonly map: MapStore,
    private readonly isIgnored: (lineId: number) => boolean = () => false,
  ) {}

  isWalkable(lineId: number): boolean {
    const ends = this.map.endsOf(lineId);
    return ends !== undefined && !samePoint(ends[0], ends[1]) && !this.isIgnored(lineId);
  }

  /** The loop that a side was last found in. */
  known(key: SideKey): Loop | undefined {
    return this.traced.get(key);
  }

  whole(key: SideKey): Loop {
    const loop = this.traced.get(key);
    return loop && loop.shape !== 'stretch' ? loop : this.trace(key, NEVER);
  }

  /** The loop, or as much of it as lies between two stops, those included. */
  until(key: SideKey, stop: Stop): Loop {
    return this.traced.get(key) ?? this.trace(key, stop);
  }

  /** The first side that a ray meets going east. The ray passes just north of any vertex on it. */
  sideEastOf(from: Point): SideKey | undefined {
    for (let length = FIRST_RAY_LENGTH; ; length *= 4) {
      const maxX = length > LAST_RAY_LENGTH ? Infinity : from.x + length;
      let best: { key: SideKey; x: number; lean: number } | undefined;
      for (const lineId of this.map.near('linedef', { ...boxAround(from), maxX })) {
        const hit = this.hitEastOf(from, lineId);
        if (!hit || hit.x > maxX) continue;
        if (!best || hit.x < best.x || (hit.x === best.x && hit.lean < best.lean)) best = hit;
      }
      if (best || maxX === Infinity) return best?.key;
    }
  }

  /** A side of the face that a rim lies in, on another loop. None means the endless void. */
  sideBeyond(rim: Loop): SideKey | undefined {
    return this.sideEastOf(eastmost(rim.points));
  }

  /** The outline of the face that a side bounds, unless that is the endless void. */
  outlineOf(key: SideKey | undefined): Loop | undefined {
    while (key !== undefined) {
      const loop = this.whole(key);
      if (loop.shape === 'outline') return loop;
      key = this.sideBeyond(loop);
    }
    return undefined;
  }

  private hitEastOf(
    from: Point,
    lineId: number,
  ): { key: SideKey; x: number; lean: number } | undefined {
    const ends = this.map.endsOf(lineId);
    if (!ends || this.isIgnored(lineId)) return undefined;
    const goesNorth = ends[0].y < ends[1].y;
    const [low, high] = goesNorth ? ends : [ends[1], ends[0]];
    if (low.y > from.y || high.y <= from.y || rightness(low, high, from) >= 0) return undefined;
    const lean = (high.x - low.x) / (high.y - low.y);
    const key = sideKey(lineId, goesNorth ? BACK : FRONT);
    return { key, x: low.x + lean * (from.y - low.y), lean };
  }

  private trace(first: SideKey, stop: Stop): Loop {
    const ahead = [first];
    let key = this.step(first, this.next);
    for (; key !== first; key = this.step(key, this.next)) {
      ahead.push(key);
      if (stop(key, ahead.length)) break;
    }
    const isWhole = key === first;
    const behind: SideKey[] = [];
    for (let back = first; !isWhole;) {
      back = this.step(back, this.previous);
      if (back === key) break;
      behind.push(back);
      if (stop(back, behind.length)) break;
    }
    const sides = isWhole ? ahead : [...behind.reverse(), ...ahead];
    const points = sides.map((side) => startOf(this.map, side));
    const shape = !isWhole ? 'stretch' : isRim(points) ? 'rim' : 'outline';
    const loop: Loop = {
      sides,
      points,
      shape,
      area: shape === 'outline' ? clockwiseArea(points) : 0,
    };
    for (const side of sides) this.traced.set(side, loop);
    return loop;
  }

  private step(key: SideKey, links: Map<SideKey, SideKey>): SideKey {
    const known = links.get(key);
    if (known !== undefined) return known;
    this.link((links === this.next ? endOf : startOf)(this.map, key));
    return links.get(key) ?? opposite(key);
  }

  /** Joins each side that arrives at a point to the tightest right turn out of it. */
  private link(point: Point): void {
    const { map } = this;
    // By position, since real maps have corners that are two vertices on one spot.
    const fan: { out: SideKey; end: Point }[] = [];
    for (const vertexId of map.near('vertex', boxAround(point))) {
      for (const out of sidesFrom(map, vertexId)) {
        const end = endOf(map, out);
        if (!samePoint(point, end) && !this.isIgnored(lineOfKey(out))) fan.push({ out, end });
      }
    }
    if (fan.length > 2) fan.sort((a, b) => compareBearings(point, a.end, b.end) || a.out - b.out);
    fan.forEach(({ out }, i) => {
      const turn = fan[(i + 1) % fan.length].out;
      this.next.set(opposite(out), turn);
      this.previous.set(turn, opposite(out));
    });
  }
}

/** Orders directions anticlockwise from east, exactly. */
function compareBearings(centre: Point, a: Point, b: Point): number {
  return halfTurnsTo(centre, a) - halfTurnsTo(centre, b) || rightness(centre, a, b);
}

function halfTurnsTo(centre: Point, { x, y }: Point): number {
  return y > centre.y || (y === centre.y && x > centre.x) ? 0 : 1;
}

function eastmost(points: readonly Point[]): Point {
  return points.reduce((best, point) =>
    point.x > best.x || (point.x === best.x && point.y > best.y) ? point : best,
  );
}

/** An outline turns right each time it passes its outermost corner. Unlike an area, this is exact. */
function isRim(points: readonly Point[]): boolean {
  const corner = eastmost(points);
  const count = points.length;
  return points.some(
    (point, i) =>
      samePoint(point, corner) &&
      rightness(points[(i + count - 1) % count], point, points[(i + 1) % count]) <= 0,
  );
}
