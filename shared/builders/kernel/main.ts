/** What the host can call. `../wasm.ts` and `../columns/skim.ts` declare the same names. */

import { blockmapWords, layOutBlockmap } from './blockmap';
import { lineEnds, lineGuards, lineSectors, mapPoints, measureLines } from './map';
import { measureSegs, segAngles, segOffsets } from './mesh/bearings';
import { boxes, children, makeNodes, partitions } from './mesh/nodes';
import { makeClosedSegs } from './mesh/partners';
import { points } from './mesh/points';
import {
  firstSegs,
  makePlainSegs,
  segCounts,
  segEnds,
  segLinedefs,
  segPartners,
  segSides,
  segStarts,
} from './mesh/segs';
import { groupSectors } from './sight/groups';
import { makeReject } from './sight/reject';
import { rejectBytes } from './sight/table';
import { findRooms } from './sight/rooms';
import {
  endRows,
  makeTextRoom,
  sidedefRows,
  sideRows,
  skimmedSectors,
  skimStretch,
  textBytes,
  thingRows,
  vertexRows,
} from './text/skim';
import { nameWord } from './text/words';
import { growTree } from './tree/grow';
import { orderByPlace } from './tree/order';
import { findPlanes } from './tree/planes';
import { tuning } from './tree/tuning';

export { mapPoints, lineEnds, lineSectors, lineGuards, tuning };
export { points, segStarts, segEnds, segLinedefs, segSides, segPartners, firstSegs };
export { partitions, children, boxes, blockmapWords, rejectBytes };
export { segCounts, segAngles, segOffsets };
export { measureSegs, layOutBlockmap, makeReject };
export { textBytes, vertexRows, thingRows, endRows, sideRows, sidedefRows };
export { makeTextRoom, nameWord, skimStretch, skimmedSectors };

export function makeRoom(vertexCount: i32, linedefCount: i32): void {
  mapPoints.reset(vertexCount * 2, 0);
  lineEnds.reset(linedefCount * 2, 0);
  lineSectors.reset(linedefCount * 2, 0);
  lineGuards.reset(linedefCount, 0);
}

export function takeMap(): void {
  measureLines();
  findPlanes();
  orderByPlace();
}

export function grow(): void {
  growTree(false);
}

export function finishPlain(stepsPerUnit: f64): void {
  makePlainSegs(stepsPerUnit);
  makeNodes();
}

export function finishClosed(): void {
  makeClosedSegs();
  makeNodes();
}

export function prepareSight(sectorCount: i32): void {
  makeClosedSegs();
  groupSectors(sectorCount);
  growTree(true);
  findRooms();
}
