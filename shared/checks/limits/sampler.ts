/** Chooses the views to count: a grid over the floor, and then uphill from its worst places. */
import { NONE, SIDES, type Point } from '../../base/elements';
import { InputError, unlessFaulty } from '../../base/errors';
import { buildMap } from '../../builders/build';
import { readTree, type StoredTree } from '../../builders/read/tree';
import { readMap } from '../../formats/codec';
import { MEASURES, rendererLimits, type Counts, type Measure } from '../../games/rules/renderer';
import type { Point3 } from '../../geometry/plane';
import { areaOfTriangles } from '../../geometry/triangles';
import type { MapDocument } from '../../map/document';
import type { PackedMap } from '../../map/packed';
import { DOOR_LIP } from '../progress/heights';
import { floorHolds, gridOver } from './floor';
import { hotSpotsOf, perMeasure, type HotSpot, type Sample } from './samples';
import { sceneOf } from './scene';
import { sectorsWorked, Standing, wholeFloorOf, widestRouteOf } from './standing';
import { ViewCounter } from './view';

/** A view is a quarter of a turn wide, so with eight whatever is seen is near the middle of one. */
const ANGLES = [0, 45, 90, 135, 180, 225, 270, 315];
/** Below this share of a limit, a closer look does not find an overflow. */
const WARM = 0.6;
/** In degrees. Each is a whole number of the steps that a demo can turn by. */
const TURNS = [22.5, 11.25, 5.625, 2.8125];
const MOVES_PER_STRIDE = 3;

function withTree(packed: PackedMap): [PackedMap, StoredTree] {
  const stored = unlessFaulty(() => readTree(packed));
  if (stored) return [packed, stored];
  const built = { ...packed, lumps: buildMap(packed, { reject: 'zero' }).lumps };
  const tree = readTree(built);
  if (!tree) throw new InputError('there are no walls to look at', { map: packed.name });
  return [built, tree];
}

function openDoors(map: MapDocument): void {
  const doors = sectorsWorked(map, (effect) => effect.kind === 'door');
  map.edit('Open doors', (edit) => {
    for (const door of doors) {
      const ceilings = map
        .linesOfSector(door)
        .flatMap((line) => SIDES.map((side) => map.sectorOf(line, side)))
        .filter((id) => id !== door && id !== NONE)
        .map((id) => (map.need('sector', id).heightceiling ?? 0) - DOOR_LIP);
      const { heightceiling = 0 } = map.need('sector', door);
      if (ceilings.length === 0) continue;
      edit.set('sector', door, { heightceiling: Math.max(heightceiling, Math.min(...ceilings)) });
    }
  });
}

export class Sampler {
  readonly limits: Counts;
  readonly counter: ViewCounter;
  readonly standing: Standing;
  readonly isReachable: boolean;
  readonly hasVanillaNodes: boolean;
  private readonly map: MapDocument;
  private readonly floor: Float32Array;
  private readonly walkedFloor: Float32Array | undefined;

  /** It walks the map's own nodes, or those that a save would give it if it has none. */
  constructor(stored: PackedMap, opensDoors = false) {
    const [packed, tree] = withTree(stored);
    const map = (this.map = readMap(packed));
    const limits = rendererLimits(map.game);
    if (!limits)
      throw new InputError(`${map.game.title} has none of the vanilla renderer's limits`);
    const route = widestRouteOf(map);
    if (opensDoors) openDoors(map);
    const scene = sceneOf(map, packed, tree);
    this.limits = limits;
    this.counter = new ViewCounter(scene, limits);
    this.standing = new Standing(map, scene);
    this.isReachable = route !== undefined;
    this.hasVanillaNodes = tree.format === 'vanilla';
    this.floor = route?.area ?? wholeFloorOf(map);
    this.walkedFloor = route?.walkedArea;
  }

  /** The narrowest spacing that puts about this many points on the floor. */
  spacingFor(points: number): number {
    return 2 * Math.ceil(Math.sqrt(areaOfTriangles(this.floor) / points) / 2);
  }

  grid(spacing: number): Point[] {
    return gridOver(this.floor, spacing);
  }

  /** Whether a player gets there without a single leap. */
  isWalkedTo(point: Point): boolean {
    return floorHolds(this.walkedFloor ?? [], point);
  }

  /** Undefined where nobody can stand. */
  sampleAt(point: Point): Sample | undefined {
    const eye = this.standing.eyeAt(point);
    return eye && this.lookAround(eye);
  }

  /** Of several starts for one player, all but the last are dolls, which see nothing. */
  atStarts(): Sample[] {
    const starts = new Map<number | undefined, Point>();
    this.map.each('thing', (thing) => {
      const spec = this.map.game.things.get(thing.type);
      if (spec?.role === 'player-start') starts.set(spec.player, thing);
    });
    return [...starts.values()]
      .flatMap((start) => this.standing.eyeOnArrival(start) ?? [])
      .map((eye) => this.lookAround(eye));
  }

  /** The worst views near the worst `most` neighbourhoods of each measure. */
  peaksNear(samples: readonly Sample[], spacing: number, most: number): Sample[] {
    return MEASURES.flatMap((measure) =>
      hotSpotsOf(samples, measure, most)
        .filter(({ count }) => count >= this.limits[measure] * WARM)
        .map((spot) => this.climb(spot, measure, spacing))
        .map((peak) => this.lookAround(peak, [peak.angle])),
    );
  }

  private lookAround({ x, y, z }: Point3, angles = ANGLES): Sample {
    const sample = { x, y, z, counts: perMeasure(() => 0), angles: perMeasure(() => 0) };
    for (const angle of angles) {
      const counts = this.counter.count({ x, y, z }, angle);
      for (const measure of MEASURES) {
        if (counts[measure] <= sample.counts[measure]) continue;
        sample.counts[measure] = counts[measure];
        sample.angles[measure] = angle;
      }
    }
    return sample;
  }

  /** Steps and turns for as long as that makes it worse, in ever smaller strides. */
  private climb(start: HotSpot, measure: Measure, spacing: number): HotSpot {
    let best = start;
    TURNS.forEach((turn, round) => {
      for (let move = 0; move < MOVES_PER_STRIDE; move++) {
        const from = best;
        for (const { angle, ...eye } of this.viewsAround(from, spacing >> (round + 1), turn)) {
          const count = this.counter.count(eye, angle)[measure];
          if (count > best.count) best = { ...eye, angle, count };
        }
        if (best === from) return;
      }
    });
    return best;
  }

  private viewsAround(from: HotSpot, stride: number, turn: number): Omit<HotSpot, 'count'>[] {
    const { x, y, z, angle } = from;
    const turned = [turn, 360 - turn].map((by) => ({ x, y, z, angle: (angle + by) % 360 }));
    const moved = [stride, -stride]
      .flatMap((by) => [
        { x: x + by, y },
        { x, y: y + by },
        { x: x + by, y: y + by },
        { x: x + by, y: y - by },
      ])
      .flatMap((point) => (floorHolds(this.floor, point) && this.standing.eyeAt(point)) || [])
      .map((eye) => ({ ...eye, angle }));
    return [...turned, ...moved];
  }
}
