import { FRONT, NONE, type Fields, type Point, type Sector } from '../base/elements';
import { isSkyFlat } from '../games/rules/look';
import type { PlanePart } from '../games/rules/slopes';
import { colormapSpeltIn } from '../games/srb2/colormap';
import { controlsOf, type ControlLine } from '../geometry/controls';
import { heightAt, withZ, type Plane, type Point3 } from '../geometry/plane';
import { slabsIn, type Slab } from '../geometry/slabs';
import { isShut, plainHeight } from '../geometry/slopes/own';
import { flankOf, textureOn, type Flank } from '../geometry/walls';
import { centreOf } from '../map/boxes';
import type { MapDocument } from '../map/document';
import { type Lighting, type Lights, type Tints } from './lighting';

/** The light that a 3D floor casts from a height down to the next band. */
interface LightBand {
  readonly top: Plane;
  readonly lighting: Lighting;
}

/** A sector as the game shows it, once control lines have had their say. */
export interface Room extends Flank {
  readonly lighting: Lighting;
  readonly tints: Tints;
  /** Levels that control lines lend to the floor and the ceiling. */
  readonly lentLevels: Partial<Record<PlanePart, number>>;
  readonly slabs: readonly Slab[];
  /** From the highest down. Above them all is the room's own lighting. */
  readonly bands: readonly LightBand[];
  /** The texture that a control line makes its sky. */
  readonly sky?: string;
  /** Where its sloped 3D floors are compared. */
  readonly centre: Point;
  /** What a viewer sees from below its false floor, and from above its false ceiling. */
  readonly beyond: Partial<Record<PlanePart, Room>>;
  /** The control sectors that it depends on. */
  readonly controlIds: readonly number[];
}

const ROOMS_KEPT = 4096;
const NEITHER = {};
const NOTHING: readonly never[] = [];
const ORIGIN: Point = { x: 0, y: 0 };
/** So that a face that lies just on a band's top takes the light from above it. */
const HAIR = 1 / 64;

export function lightingAt(room: Room, point: Point3): Lighting {
  const band = room.bands.findLast(({ top }) => point.z + HAIR < heightAt(top, point));
  return band?.lighting ?? room.lighting;
}

/** The light just above (`side` 1) or just below (-1) a plane in a room. */
export function lightingBeside(room: Room, plane: Plane, side: 1 | -1): Lighting {
  if (room.bands.length === 0) return room.lighting;
  return lightingAt(room, withZ(room.centre, heightAt(plane, room.centre) + side * 2 * HAIR));
}

/** Works rooms out as they are asked for. Make a new one after each edit. */
export class Rooms {
  /** A sector's neighbours are mostly built soon after it, so its room is not kept for long. */
  private readonly recent: (Room | undefined)[] = new Array(ROOMS_KEPT);

  constructor(
    readonly map: MapDocument,
    private readonly lights: Lights,
  ) {}

  readonly of = (sectorId: number): Room => {
    const slot = sectorId % ROOMS_KEPT;
    const known = this.recent[slot];
    return known?.id === sectorId ? known : (this.recent[slot] = this.make(sectorId));
  };

  private make(sectorId: number): Room {
    const { id, sector, floor, ceiling, hasSkyFloor, hasSkyCeiling } = flankOf(this.map, sectorId);
    // Spelt out, since a spread with more fields after it is many times slower to make.
    const room: Room = {
      id,
      sector,
      floor,
      ceiling,
      hasSkyFloor,
      hasSkyCeiling,
      lighting: this.lights.of(sector),
      tints: this.lights.tintsOf(sector),
      lentLevels: NEITHER,
      slabs: NOTHING,
      bands: NOTHING,
      sky: undefined,
      centre: ORIGIN,
      beyond: NEITHER,
      controlIds: NOTHING,
    };
    if (!sector.id && !sector.moreids) return room;
    const controls = controlsOf(this.map);
    const aimed = controls.aimedAt(sector).filter((line) => controls.sectorOf(line) !== NONE);
    return aimed.length > 0 ? this.controlled(room, aimed) : room;
  }

