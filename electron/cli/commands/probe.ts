import { InvalidArgumentError, type Command } from 'commander';
import { NONE, type Point } from '@shared/base/elements';
import { sectorAt } from '@shared/geometry/locate';
import { heightAt, type Plane } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import { slabsIn } from '@shared/geometry/slabs';
import type { MapDocument } from '@shared/map/document';
import { Input } from '../input';
import { FILE_HELP, withCommonOptions, type CommonOptions } from '../options';
import { printResult, tableLines } from '../output';

interface Probed extends Point {
  readonly sector: number;
  /** Both are null in the void. */
  readonly floor: number | null;
  readonly ceiling: number | null;
  /** The sector's 3D floors, if it has any. */
  readonly slabs?: readonly { linedef: number; bottom: number; top: number }[];
}

const HEADINGS = ['X', 'Y', 'Sector', 'Floor', 'Ceiling', '3D floors'];

export function define(command: Command): void {
  withCommonOptions(command)
    .description('give the sector, floor and ceiling at points, with slopes applied')
    .argument('<file>', FILE_HELP)
    .requiredOption('--at <x,y>', 'a point on the map; repeatable', addPoint)
    .action(probeMap);
}

function addPoint(text: string, earlier: readonly Point[] = []): Point[] {
  const numbers = text.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (numbers.length !== 2 || !numbers.every(Number.isFinite)) {
    throw new InvalidArgumentError(
      'It must be two numbers with a comma between, such as 64,-128.5.',
    );
  }
  return [...earlier, { x: numbers[0], y: numbers[1] }];
}

function probe(map: MapDocument, point: Point): Probed {
  const sector = sectorAt(map, point);
  if (sector === NONE) return { ...point, sector, floor: null, ceiling: null };
  // Far finer than any engine, but without the noise in a double's last digits.
  const height = (plane: Plane): number => Number(heightAt(plane, point).toFixed(8));
  const { floor, ceiling } = planesOf(map).of(sector);
  const slabs = slabsIn(map, sector).map(({ lineId, bottom, top }) => ({
    linedef: lineId,
    bottom: height(bottom),
    top: height(top),
  }));
  return {
    ...point,
    sector,
    floor: height(floor),
    ceiling: height(ceiling),
    ...(slabs.length > 0 && { slabs }),
  };
}

async function probeMap(file: string, options: CommonOptions & { at: Point[] }): Promise<void> {
  const input = await Input.open(file, options);
  const map = input.readMap(input.oneMap());
  const results = options.at.map((point) => probe(map, point));
  const rows = results.map(({ x, y, sector, floor, ceiling, slabs = [] }) => [
    x,
    y,
    sector === NONE ? 'void' : sector,
    floor ?? '',
    ceiling ?? '',
    slabs.map(({ bottom, top }) => `${bottom} to ${top}`).join(', '),
  ]);
  printResult(options, results, () => tableLines(HEADINGS, rows));
}
