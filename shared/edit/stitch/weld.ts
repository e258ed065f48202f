import type { Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { along, fractionAlong } from '../../geometry/measure';
import { rightness, segmentsCross, spotKey, type SpotKey } from '../../geometry/predicates';
import { boxAround } from '../../map/boxes';
import type { Edit } from '../../map/edit';
import { sectorsBeside } from '../elements';
import { roundToFormat, stepOf } from '../precision';
import { SlopeKeeper } from '../slopes/keeper';
import { splitThrough } from '../split';
import { doublesOf, mergeDoubles, type LostSide } from './doubles';
import { Leftovers } from './leftovers';
import { nearSegment, passesThrough } from './nearness';

/** Each round shortens the lines that it bends, so only a fault could use these up. */
const MOST_ROUNDS = 200;

/** What an operation has put down, without regard to what was there. */
export interface Placed {
  readonly lines: Iterable<number>;
  readonly vertices: Iterable<number>;
  /** Lines that face nothing yet. */
  readonly blank?: Iterable<number>;
  /** Vertices that moved as one body, and so cannot have run into each other. */
  readonly rigid?: ReadonlySet<number>;
}

/**
 * Makes placed lines meet the map only at shared vertices, by snap rounding: a crossing becomes a
 * vertex on the format's grid, and a line is led through each vertex whose grid cell it enters.
 * That bends lines a little, so it is repeated for the bent pieces until nothing changes.
 */
export class Weld {
  /** The placed lines' pieces, and the old lines that they came to lie on. */
  readonly own: Set<number>;
  /** Lines whose sides are still to be worked out. */
  readonly blank: Set<number>;
  /** Every line that was placed, split or merged. Some no longer exist. */
  readonly changed = new Set<number>();
  readonly lost: LostSide[] = [];
  readonly leftovers: Leftovers;
  readonly slopes: SlopeKeeper;
  private readonly step: number;
  private rigid: ReadonlySet<number>;
  private cuts = new Map<number, Set<number>>();

  constructor(
    readonly edit: Edit,
    placed: Placed,
  ) {
    this.own = new Set(placed.lines);
    this.blank = new Set(placed.blank);
    this.rigid = placed.rigid ?? new Set();
    this.leftovers = new Leftovers(edit);
    this.slopes = new SlopeKeeper(edit);
    this.step = stepOf(edit.map.format);

    let vertices = this.mergeVertices(new Set(placed.vertices));
    let lines = this.mergeLines([...this.own], new Set(this.own));
    for (let round = 0; lines.size + vertices.length > 0; round++) {
      if (round === MOST_ROUNDS) throw new InputError('too many lines cross on one spot');
      this.findCuts(lines, vertices);
      lines = this.makeCuts();
      vertices = [];
      this.rigid = new Set();
    }
  }

  private point(vertexId: number): Point {
    return this.edit.map.need('vertex', vertexId);
  }

  private verticesAt(point: Point): number[] {
    return this.edit.map.near('vertex', boxAround(point, this.step * 0.501));
  }

  /** Returns the vertices that stand where the placed ones did. */
  private mergeVertices(placed: Set<number>): number[] {
    const { edit } = this;
    const rivals = [...placed].map((id) => ({ id, others: this.verticesAt(this.point(id)) }));
    const standing = new Set<number>();
    for (const { id, others } of rivals) {
      if (!edit.map.get('vertex', id)) continue;
      const present = others.filter((other) => edit.map.get('vertex', other));
      const keptId = present.find((other) => !placed.has(other)) ?? present[0];
      for (const other of present) if (other !== keptId) this.absorb(keptId, other);
      standing.add(keptId);
    }
    return [...standing].filter((id) => edit.map.get('vertex', id));
  }

  private absorb(keptId: number, goneId: number): void {
    const { edit } = this;
    const { map } = edit;
    const rename = (id: number): number => (id === goneId ? keptId : id);
    edit.replace('vertex', keptId, {
      ...map.need('vertex', goneId),
      ...map.need('vertex', keptId),
    });
    for (const lineId of map.linesAtVertex(goneId)) {
      const { v1, v2 } = map.need('linedef', lineId);
      if (rename(v1) === rename(v2)) this.leftovers.removeLine(lineId);
      else edit.set('linedef', lineId, { v1: rename(v1), v2: rename(v2) });
    }
    this.leftovers.vertices.add(keptId);
    edit.remove('vertex', goneId);
  }

  /** Merges doubles among `pieces`. Returns the lines of `unchecked` that still need checking. */
  private mergeLines(pieces: readonly number[], unchecked: ReadonlySet<number>): Set<number> {
    const { edit, own, blank } = this;
    const rank = (id: number): number => Number(own.has(id)) + Number(blank.has(id));
    const left = new Set(unchecked);
    for (const lineId of pieces) {
      const line = edit.map.get('linedef', lineId);
      if (line && line.v1 === line.v2) this.leftovers.removeLine(lineId);
      if (!edit.map.endsOf(lineId)) continue;
      const group = doublesOf(edit, lineId);
      if (group.length > 1) group.sort((a, b) => rank(a) - rank(b));
      const keptId = group[0];
      this.changed.add(keptId);
      if (group.some((id) => !unchecked.has(id))) left.delete(keptId);
      if (group.length > 1) this.mergeGroup(group);
    }
    for (const id of left) if (!edit.map.endsOf(id)) left.delete(id);
    return left;
  }

  private mergeGroup(group: readonly number[]): void {
    const [keptId] = group;
    if (group.some((id) => this.own.has(id))) this.own.add(keptId);
    const facing = group.filter((id) => id === keptId || !this.blank.has(id));
    for (const id of group) if (!facing.includes(id)) this.leftovers.removeLine(id);
    if (facing.length < 2) return;
    this.slopes.note(sectorsBeside(this.edit.map, facing));
    const { lost, isUnsure } = mergeDoubles(this.edit, facing, this.leftovers);
    this.lost.push(...lost);
    if (isUnsure) this.blank.add(keptId);
  }

  private findCuts(lines: ReadonlySet<number>, vertices: readonly number[]): void {
    this.cuts = new Map();
    const hot = new Set([...vertices, ...this.findCrossings(lines)]);
    for (const vertexId of hot) {
      for (const lineId of this.linesNear(vertexId)) {
        if (!this.isRigid(lineId) || !this.rigid.has(vertexId)) this.cutIfNear(lineId, vertexId);
      }
    }
    this.leadThroughVertices(lines, hot);
    // A line that bends to a vertex would jump over one that only passes close to it.
    for (let bends = this.bendsOutside(hot); bends.length > 0; bends = this.bendsOutside(hot)) {
      for (const vertexId of bends) {
        hot.add(vertexId);
        for (const lineId of this.linesNear(vertexId)) this.cutIfNear(lineId, vertexId);
      }
      this.leadThroughVertices(lines, hot);
    }
  }

  private linesNear(vertexId: number): number[] {
    return this.edit.map.near('linedef', boxAround(this.point(vertexId), this.step));
  }

  /** The vertices that lines are to bend at, but for those in `known`. */
  private bendsOutside(known: ReadonlySet<number>): number[] {
    return [...this.cuts].flatMap(([lineId, stops]) => {
      const others = [...stops].filter((id) => !known.has(id));
      return others.length > 0 && this.willBend(lineId) ? others : [];
    });
  }

  /** A line that bends must not sweep over a vertex, so it too goes through all that it is near. */
  private leadThroughVertices(lines: ReadonlySet<number>, hot: ReadonlySet<number>): void {
    const { map } = this.edit;
    for (const lineId of new Set([...lines, ...this.cuts.keys()])) {
      const ends = map.endsOf(lineId);
      if (!ends || !(lines.has(lineId) || this.willBend(lineId))) continue;
      const { v1, v2 } = map.need('linedef', lineId);
      const nearby = nearSegment(map, 'vertex', ends[0], ends[1], this.step).filter(
        (id) => id !== v1 && id !== v2 && (hot.has(id) || map.linesAtVertex(id).length > 0),
      );
      for (const id of nearby) if (!this.rigid.has(id)) this.cutIfNear(lineId, id);
      if (this.isRigid(lineId) && !this.willBend(lineId)) continue;
      for (const id of nearby) if (this.rigid.has(id)) this.cutIfNear(lineId, id);
    }
  }

  /** Returns the vertices at which lines cross. */
  private findCrossings(lines: ReadonlySet<number>): number[] {
    const { map } = this.edit;
    const crossings: { point: Point; pair: number[] }[] = [];
    for (const lineId of lines) {
      const ends = map.endsOf(lineId);
      if (!ends) continue;
      for (const otherId of nearSegment(map, 'linedef', ends[0], ends[1], 0)) {
        if (otherId <= lineId && lines.has(otherId)) continue;
        const other = map.endsOf(otherId);
        if (!other || !segmentsCross(ends[0], ends[1], other[0], other[1])) continue;
        if (this.isRigid(lineId) && this.isRigid(otherId)) continue;
        if (this.cutAtEnds(lineId, otherId) || this.cutAtEnds(otherId, lineId)) continue;
        const [from, to] = ends.map((end) => rightness(...other, end));
        const point = roundToFormat(map.format, along(...ends, from / (from - to)));
        crossings.push({ point, pair: [lineId, otherId] });
      }
    }
    // All are looked up before any is added, so the index is not mended once for each.
    const existing = crossings.map(({ point }) => this.verticesAt(point).at(0));
    const made = new Map<SpotKey, number>();
    return crossings.map(({ point, pair }, i) => {
      const spot = spotKey(point);
      const id = existing[i] ?? made.get(spot) ?? this.edit.add('vertex', { ...point });
      made.set(spot, id);
      for (const lineId of pair) this.cut(lineId, id);
      return id;
    });
  }

  /** A line that only just pokes through another ends on it instead. */
  private cutAtEnds(lineId: number, otherId: number): boolean {
    const { v1, v2 } = this.edit.map.need('linedef', otherId);
    return this.cutIfNear(lineId, v1) || this.cutIfNear(lineId, v2);
  }

  private cutIfNear(lineId: number, vertexId: number): boolean {
    const ends = this.edit.map.endsOf(lineId);
    if (!ends || !passesThrough(ends[0], ends[1], this.point(vertexId), this.step)) return false;
    this.cut(lineId, vertexId);
    return true;
  }

  private cut(lineId: number, vertexId: number): void {
    const { v1, v2 } = this.edit.map.need('linedef', lineId);
    if (vertexId === v1 || vertexId === v2) return;
    this.cuts.set(lineId, (this.cuts.get(lineId) ?? new Set<number>()).add(vertexId));
  }

  private isRigid(lineId: number): boolean {
    if (this.rigid.size === 0) return false;
    const { v1, v2 } = this.edit.map.need('linedef', lineId);
    return this.rigid.has(v1) && this.rigid.has(v2);
  }

  private willBend(lineId: number): boolean {
    const ends = this.edit.map.endsOf(lineId);
    const cuts = [...(this.cuts.get(lineId) ?? [])];
    return ends !== undefined && cuts.some((id) => rightness(...ends, this.point(id)) !== 0);
  }

  /** Returns the pieces that have to be looked at again. */
  private makeCuts(): Set<number> {
    const all: number[] = [];
    const bent = new Set<number>();
    this.slopes.note(sectorsBeside(this.edit.map, this.cuts.keys()));
    for (const [lineId, vertexIds] of this.cuts) {
      const { v1, v2 } = this.edit.map.need('linedef', lineId);
      const place = (id: number): number =>
        fractionAlong(this.point(v1), this.point(v2), this.point(id));
      const isBent = this.willBend(lineId);
      const stops = [...vertexIds].sort((a, b) => place(a) - place(b));
      for (const piece of splitThrough(this.edit, lineId, stops)) {
        all.push(piece);
        if (isBent) bent.add(piece);
        if (this.own.has(lineId)) this.own.add(piece);
        if (this.blank.has(lineId)) this.blank.add(piece);
      }
    }
    return this.mergeLines(all, bent);
  }
}