  private controlled(plain: Room, aimed: readonly ControlLine[]): Room {
    const { map, lights } = this;
    const controls = controlsOf(map);
    const sectorId = plain.id;
    const last = (action: ControlLine['action']): ControlLine | undefined =>
      aimed.findLast((control) => control.action === action);
    const lent = (control: ControlLine | undefined): number | undefined =>
      control && lights.of(map.need('sector', controls.sectorOf(control))).level;

    const slabs = slabsIn(map, sectorId);
    const box = slabs.length > 0 ? map.boxOf('sector', sectorId) : undefined;
    const centre = box ? centreOf(box) : ORIGIN;
    const lighting = this.lightingOf(sectorId);
    const skyLine = last('sky');
    const skySide = skyLine && map.sidedefOf(skyLine.lineId, FRONT);
    const room: Room = {
      ...plain,
      lighting,
      lentLevels: { floor: lent(last('floor-light')), ceiling: lent(last('ceiling-light')) },
      slabs,
      bands: this.bandsOf(slabs, centre, lighting),
      sky: skySide && textureOn(skySide, 'top'),
      centre,
      controlIds: [
        ...aimed,
        ...slabs.flatMap(({ sectorId: id }) => this.colormapLine(id) ?? []),
      ].map((control) => controls.sectorOf(control)),
    };
    const heights = last('heights');
    if (heights?.action !== 'heights') return room;
    return this.withFalseHeights(room, controls.sectorOf(heights), Boolean(heights.isFloorOnly));
  }

  private colormapLine(sectorId: number): ControlLine | undefined {
    const sector = this.map.need('sector', sectorId);
    const aimed = sector.colormapprotected ? [] : controlsOf(this.map).aimedAt(sector);
    return aimed.findLast((control) => control.action === 'colormap');
  }

  private lightingOf(sectorId: number): Lighting {
    const { map } = this;
    const line = this.colormapLine(sectorId);
    const sidedef = line && map.sidedefOf(line.lineId, FRONT);
    let colormap: Fields | undefined;
    if (line && sidedef) {
      colormap =
        map.format === 'udmf'
          ? map.get('sector', controlsOf(map).colourSourceOf(line))
          : colormapSpeltIn(sidedef);
    }
    return this.lights.of(map.need('sector', sectorId), colormap);
  }

  private bandsOf(slabs: readonly Slab[], centre: Point, own: Lighting): LightBand[] {
    const height = (plane: Plane): number => heightAt(plane, centre);
    const bands: LightBand[] = [];
    let falling = own;
    for (const slab of slabs.toSorted((a, b) => height(b.top) - height(a.top))) {
      if (slab.style.light === 'nowhere') continue;
      const lighting = this.lightingOf(slab.sectorId);
      bands.push({ top: slab.top, lighting });
      if (slab.style.light === 'within') bands.push({ top: slab.bottom, lighting: falling });
      else falling = lighting;
    }
    return bands.sort((a, b) => height(b.top) - height(a.top));
  }

  /** Boom's transferred heights: the control sector's planes, and its flats and light past them. */
  private withFalseHeights(room: Room, controlId: number, isFloorOnly: boolean): Room {
    const control = flankOf(this.map, controlId);
    const top = isFloorOnly ? room : control;
    const between = (
      low: Flank,
      lowPart: PlanePart,
      high: Flank,
      highPart: PlanePart,
      look: Sector,
    ): Room => ({
      ...room,
      sector: {
        ...look,
        heightfloor: plainHeight(low.sector, lowPart),
        heightceiling: plainHeight(high.sector, highPart),
      },
      floor: low[lowPart],
      ceiling: high[highPart],
      hasSkyFloor: isSkyFlat(this.map.game, look.texturefloor),
      hasSkyCeiling: isSkyFlat(this.map.game, look.textureceiling),
    });
    const past = (zone: Room): Room | undefined => {
      if (isShut(zone.sector)) return undefined;
      return { ...zone, lighting: this.lightingOf(controlId), slabs: [] };
    };
    const below = between(room, 'floor', control, 'floor', control.sector);
    const above = between(top, 'ceiling', room, 'ceiling', control.sector);
    return {
      ...between(control, 'floor', top, 'ceiling', room.sector),
      beyond: {
        floor: room.hasSkyFloor ? undefined : past({ ...below, hasSkyCeiling: false }),
        ceiling: room.hasSkyCeiling ? undefined : past({ ...above, hasSkyFloor: false }),
      },
    };
  }
}
