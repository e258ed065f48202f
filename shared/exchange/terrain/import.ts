import { counted, type Box, type Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { drawLines } from '../../edit/draw';
import { linesOf } from '../../edit/elements';
import { roundToFormat } from '../../edit/precision';
import { addThing } from '../../edit/things';
import { fillingWalls } from '../../edit/walls';
import type { Game } from '../../games/game';
import { playerBody } from '../../games/rules/look';
import type { PlanePart } from '../../games/rules/slopes';
import { HEIGHT_FIELDS, plainHeight, VERTEX_HEIGHT_FIELDS } from '../../geometry/slopes/own';
import { boxAround, boxOfPoints, cornersOf, grownBox } from '../../map/boxes';
import { newMap, type MapDocument } from '../../map/document';
import type { Edit } from '../../map/edit';
import { TERRAIN_DEFAULTS } from '../defaults';
import { expectFits, fittedScale, UNITS_PER_METRE } from '../plan/placing';
import { fillWithTerrain, type Dressing } from './fill';
import { heightIn } from './heightField';
import type { Relief } from './relief';
import { sunlight } from './sunlight';

/** Lengths are in map units. */
export interface TerrainOptions {
  /** Map units to a pixel, or to a surface's unit. */
  readonly scale?: number;
  /** From black to white. */
  readonly height?: number;
  readonly error?: number;
  readonly linedefs?: number;
  readonly surface?: PlanePart;
}

export interface TerrainReport {
  readonly scale: number;
  readonly height: number;
  /** The most by which the triangles miss any sample. */
  readonly error: number;
  readonly triangles: number;
  /** The linedef budget ran out before the error that was asked for was reached. */
  readonly isOverBudget: boolean;
}

/** With only an error given, this still bounds the work. */
const MOST_LINEDEFS = 500_000;
const FITTED_SIDE = 8192;
const LARGEST_FITTED_SCALE = 64;
const HEIGHT_SHARE_OF_SIDE = 1 / 8;
const HIGHEST = 30_000;
const HEADROOM = 256;
const START_SHARES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
const SKY_FLAT = 'F_SKY1';

function expectSlopes(game: Game, part: PlanePart): void {
  if (game.format === 'udmf' && game.fields.vertex.has(VERTEX_HEIGHT_FIELDS[part])) return;
  throw new InputError(
    `terrain needs vertex heights, which ${game.title} does not have in the ${game.format} format; ` +
      'use the udmf format with the game zdoom or srb2',
  );
}

function shape(
  edit: Edit,
  sectors: readonly number[],
  relief: Relief,
  box: Box,
  options: TerrainOptions,
  dress?: Dressing,
): TerrainReport {
  const { map } = edit;
  const { surface = 'floor' } = options;
  const side = Math.max(box.maxX - box.minX, box.maxY - box.minY);
  const scale = side / Math.max(relief.width, relief.depth);
  const height =
    options.height ??
    (relief.rise === undefined ? Math.round(side * HEIGHT_SHARE_OF_SIDE) : relief.rise * scale);
  if (height > HIGHEST)
    throw new InputError(`terrain can be ${HIGHEST} map units high, not ${Math.round(height)}`);
  const plain = (id: number, part: PlanePart): number => plainHeight(map.need('sector', id), part);
  // A floor rises from the highest floor and a ceiling from the highest ceiling, so neither cuts the other.
  const base = sectors.reduce((most, id) => Math.max(most, plain(id, surface)), -Infinity);
  const top = Math.ceil(base + height);
  fillingWalls(edit, linesOf(map, 'sector', sectors), () => {
    for (const id of sectors) {
      edit.set('sector', id, { [HEIGHT_FIELDS[surface]]: base });
      const isCramped =
        surface === 'floor' && plain(id, 'ceiling') < top + playerBody(map.game).height;
      if (isCramped) edit.set('sector', id, { heightceiling: top + HEADROOM });
    }
  });
  const field = { ...relief, box, heights: relief.levels.map((level) => base + level * height) };
  const accuracy = {
    error: options.error ?? (options.linedefs === undefined ? TERRAIN_DEFAULTS.error : 0),
    linedefs:
      options.linedefs ?? (options.error === undefined ? TERRAIN_DEFAULTS.linedefs : MOST_LINEDEFS),
  };
  const terrain = fillWithTerrain(edit, sectors, field, surface, accuracy, dress);
  const error = Math.ceil(terrain.error * 100) / 100;
  return {
    scale,
    height,
    error,
    triangles: terrain.sectors.length,
    isOverBudget: error > (options.error ?? Infinity),
  };
}

/** Stretches terrain over the box around some sectors, and cuts them into its triangles. */
export function importTerrainInto(
  edit: Edit,
  sectors: readonly number[],
  relief: Relief,
  options: TerrainOptions,
): TerrainReport {
  const { map } = edit;
  expectSlopes(map.game, options.surface ?? 'floor');
  const box = boxOfPoints(linesOf(map, 'sector', sectors).flatMap((id) => map.endsOf(id) ?? []));
  if (!box) throw new InputError('select the sectors that the terrain is to fill');
  return shape(edit, sectors, relief, box, options);
}

/** The most level of some spots around the middle. */
function addStart(edit: Edit, box: Box, relief: Relief): void {
  const field = { ...relief, box, heights: relief.levels };
  const { radius } = playerBody(edit.map.game);
  const clear = grownBox(box, -radius - 1);
  const spots = START_SHARES.flatMap((across) =>
    START_SHARES.map((up) => ({
      x: Math.round(clear.minX + (clear.maxX - clear.minX) * across),
      y: Math.round(clear.minY + (clear.maxY - clear.minY) * up),
    })),
  );
  const roughness = (spot: Point): number => {
    const levels = cornersOf(boxAround(spot, 2 * radius)).map((corner) => heightIn(field, corner));
    return Math.max(...levels) - Math.min(...levels);
  };
  addThing(edit, { ...spots.sort((a, b) => roughness(a) - roughness(b))[0], angle: 90 });
}

function defaultScale({ width, depth, rise }: Relief): number {
  const side = Math.max(width, depth);
  if (rise === undefined) return Math.min(LARGEST_FITTED_SCALE, fittedScale(side, FITTED_SIDE));
  const isInMetres = side * UNITS_PER_METRE >= 512 && side * UNITS_PER_METRE <= 2 * FITTED_SIDE;
  return isInMetres ? UNITS_PER_METRE : fittedScale(side, FITTED_SIDE / 2);
}

/** A new map whose south-west corner, and first sample, is at 0, 0. */
export function importTerrain(
  relief: Relief,
  target: { readonly name: string; readonly game: Game },
  options: TerrainOptions = {},
): { map: MapDocument; report: TerrainReport } {
  const { surface = 'floor', scale = defaultScale(relief) } = options;
  expectSlopes(target.game, surface);
  expectFits(Math.max(relief.width, relief.depth), scale);
  const map = newMap(target.name, target.game);
  const { x: maxX, y: maxY } = roundToFormat(map.format, {
    x: relief.width * scale,
    y: relief.depth * scale,
  });
  if (Math.min(maxX, maxY) <= 2 * playerBody(map.game).radius) {
    throw new InputError(`at scale ${scale} the terrain is too small for the player`);
  }
  const box = { minX: 0, minY: 0, maxX, maxY };
  const report = map.edit('Import terrain', (edit) => {
    const { sectors } = drawLines(edit, cornersOf(box), { close: true });
    const outdoors = { textureceiling: SKY_FLAT };
    const cave = {
      textureceiling: map.need('sector', sectors[0]).texturefloor,
      heightceiling: HEADROOM / 2,
    };
    edit.set('sector', sectors[0], surface === 'floor' ? outdoors : cave);
    const made = shape(edit, sectors, relief, box, options, (plane) => ({
      lightlevel: sunlight(plane),
    }));
    addStart(edit, box, relief);
    return made;
  });
  return { map, report };
}

export function describeTerrain({
  scale,
  height,
  error,
  triangles,
  isOverBudget,
}: TerrainReport): string[] {
  return [
    `Scale ${Number(scale.toPrecision(6))}, and ${Number(height.toFixed(2))} map units from black to white.`,
    `${counted(triangles, 'triangle')}, within ${error} map units of every sample.`,
    ...(isOverBudget ? ['The linedef budget ran out before the error that was asked for.'] : []),
  ];
}
