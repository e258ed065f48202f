/** Grows a map's tree, settles on a format that holds it, and writes that format's lumps. */
import { NO_BYTES, type NamedBytes } from '../base/bytes';
import { InputError } from '../base/errors';
import type { NodeFormat } from '../games/rules/nodes';

import type { Job } from './job';
import {
  isConsole,
  isExtended,
  nodeFormatsFor,
  streamLayouts,
  type ExtendedFormat,
} from './records';
import { sizeOf, type TreeSize } from './tree';
import { tuningFor } from './tuning';
import type { Progress } from './instance';
import { CAPACITIES, excessOver, SIGNED_CAPACITY } from './write/capacity';
import { classicLumps, extendedStream, glLumps, packVertices } from './write/formats';
import { splitOffLeafs } from './write/leafs';

export interface BuiltNodes {
  readonly format: NodeFormat;
  readonly size: TreeSize;
  readonly lumps: readonly NamedBytes[];
}

/** What a format cannot hold of a tree. */
interface Overflow {
  readonly excess: string;
}

/** The formats to try, in order. */
function ladderFor({ map }: Job, choice: NodeFormat | 'auto'): NodeFormat[] {
  const { format } = map.game;
  const possible = nodeFormatsFor(format);
  if (choice === 'auto') {
    const ladder: NodeFormat[] = format === 'udmf' ? ['xgl3'] : ['vanilla', 'xnod', 'xgl2'];
    return ladder.filter((rung) => possible.includes(rung));
  }
  if (possible.includes(choice)) return [choice];
  throw new InputError(
    `a ${format} map cannot hold ${choice} nodes; choose from auto, ${possible.join(', ')}`,
  );
}

function isClosed({ map }: Job, format: NodeFormat): boolean {
  if (isExtended(format)) return streamLayouts(format).isGl;
  return format.startsWith('gl') || isConsole(map.game.format);
}

function classicNodes(job: Job, format: 'vanilla' | 'deepbsp'): BuiltNodes | Overflow {
  const { kernel, plan, map, game, rules } = job;
  const hasLeafs = isConsole(map.game.format);
  const whole = kernel.classicTree(hasLeafs);
  const { tree, leafs } = hasLeafs ? splitOffLeafs(whole, job) : { tree: whole, leafs: undefined };
  const size = sizeOf(tree, plan.vertices);
  const excess = excessOver(CAPACITIES[format], plan, size);
  if (excess) return { excess };
  const signedExcess =
    format === 'vanilla' && rules.readsSigned && excessOver(SIGNED_CAPACITY, plan, size);
  if (signedExcess) {
    job.notices.push(
      `The map has ${signedExcess} that ${game.title} can read, so it needs a limit-removing port.`,
    );
  }
  const vertexes = { name: 'VERTEXES', data: packVertices(tree.vertices, hasLeafs) };
  const lumps = [vertexes, ...classicLumps(tree, whole, format)];
  return { format, size, lumps: leafs ? [...lumps, { name: 'LEAFS', data: leafs }] : lumps };
}

/** GL_ lumps are an extra: the software renderer and the game itself use the nodes beside them. */
function glNodes(job: Job, format: 'gl2' | 'gl5'): BuiltNodes | Overflow {
  const tree = job.kernel.closedTree();
  const size = sizeOf(tree, job.plan.vertices);
  const excess = excessOver(CAPACITIES[format], job.plan, size);
  if (excess) return { excess };
  // Written first, since finishing the other tree replaces this one.
  const extra = glLumps(job.plan, tree, format, job.map.name);
  const { lumps } = firstThatHolds(job, ['vanilla', 'xnod']);
  return { format, size, lumps: [...lumps, ...extra] };
}

function extendedNodes({ kernel, plan, map }: Job, format: ExtendedFormat): BuiltNodes | Overflow {
  const { isGl } = streamLayouts(format);
  const tree = isGl ? kernel.closedTree() : kernel.plainTree();
  const size = sizeOf(tree, plan.vertices);
  const excess = excessOver(CAPACITIES[format], plan, size);
  if (excess) return { excess };
  const data = extendedStream(plan, tree, format);
  if (map.game.format === 'udmf') return { format, size, lumps: [{ name: 'ZNODES', data }] };
  const lumps = [
    { name: 'VERTEXES', data: packVertices(plan.vertices, false) },
    { name: 'SEGS', data: NO_BYTES },
    { name: 'SSECTORS', data: isGl ? data : NO_BYTES },
    { name: 'NODES', data: isGl ? NO_BYTES : data },
  ];
  return { format, size, lumps };
}

function inFormat(job: Job, format: NodeFormat): BuiltNodes | Overflow {
  if (isExtended(format)) return extendedNodes(job, format);
  return format === 'gl2' || format === 'gl5' ? glNodes(job, format) : classicNodes(job, format);
}

function firstThatHolds(job: Job, [format, ...larger]: NodeFormat[]): BuiltNodes {
  const built = inFormat(job, format);
  if (!('excess' in built)) return built;
  const reason = `has ${built.excess} that ${format} nodes can hold`;
  if (larger.length === 0) {
    const advice = isConsole(job.map.game.format)
      ? `${job.game.title} has no larger format`
      : 'choose auto or a larger format';
    throw new InputError(`the map ${reason}; ${advice}`);
  }
  job.notices.push(`The map ${reason}, so it gets ${larger[0]} nodes.`);
  return firstThatHolds(job, larger);
}

function noteEngineLimits({ plan, game, rules, notices }: Job, { format, size }: BuiltNodes): void {
  if (!rules.formats.includes(format))
    notices.push(`${game.title} itself cannot load ${format} nodes.`);
  const excess = excessOver({ subsector: rules.mostSubsectors }, plan, size);
  if (excess) {
    notices.push(
      `The map has ${excess} that ${game.title} can load. It has no larger format, so the map must be simplified.`,
    );
  }
}

export function buildNodes(
  job: Job,
  choice: NodeFormat | 'auto',
  onProgress: Progress,
): BuiltNodes {
  const ladder = ladderFor(job, choice);
  const tuning = tuningFor(job, isClosed(job, ladder[0]));
  job.kernel.growTree(tuning, onProgress);
  const built = firstThatHolds(job, ladder);
  noteEngineLimits(job, built);
  return built;
}
