import { NONE, type Box } from '../../base/elements';
import type { MapStore } from '../../map/store';
import { bothSides, lineOfKey, sectorFaced, type SideKey } from '../sides';
import { tally } from './faces';
import { guardSectors } from './guard';
import { Loops, type Loop } from './loops';
import { Tricks } from './tricks';

/** The part of a face that lies among some lines. */
export interface Face {
  readonly sides: SideKey[];
  /** Where the whole face lies among them. */
  readonly outline?: Loop;
  /** Otherwise, what its sides further away say that it is. */
  readonly beyond: number[];
}

export function linesInBoxes(map: MapStore, boxes: readonly Box[]): Set<number> {
  return new Set(boxes.flatMap((box) => map.near('linedef', box)));
}

/** Sorts the sides of some lines by the face that they bound, without walking beyond the lines. */
export function facesAmong(loops: Loops, lines: ReadonlySet<number>): Face[] {
  const { map } = loops;
  const isOutside = (key: SideKey): boolean => !lines.has(lineOfKey(key));
  const walkable = [...lines].filter((id) => loops.isWalkable(id));
  const all = new Set(bothSides(walkable).map((key) => loops.until(key, isOutside)));
  const faces = new Map<Loop, Face>();
  const faceOf = (first: Loop): Face => {
    const passed: Loop[] = [];
    let loop: Loop | undefined = first;
    let face: Face | undefined;
    while (loop && !(face = faces.get(loop))) {
      passed.push(loop);
      const key: SideKey | undefined = loop.shape === 'rim' ? loops.sideBeyond(loop) : undefined;
      if (key !== undefined && !isOutside(key)) {
        loop = loops.known(key);
        continue;
      }
      const far = key === undefined ? loop.sides.filter(isOutside) : [key];
      const beyond = loop.shape === 'rim' && key === undefined ? [NONE] : tally(map, far);
      face = { sides: [], beyond, outline: loop.shape === 'outline' ? loop : undefined };
      break;
    }
    face ??= { sides: [], beyond: [NONE] };
    for (const each of passed) faces.set(each, face);
    return face;
  };
  for (const loop of all) {
    const { sides } = faceOf(loop);
    for (const key of loop.sides) if (!isOutside(key)) sides.push(key);
  }
  return [...new Set(faces.values())];
}

export function claimsOn(map: MapStore, face: Face): number[] {
  return [...new Set([...face.beyond, ...tally(map, face.sides)])];
}

/** How an area stood before an operation, so that its tricks and faults can be left as they are. */
export class Survey {
  readonly tricks: Tricks;
  readonly faces: readonly Face[];
  readonly expectClosed: (lineIds: Iterable<number>) => void;
  private readonly disagreements = new Set<string>();

  constructor(
    map: MapStore,
    readonly boxes: readonly Box[],
  ) {
    const lines = linesInBoxes(map, boxes);
    this.tricks = new Tricks(map);
    this.faces = facesAmong(new Loops(map, this.tricks.includes), lines);
    for (const face of this.faces) {
      for (const pair of pairsOf(claimsOn(map, face))) this.disagreements.add(pair);
    }
    for (const key of bothSides(lines)) this.tricks.clear(sectorFaced(map, key));
    this.expectClosed = guardSectors(map, lines);
  }

  /** Whether these sectors already shared a face. */
  tolerates(claims: readonly number[]): boolean {
    return pairsOf(claims).every((pair) => this.disagreements.has(pair));
  }
}

function pairsOf(claims: readonly number[]): string[] {
  return claims.flatMap((a) => claims.filter((b) => a < b).map((b) => `${a} ${b}`));
}
