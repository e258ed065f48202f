/**
 * Builds a map's nodes, BLOCKMAP and REJECT. The same map and options always give the same bytes.
 */
import { ELEMENT_LUMPS } from '../archive/mapSpans';
import { NO_BYTES, type NamedBytes } from '../base/bytes';
import { InputError, locating } from '../base/errors';
import { gameFor } from '../games/games';
import { nodeRules, type NodeFormat } from '../games/rules/nodes';
import type { PackedMap } from '../map/packed';
import { buildBlockmap } from './blockmap';
import { skimTextmap } from './columns/skim';
import { hasWalls, readFloorplan } from './floorplan';
import type { Progress } from './instance';
import type { Job } from './job';
import { withBuiltLumps } from './lumps';
import { buildNodes } from './nodes';
import type { BuildOptions } from './options';
import { rejectedShare } from './read/reject';
import { isConsole } from './records';
import { buildReject, type BuiltReject } from './reject';
import type { TreeSize } from './tree';
import { withKernel } from './wasm';

export interface BuildStats extends TreeSize {
  /** `keep` where nothing was to be built, and `none` where there was nothing to build from. */
  readonly format: NodeFormat | 'keep' | 'none';
  readonly blockmapBytes: number;
  readonly reject: BuiltReject['kind'];
  /** Of all ordered pairs of sectors, from 0 to 1. */
  readonly rejectedShare: number;
  readonly milliseconds: number;
}

export interface BuiltMap {
  /** The whole new list after the marker. */
  readonly lumps: NamedBytes[];
  readonly stats: BuildStats;
  readonly notices: string[];
}

const NO_STATS: BuildStats = {
  format: 'none',
  segs: 0,
  subsectors: 0,
  nodes: 0,
  newVertices: 0,
  depth: 0,
  meanDepth: 0,
  blockmapBytes: 0,
  reject: 'zero',
  rejectedShare: 0,
  milliseconds: 0,
};
/** How much of the progress bar the nodes take when a full REJECT follows. */
const NODES_SHARE = 0.25;

function keptMap(map: PackedMap, { reject = 'keep' }: BuildOptions): BuiltMap {
  const notices = reject === 'keep' ? [] : ['The nodes are kept, and so is REJECT.'];
  return { lumps: [...map.lumps], stats: { ...NO_STATS, format: 'keep', reject: 'keep' }, notices };
}

/** Lumps that were built for walls which are gone would only mislead. */
function blankMap(map: PackedMap): BuiltMap {
  const { format } = map.game;
  const missing = ELEMENT_LUMPS.find((name) => !map.lumps.some((lump) => lump.name === name));
  if (missing && format !== 'udmf') throw new InputError(`the map has no ${missing} lump`);
  const binary = [
    'SEGS',
    'SSECTORS',
    'NODES',
    'REJECT',
    'BLOCKMAP',
    ...(isConsole(format) ? ['LEAFS'] : []),
  ];
  const built = format === 'udmf' ? [] : binary.map((name) => ({ name, data: NO_BYTES }));
  const notices = ['The map has no walls yet, so there is nothing to build.'];
  return { lumps: withBuiltLumps(map, built), stats: NO_STATS, notices };
}

function noteLargeLumps({ game, rules, notices }: Job, built: readonly NamedBytes[]): void {
  const { mostLumpBytes = Infinity } = rules;
  const names = built.filter(({ data }) => data.length > mostLumpBytes).map(({ name }) => name);
  if (names.length === 0) return;
  notices.push(
    `${game.title} refuses a lump of over ${mostLumpBytes / 1024} KiB, such as this map's ${names.join(' and ')}.`,
  );
}

function buildAll(
  job: Job,
  nodes: NodeFormat | 'auto',
  options: BuildOptions,
  onProgress?: Progress,
): BuiltMap {
  const { map, plan, notices } = job;
  const isText = map.game.format === 'udmf';
  const rejectChoice = options.reject ?? (isText ? 'zero' : 'full');
  const share = rejectChoice === 'full' ? NODES_SHARE : 1;
  const { format, size, lumps } = buildNodes(job, nodes, (done) => onProgress?.(done * share));
  // Every engine that reads UDMF builds its own BLOCKMAP.
  const blockmap = isText ? NO_BYTES : buildBlockmap(job);
  const reject = buildReject(job, { ...options, reject: rejectChoice }, (done) =>
    onProgress?.(share + done * (1 - share)),
  );
  const tables = [
    { name: 'REJECT', data: reject.data },
    { name: 'BLOCKMAP', data: blockmap },
  ];
  const built = [...lumps, ...tables.filter(({ data }) => !isText || data.length > 0)];
  noteLargeLumps(job, built);
  const stats = {
    format,
    ...size,
    blockmapBytes: blockmap.length,
    reject: reject.kind,
    rejectedShare: reject.kind === 'zero' ? 0 : rejectedShare(reject.data, plan.sectorCount),
    milliseconds: 0,
  };
  return { lumps: withBuiltLumps(map, built), stats, notices };
}

export function buildMap(map: PackedMap, options: BuildOptions, onProgress?: Progress): BuiltMap {
  const { nodes = 'auto', quality = 'normal' } = options;
  if (nodes === 'keep') return keptMap(map, options);
  const startedAt = Date.now();
  const built = locating({ map: map.name }, () => {
    const plan = readFloorplan(map, skimTextmap);
    if (!hasWalls(plan)) return blankMap(map);
    const game = gameFor(map.game);
    const job = { map, plan, game, rules: nodeRules(game), quality, notices: [...plan.notices] };
    return withKernel(plan, (kernel) => buildAll({ ...job, kernel }, nodes, options, onProgress));
  });
  onProgress?.(1);
  return { ...built, stats: { ...built.stats, milliseconds: Date.now() - startedAt } };
}
