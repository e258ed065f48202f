import { NONE, type Box } from '../../base/elements';
import { InputError } from '../../base/errors';
import { boxAround } from '../../map/boxes';
import type { MapStore } from '../../map/store';
import { verticesOf } from '../elements';
import {
  bothSides,
  endOf,
  lineOfKey,
  opposite,
  sectorFaced,
  sideKey,
  sidesFrom,
  sidesOfSector,
  startOf,
  type SideKey,
} from '../sides';
import { isInner, middleOf, tally, windingStep } from './faces';
import { Loops, type Loop } from './loops';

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

/** Tells for lines with one sector on both sides whether they stand outside it, as a trick. */
export class Tricks {
  private readonly verdicts = new Map<number, boolean>();

  constructor(private readonly map: MapStore) {}

  /** The first line to be asked about answers for its whole sector, then and afterwards. */
  includes = (lineId: number): boolean => {
    const { map } = this;
    const key = sideKey(lineId, 0);
    if (!isInner(map, key) || !map.endsOf(lineId)) return false;
    const sector = sectorFaced(map, key);
    let verdict = this.verdicts.get(sector);
    if (verdict === undefined) {
      const sides = sidesOfSector(map, sector).filter((side) => !isInner(map, side));
      const middle = middleOf(map, key);
      const turns = sides.map((side) => windingStep(startOf(map, side), endOf(map, side), middle));
      verdict = turns.reduce((sum, turn) => sum + turn, 0) <= 0;
      this.verdicts.set(sector, verdict);
    }
    return verdict;
  };

  /** From now on, any line that this sector has on both sides is an ordinary one. */
  clear(sector: number): void {
    if (!this.verdicts.has(sector)) this.verdicts.set(sector, false);
  }
}

/** The sectors whose boundary has a loose end at one of these vertices. */
export function openSectorsAt(map: MapStore, vertexIds: Iterable<number>): Map<number, number> {
  const open = new Map<number, number>();
  for (const vertexId of vertexIds) {
    const unbalanced = unbalancedAt(map, [vertexId]);
    if (unbalanced.length === 0) continue;
    const twins = map.near('vertex', boxAround(map.need('vertex', vertexId)));
    for (const sector of unbalancedAt(map, twins)) open.set(sector, vertexId);
  }
  return open;
}

function unbalancedAt(map: MapStore, vertexIds: readonly number[]): number[] {
  const balance = new Map<number, number>();
  for (const key of vertexIds.flatMap((id) => sidesFrom(map, id))) {
    const [leaving, arriving] = [sectorFaced(map, key), sectorFaced(map, opposite(key))];
    balance.set(leaving, (balance.get(leaving) ?? 0) + 1);
    balance.set(arriving, (balance.get(arriving) ?? 0) - 1);
  }
  return [...balance].filter(([sector, sum]) => sector !== NONE && sum !== 0).map(([id]) => id);
}

/** How an area stood before an operation, so that its tricks and faults can be left as they are. */
export class Survey {
  readonly tricks: Tricks;
  readonly faces: readonly Face[];
  private readonly disagreements = new Set<string>();
  private readonly wereOpen: Map<number, number>;

  constructor(
    private readonly map: MapStore,
    readonly boxes: readonly Box[],
  ) {
    const lines = linesInBoxes(map, boxes);
    this.tricks = new Tricks(map);
    this.faces = facesAmong(new Loops(map, this.tricks.includes), lines);
    for (const face of this.faces) {
      for (const pair of pairsOf(claimsOn(map, face))) this.disagreements.add(pair);
    }
    for (const key of bothSides(lines)) this.tricks.clear(sectorFaced(map, key));
    this.wereOpen = openSectorsAt(map, verticesOf(map, 'linedef', lines));
  }

  /** Whether these sectors already shared a face. */
  tolerates(claims: readonly number[]): boolean {
    return pairsOf(claims).every((pair) => this.disagreements.has(pair));
  }

  /** The last line of defence: an operation that has opened a sector is taken back. */
  expectClosed(lines: Iterable<number>): void {
    const { map } = this;
    for (const [sector, vertexId] of openSectorsAt(map, verticesOf(map, 'linedef', lines))) {
      if (this.wereOpen.has(sector)) continue;
      const { x, y } = map.need('vertex', vertexId);
      throw new InputError(
        `this would leave sector ${sector} open at (${x}, ${y}), where the sides around it ` +
          'disagree about their sectors; repair them with Make Sector first',
        { at: { x, y }, elements: [{ kind: 'sector', id: sector }] },
      );
    }
  }
}

function pairsOf(claims: readonly number[]): string[] {
  return claims.flatMap((a) => claims.filter((b) => a < b).map((b) => `${a} ${b}`));
}
