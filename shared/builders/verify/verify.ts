/** Reads a map's built lumps back from their bytes and checks them. Works on any builder's. */
import { InputError } from '../../base/errors';
import type { PackedMap } from '../../map/packed';
import { readFloorplan } from '../floorplan';
import { lumpOf } from '../lumps';
import { readBlockmap } from '../read/blockmap';
import { readGlTree, readTree } from '../read/tree';
import type { BuildFault } from './faults';
import { blockmapFaults, rejectFaults } from './tables';
import { treeFaults } from './tree';

/** Nodes of another map altogether have a fault at every seg. */
const MOST_FAULTS = 100;

type KnownTree = ReturnType<typeof readTree>;

function* allFaults(map: PackedMap, knownTree: KnownTree): Generator<BuildFault> {
  const plan = readFloorplan(map);
  const tree = knownTree ?? readTree(map, plan);
  if (tree) yield* treeFaults(plan, tree);
  const glTree = readGlTree(map, plan);
  if (glTree && glTree.format !== tree?.format) yield* treeFaults(plan, glTree);
  const blockmap = readBlockmap(lumpOf(map, 'BLOCKMAP'));
  if (blockmap) yield* blockmapFaults(plan, blockmap);
  yield* rejectFaults(plan, lumpOf(map, 'REJECT'));
}

/** A lump that is absent or empty has no faults. `knownTree` spares reading the nodes again. */
export function verifyMap(map: PackedMap, knownTree?: KnownTree): BuildFault[] {
  const faults: BuildFault[] = [];
  try {
    for (const fault of allFaults(map, knownTree)) if (faults.push(fault) === MOST_FAULTS) break;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { at, elements = [] } = error.place;
    faults.push({ kind: 'structure', message: `${error.message}.`, at, elements });
  }
  return faults;
}
