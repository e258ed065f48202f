/**
 * Reads any builder's tree. What it returns is safe to walk: all indices hold, and nothing loops.
 */
import { hasSignature } from '../../base/bytes';
import { NONE } from '../../base/elements';
import { InputError, locating } from '../../base/errors';
import { inflateAtMost } from '../../base/inflate';
import { MAX_LUMP_BYTES } from '../../base/limits';
import type { NodeFormat } from '../../games/rules/nodes';
import type { PackedMap } from '../../map/packed';
import { readVertexLump, unpackFixed } from '../columns/binary';
import { linedefCount, readFloorplan, type Floorplan } from '../floorplan';
import { lumpOf } from '../lumps';
import {
  bytesPerRecord,
  CLASSIC,
  COUNT,
  EXTENDED_FORMATS,
  FIXED_NODE,
  FIXED_VERTEX,
  GL,
  streamLayouts,
  subsectorBit,
  unpackRecords,
  withNones,
  type ExtendedFormat,
  type Layout,
} from '../records';
import { firstSegsFor, nodeCount, rootOf, type Tree } from '../tree';

export interface StoredTree extends Tree {
  readonly format: NodeFormat;
}

const SIGNATURE_BYTES = 4;

/** A field in which all ones means none. At 32 bits that is NONE already. */
function optional(values: Int32Array, layout: Layout, field: number): Int32Array {
  return layout[field][0] === 2 ? withNones(values) : values;
}

function joinVertices(own: Float64Array, added: Int32Array): Float64Array {
  const vertices = new Float64Array(own.length + added.length);
  vertices.set(own);
  vertices.set(unpackFixed(added), own.length);
  return vertices;
}

function nodesOf(
  layout: Layout,
  [lines, boxes, marked]: Int32Array[],
): Pick<Tree, 'partitions' | 'boxes' | 'children'> {
  const bit = subsectorBit(layout);
  return {
    partitions: layout === FIXED_NODE ? unpackFixed(lines) : new Float64Array(lines),
    boxes,
    children: marked.map((child) => (child & bit ? ~(child ^ bit) : child)),
  };
}

function readClassic(map: PackedMap): StoredTree {
  const nodes = lumpOf(map, 'NODES');
  const format = hasSignature(nodes, CLASSIC.deepbsp.signature) ? 'deepbsp' : 'vanilla';
  const { signature, seg, subsector, node } = CLASSIC[format];
  const [segStarts, segEnds, , segLinedefs, segSides] = unpackRecords(seg, lumpOf(map, 'SEGS'));
  const [segCounts, firstSegs] = unpackRecords(subsector, lumpOf(map, 'SSECTORS'));
  return {
    format,
    vertices: readVertexLump(map),
    segStarts,
    segEnds,
    segLinedefs,
    segSides,
    firstSegs,
    segCounts,
    ...nodesOf(node, unpackRecords(node, nodes.subarray(signature.length))),
  };
}

function readGl(map: PackedMap, format: keyof typeof GL): StoredTree {
  const { seg, subsector, node, newVertexBit } = GL[format];
  const own = readVertexLump(map);
  const [added] = unpackRecords(FIXED_VERTEX, lumpOf(map, 'GL_VERT').subarray(SIGNATURE_BYTES));
  const unmarked = (vertex: number): number =>
    vertex & newVertexBit ? (vertex ^ newVertexBit) + own.length / 2 : vertex;
  const [starts, ends, linedefs, segSides, partners] = unpackRecords(seg, lumpOf(map, 'GL_SEGS'));
  const [segCounts, firstSegs] = unpackRecords(subsector, lumpOf(map, 'GL_SSECT'));
  return {
    format,
    vertices: joinVertices(own, added),
    segStarts: starts.map(unmarked),
    segEnds: ends.map(unmarked),
    segLinedefs: optional(linedefs, seg, 2),
    segSides,
    segPartners: optional(partners, seg, 4),
    firstSegs,
    segCounts,
    ...nodesOf(node, unpackRecords(node, lumpOf(map, 'GL_NODES'))),
  };
}

/** Takes runs of records, each of which follows its count. */
class Stream {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  count(): number {
    return this.take(COUNT, 1)[0][0] >>> 0;
  }

  take(layout: Layout, count = this.count()): Int32Array[] {
    const start = this.at;
    this.at += count * bytesPerRecord(layout);
    if (this.at > this.bytes.length)
      throw new InputError('the nodes are cut short', { offset: start });
    return unpackRecords(layout, this.bytes.subarray(start, this.at));
  }
}

/** A GL seg ends where the next one of its subsector starts. */
function loopEnds(segStarts: Int32Array, firstSegs: Int32Array, segCounts: Int32Array): Int32Array {
  const ends = segStarts.map((_, seg) => segStarts[seg + 1]);
  firstSegs.forEach(
    (first, subsector) => (ends[first + segCounts[subsector] - 1] = segStarts[first]),
  );
  return ends;
}

