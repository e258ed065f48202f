import type { Box } from '../../base/elements';
import { InputError } from '../../base/errors';
import { figure } from '../../base/figures';
import { matchesMoreThan, TERRAIN_LIMITS } from '../../base/limits';
import { decodeText } from '../../base/text';
import { clamp } from '../../geometry/measure';
import { planeThrough, type Point3 } from '../../geometry/plane';
import { rightness } from '../../geometry/predicates';
import { boxOfPoints } from '../../map/boxes';
import { heightRange } from './heightField';
import type { Relief } from './relief';

type Facet = readonly [Point3, Point3, Point3];

/** A surface whose vertices are not on a grid is sampled this many times along its longer side. */
const SAMPLES_ACROSS = 1024;
/** In samples. Files round their numbers, so a grid's vertices miss the samples by a little. */
const ON_EDGE = 0.02;
/** Stacked faces would otherwise take without end: a height surface covers each sample once. */
const MOST_COVERINGS = 64;

function tooManyTriangles(): InputError {
  const most = figure(TERRAIN_LIMITS.triangles);
  return new InputError(`the surface has more than ${most} triangles`);
}

function readFacets(text: string): Facet[] {
  if (matchesMoreThan(TERRAIN_LIMITS.triangles, /^f\s/gm, text)) throw tooManyTriangles();
  const vertices: Point3[] = [];
  const facets: Facet[] = [];
  text.split(/\r*\n|\r/).forEach((whole, index) => {
    const [keyword, ...words] = whole.replace(/#.*/, '').trim().split(/\s+/);
    const place = { line: index + 1 };
    if (keyword === 'v') {
      // Some exporters follow their locale and write a decimal comma.
      const [x, y, z] = words.map((word) => Number(word.replace(',', '.')));
      if (!Number.isFinite(x + y + z)) throw new InputError('a vertex needs three numbers', place);
      vertices.push({ x, y, z });
    } else if (keyword === 'f') {
      const corners = words.map((word) => {
        const number = parseInt(word);
        const vertex = vertices[number < 0 ? vertices.length + number : number - 1];
        if (!vertex) throw new InputError(`there is no vertex "${word.slice(0, 40)}"`, place);
        return vertex;
      });
      for (let i = 2; i < corners.length; i++)
        facets.push([corners[0], corners[i - 1], corners[i]]);
      if (facets.length > TERRAIN_LIMITS.triangles) throw tooManyTriangles().within(place);
    }
  });
  return facets;
}

/** OBJ does not say which way is up. Modellers write y, and survey tools z. */
function upright(facets: readonly Facet[]): readonly Facet[] {
  const turn = ({ x, y, z }: Point3): Point3 => ({ x, y: -z, z: y });
  const turned = facets.map(([a, b, c]): Facet => [turn(a), turn(b), turn(c)]);
  const footprint = (all: readonly Facet[]): number => {
    const areas = all.map((facet) => rightness(...facet));
    // The signed sum ignores steep sides, which cancel; the other serves a closed or mixed-up mesh.
    return areas.reduce(
      (sum, area) => sum + Math.abs(area) / 100,
      Math.abs(areas.reduce((a, b) => a + b, 0)),
    );
  };
  return footprint(turned) >= footprint(facets) ? turned : facets;
}

/** How many evenly spaced values these are, if that is what they are. */
function gridCount(values: readonly number[], low: number, high: number): number | undefined {
  const shares = [
    ...new Set(values.map((value) => Math.round(((value - low) / (high - low)) * 1e5))),
  ];
  const steps = shares.length - 1;
  const isEven = shares
    .sort((a, b) => a - b)
    .every((share, i) => Math.abs(share - (i / steps) * 1e5) < 10);
  return isEven && shares.length <= TERRAIN_LIMITS.side ? shares.length : undefined;
}

/** The x at which each of a face's edges passes a value of y. */
function crossingsAt(facet: Facet, y: number): number[] {
  return facet.flatMap((from, i) => {
    const to = facet[(i + 1) % 3];
    const share = (y - from.y) / (to.y - from.y);
    return share >= 0 && share <= 1 ? from.x + (to.x - from.x) * share : [];
  });
}

/** The height of the topmost face over each sample, or NaN where there is none. */
function sample(facets: readonly Facet[], box: Box, columns: number, rows: number): Float32Array {
  const heights = new Float32Array(columns * rows).fill(NaN);
  const onGrid = ({ x, y, z }: Point3): Point3 => ({
    x: ((x - box.minX) / (box.maxX - box.minX)) * (columns - 1),
    y: ((y - box.minY) / (box.maxY - box.minY)) * (rows - 1),
    z,
  });
  let budget = MOST_COVERINGS * heights.length + 16 * facets.length;
  for (const facet of facets) {
    const [a, b, c] = facet.map(onGrid);
    const plane = planeThrough(a, b, c);
    if (!plane) continue;
    const [south, north] = [Math.min(a.y, b.y, c.y), Math.max(a.y, b.y, c.y)];
    for (let y = Math.ceil(south - ON_EDGE); y <= north + ON_EDGE; y++) {
      const crossings = crossingsAt([a, b, c], clamp(y, south, north));
      const [west, east] = [Math.min(...crossings), Math.max(...crossings)];
      budget -= east - west + 1;
      if (budget < 0) throw new InputError('its faces overlap too much for a height surface');
      for (let x = Math.ceil(west - ON_EDGE); x <= east + ON_EDGE; x++) {
        const height = plane.z0 + plane.slopeX * x + plane.slopeY * y;
        if (!(heights[y * columns + x] >= height)) heights[y * columns + x] = height;
      }
    }
  }
  return heights;
}

/** Spreads heights into the samples that no face covers, so that a ragged edge makes no cliff. */
function fillHoles(heights: Float32Array, columns: number): void {
  const front: number[] = [];
  const spread = (from: number, to: number): void => {
    if (!Number.isNaN(heights[to])) return;
    heights[to] = heights[from];
    front.push(to);
  };
  const spreadAround = (at: number): void => {
    if (at % columns > 0) spread(at, at - 1);
    if ((at + 1) % columns > 0) spread(at, at + 1);
    spread(at, at - columns);
    spread(at, at + columns);
  };
  heights.slice().forEach((height, at) => Number.isNaN(height) || spreadAround(at));
  for (const at of front) spreadAround(at);
}

/** Reads a Wavefront OBJ file as a surface seen from above. Materials are never opened. */
export function readSurface(bytes: Uint8Array): Relief {
  if (bytes.length > TERRAIN_LIMITS.bytes) {
    throw new InputError(`the file is larger than ${TERRAIN_LIMITS.bytes / 2 ** 20} MB`);
  }
  const facets = upright(readFacets(decodeText(bytes).text));
  const corners = facets.flat();
  const box = boxOfPoints(corners);
  if (!box || !facets.some((facet) => rightness(...facet) !== 0)) {
    throw new InputError('it has no faces with any area');
  }
  const [width, depth] = [box.maxX - box.minX, box.maxY - box.minY];
  const across = gridCount(
    corners.map(({ x }) => x),
    box.minX,
    box.maxX,
  );
  const up = gridCount(
    corners.map(({ y }) => y),
    box.minY,
    box.maxY,
  );
  const [columns, rows] =
    across && up
      ? [across, up]
      : [width, depth].map(
          (side) => Math.ceil((side / Math.max(width, depth)) * SAMPLES_ACROSS) + 1,
        );
  const heights = sample(facets, box, columns, rows);
  fillHoles(heights, columns);
  const { lowest, highest } = heightRange(heights);
  const rise = highest - lowest;
  if (!(rise >= 0)) throw new InputError('its faces are too thin to be a surface');
  return {
    columns,
    rows,
    levels: heights.map((height) => (height - lowest) / (rise || 1)),
    width,
    depth,
    rise,
  };
}
