/** Writes a tree in each node format. Whether it fits is settled before, in `capacity.ts`. */
import { zlibSync } from 'fflate';
import { joinBytes, NO_BYTES, type NamedBytes } from '../../base/bytes';
import { encodeText } from '../../base/text';
import { glMarkerOf } from '../../archive/mapSpans';
import type { Floorplan } from '../floorplan';
import {
  CLASSIC,
  COUNT,
  FIXED_NODE,
  FIXED_VERTEX,
  GL,
  packRecords,
  packTables,
  streamLayouts,
  subsectorBit,
  WHOLE_VERTEX,
  type ExtendedFormat,
  type Layout,
  type Table,
} from '../records';
import { FIXED_ONE, nodeCount, type ClosedTree, type Tree } from '../tree';
import type { Bearings } from '../wasm';
import { packPartitions } from './partitions';

function fixedVertices(vertices: Float64Array): Table {
  const fixed = new Int32Array(vertices.length);
  for (let i = 0; i < fixed.length; i++) fixed[i] = Math.round(vertices[i] * FIXED_ONE);
  return [FIXED_VERTEX, [fixed]];
}

export function packVertices(vertices: Float64Array, isFixed: boolean): Uint8Array {
  return isFixed
    ? packRecords(...fixedVertices(vertices))
    : packRecords(WHOLE_VERTEX, [new Int32Array(vertices)]);
}

function markSubsectors(children: Int32Array, bit: number): Int32Array {
  const marked = new Int32Array(children.length);
  for (let i = 0; i < marked.length; i++)
    marked[i] = children[i] < 0 ? ~children[i] | bit : children[i];
  return marked;
}

function nodeTable({ partitions, boxes, children }: Tree, layout: Layout): Table {
  const lines = packPartitions(partitions, layout === FIXED_NODE);
  return [layout, [lines, boxes, markSubsectors(children, subsectorBit(layout))]];
}

export function classicLumps(
  tree: Tree,
  { angles, offsets }: Bearings,
  format: keyof typeof CLASSIC,
): NamedBytes[] {
  const { signature, seg, subsector, node } = CLASSIC[format];

  const segs = [tree.segStarts, tree.segEnds, angles, tree.segLinedefs, tree.segSides, offsets];
  return [
    { name: 'SEGS', data: packRecords(seg, segs) },
    { name: 'SSECTORS', data: packRecords(subsector, [tree.segCounts, tree.firstSegs]) },
    { name: 'NODES', data: packTables(signature, nodeTable(tree, node)) },
  ];
}

export function glLumps(
  plan: Floorplan,
  tree: ClosedTree,
  format: keyof typeof GL,
  mapName: string,
): NamedBytes[] {
  const { signature, seg, subsector, node, newVertexBit } = GL[format];
  const ownCount = plan.vertices.length / 2;
  const marked = (vertices: Int32Array): Int32Array =>
    vertices.map((vertex) => (vertex < ownCount ? vertex : (vertex - ownCount) | newVertexBit));
  const segs = [
    marked(tree.segStarts),
    marked(tree.segEnds),
    tree.segLinedefs,
    tree.segSides,
    tree.segPartners,
  ];
  const added = fixedVertices(tree.vertices.subarray(plan.vertices.length));
  const marker = glMarkerOf(mapName);
  return [
    {
      name: marker,
      data: marker === `GL_${mapName}` ? NO_BYTES : encodeText(`LEVEL=${mapName}\n`),
    },
    { name: 'GL_VERT', data: packTables(signature, added) },
    { name: 'GL_SEGS', data: packRecords(seg, segs) },
    { name: 'GL_SSECT', data: packRecords(subsector, [tree.segCounts, tree.firstSegs]) },
    { name: 'GL_NODES', data: packRecords(...nodeTable(tree, node)) },
  ];
}

export function extendedStream(plan: Floorplan, tree: Tree, format: ExtendedFormat): Uint8Array {
  const { isCompressed, seg, node } = streamLayouts(format);
  const count = (value: number): Table => [COUNT, [Int32Array.of(value)]];
  const added = tree.vertices.subarray(plan.vertices.length);
  const body: Table[] = [
    count(plan.vertices.length / 2),
    count(added.length / 2),
    fixedVertices(added),
    count(tree.segCounts.length),
    [COUNT, [tree.segCounts]],
    count(tree.segStarts.length),
    [seg, [tree.segStarts, tree.segPartners ?? tree.segEnds, tree.segLinedefs, tree.segSides]],
    count(nodeCount(tree)),
    nodeTable(tree, node),
  ];
  const signature = format.toUpperCase();
  if (!isCompressed) return packTables(signature, ...body);
  return joinBytes([encodeText(signature), zlibSync(packTables('', ...body))]);
}