function readExtended(lump: Uint8Array, format: ExtendedFormat, own: Float64Array): StoredTree {
  const { isCompressed, isGl, seg, node } = streamLayouts(format);
  const body = lump.subarray(SIGNATURE_BYTES);
  const stream = new Stream(isCompressed ? inflateAtMost(body, MAX_LUMP_BYTES, 'zlib') : body);
  const ownCount = stream.count();
  if (ownCount * 2 > own.length) {
    throw new InputError(
      `the nodes were built for ${ownCount} vertices, but the map has ${own.length / 2}`,
    );
  }
  const vertices = joinVertices(own.subarray(0, ownCount * 2), stream.take(FIXED_VERTEX)[0]);
  const [segCounts] = stream.take(COUNT);
  const firstSegs = firstSegsFor(segCounts);
  const [segStarts, others, linedefs, segSides] = stream.take(seg);
  return {
    format,
    vertices,
    segStarts,
    segEnds: isGl ? loopEnds(segStarts, firstSegs, segCounts) : others,
    segLinedefs: optional(linedefs, seg, 2),
    segSides,
    segPartners: isGl ? others : undefined,
    firstSegs,
    segCounts,
    ...nodesOf(node, stream.take(node)),
  };
}

function checkSegs(tree: Tree, lineCount: number): void {
  const segCount = tree.segStarts.length;
  const expectWithin = (
    values: Int32Array | undefined,
    noun: string,
    first: number,
    count: number,
  ): void => {
    const seg = values?.findIndex((value) => value < first || value >= count) ?? NONE;
    if (seg !== NONE)
      throw new InputError(`seg ${seg} names ${noun} ${values?.[seg]}, which does not exist`);
  };
  expectWithin(tree.segStarts, 'vertex', 0, tree.vertices.length / 2);
  expectWithin(tree.segEnds, 'vertex', 0, tree.vertices.length / 2);
  expectWithin(tree.segLinedefs, 'linedef', NONE, lineCount);
  expectWithin(tree.segPartners, 'partner', NONE, segCount);
  // Some builders leave junk in a miniseg's side.
  expectWithin(
    tree.segSides.map((side, seg) => (tree.segLinedefs[seg] === NONE ? 0 : side)),
    'side',
    0,
    2,
  );
  let total = 0;
  tree.firstSegs.forEach((first, subsector) => {
    const count = tree.segCounts[subsector];
    total += count;
    if (first >= 0 && count >= 0 && first + count <= segCount && total <= segCount) return;
    throw new InputError(`subsector ${subsector} runs past the last seg`);
  });
}

function checkBranches(tree: Tree): void {
  const reached = new Set<number>();
  const waiting = [rootOf(tree)];
  for (let child = waiting.pop(); child !== undefined; child = waiting.pop()) {
    const isMissing = child >= nodeCount(tree) || ~child >= tree.firstSegs.length;
    if (isMissing || reached.has(child)) {
      const name = child < 0 ? `subsector ${~child}` : `node ${child}`;
      throw new InputError(
        `the tree leads to ${name}${isMissing ? ', which does not exist' : ' twice'}`,
      );
    }
    reached.add(child);
    if (child >= 0) waiting.push(tree.children[child * 2], tree.children[child * 2 + 1]);
  }
}

function checked(lump: string, plan: Floorplan, read: () => StoredTree): StoredTree {
  return locating({ lump }, () => {
    const tree = read();
    checkSegs(tree, linedefCount(plan));
    checkBranches(tree);
    return tree;
  });
}

function extendedFormatOf(lump: Uint8Array): ExtendedFormat | undefined {
  return EXTENDED_FORMATS.find((format) => hasSignature(lump, format.toUpperCase()));
}

/** The tree in a map's GL_ lumps, if it has them in version 2 or 5. */
export function readGlTree(map: PackedMap, plan = readFloorplan(map)): StoredTree | undefined {
  const vertexLump = lumpOf(map, 'GL_VERT');
  const format = (['gl2', 'gl5'] as const).find((name) =>
    hasSignature(vertexLump, GL[name].signature),
  );
  if (!format || hasSignature(lumpOf(map, 'GL_SEGS'), 'gNd3')) return undefined;
  return checked('GL_NODES', plan, () => readGl(map, format));
}

/**
 * The tree that the game uses; undefined if the map has none. Throws an InputError if it is
 * damaged.
 */
export function readTree(map: PackedMap, plan = readFloorplan(map)): StoredTree | undefined {
  const isText = map.game.format === 'udmf';
  for (const name of isText ? ['ZNODES'] : ['NODES', 'SSECTORS']) {
    const format = extendedFormatOf(lumpOf(map, name));
    if (!format) continue;
    const own = isText ? plan.vertices : readVertexLump(map);
    return checked(name, plan, () => readExtended(lumpOf(map, name), format, own));
  }
  if (isText) return undefined;
  if (lumpOf(map, 'SSECTORS').length === 0) return readGlTree(map, plan);
  return checked('NODES', plan, () => readClassic(map));
}
