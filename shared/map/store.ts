import {
  FRONT,
  NONE,
  perKind,
  type Box,
  type Fields,
  type Kind,
  type Linedef,
  type MapFormat,
  type Records,
  type Side,
  type Sidedef,
  type Vertex,
} from '../base/elements';
import { InputError } from '../base/errors';
import type { Game } from '../games/game';
import { Adjacency } from './adjacency';
import { boxAround, boxBetween, boxOfPoints } from './boxes';
import { dropRepeats, sortAscending } from './ids';
import { SpatialIndex } from './spatial';

/** A map's elements in file order, so that references between them are positions. */
export type Tables = { readonly [K in Kind]: readonly Records[K][] };

export interface MapContents extends Tables {
  /** A TEXTMAP's top-level fields, `namespace` among them. */
  readonly globals: Fields;
}

type Slots = { [K in Kind]: (Records[K] | undefined)[] };
type Placed = 'vertex' | 'linedef' | 'thing';

/**
 * The elements of a map, and the questions that can be asked of them.
 *
 * An id starts as the element's index in the file and never changes. Records are never modified,
 * only replaced, so a record that is identical to the one that was read has not been edited.
 * Real maps hold references to elements that do not exist; no query here fails on one.
 */
export class MapStore {
  private readonly slots: Slots;
  private readonly counts: Record<Kind, number>;
  private links: Adjacency | undefined;
  private readonly places: Record<Placed, SpatialIndex>;
  protected currentGlobals: Fields;
  /** Rises with every change, also in the middle of a transaction. */
  revision = 0;

  constructor(
    readonly game: Game,
    contents: MapContents,
  ) {
    this.slots = perKind((kind) => contents[kind].slice()) as Slots;
    this.counts = perKind((kind) => contents[kind].length);
    this.currentGlobals = contents.globals;
    const index = (kind: Placed): SpatialIndex =>
      new SpatialIndex(
        () => this.ids(kind),
        (id) => this.boxOf(kind, id),
      );
    this.places = { vertex: index('vertex'), linedef: index('linedef'), thing: index('thing') };
  }

  get format(): MapFormat {
    return this.game.format;
  }

  get globals(): Fields {
    return this.currentGlobals;
  }

  get<K extends Kind>(kind: K, id: number): Records[K] | undefined {
    return this.slots[kind][id];
  }

  /** For an element that the caller cannot do without. */
  need<K extends Kind>(kind: K, id: number): Records[K] {
    const record = this.get(kind, id);
    if (!record) throw new InputError(`there is no ${kind} ${id}`);
    return record;
  }

  /** Records by id, with undefined where one was removed. Live, and meant for hot loops. */
  table<K extends Kind>(kind: K): readonly (Records[K] | undefined)[] {
    return this.slots[kind];
  }

  count(kind: Kind): number {
    return this.counts[kind];
  }

  /** Ascending, which is also the order in which they are saved. */
  ids(kind: Kind): number[] {
    const ids: number[] = [];
    this.each(kind, (_, id) => ids.push(id));
    return ids;
  }

  each<K extends Kind>(kind: K, visit: (record: Records[K], id: number) => void): void {
    const table = this.table(kind);
    for (let id = 0; id < table.length; id++) {
      const record = table[id];
      if (record) visit(record, id);
    }
  }

  /** A linedef's two vertices, unless it or either of them is missing. */
  endsOf(lineId: number): readonly [Vertex, Vertex] | undefined {
    const line = this.slots.linedef[lineId];
    const start = line && this.slots.vertex[line.v1];
    const end = line && this.slots.vertex[line.v2];
    return start && end && [start, end];
  }

  sidedefOf(lineId: number, side: Side): Sidedef | undefined {
    const line = this.slots.linedef[lineId];
    const sidedefId = (side === FRONT ? line?.sidefront : line?.sideback) ?? NONE;
    return sidedefId === NONE ? undefined : this.slots.sidedef[sidedefId];
  }

  /** The id of the sector on one side of a linedef, or NONE. */
  sectorOf(lineId: number, side: Side): number {
    const sectorId = this.sidedefOf(lineId, side)?.sector ?? NONE;
    return sectorId !== NONE && this.slots.sector[sectorId] ? sectorId : NONE;
  }

  linesAtVertex(vertexId: number): readonly number[] {
    return this.adjacency.linesAtVertex.of(vertexId);
  }

  /** More than one where a map packs its sidedefs. */
  linesOfSidedef(sidedefId: number): readonly number[] {
    return this.adjacency.linesOfSidedef.of(sidedefId);
  }

  sidedefsOfSector(sectorId: number): readonly number[] {
    return this.adjacency.sidedefsOfSector.of(sectorId);
  }

  /** Ascending, and each once even if it has the sector on both sides. */
  linesOfSector(sectorId: number): number[] {
    const lines: number[] = [];
    const { sidedefsOfSector, linesOfSidedef } = this.adjacency;
    for (const sidedefId of sidedefsOfSector.of(sectorId)) linesOfSidedef.gather(sidedefId, lines);
    return dropRepeats(sortAscending(lines));
  }

  /** Elements whose boxes touch `box`, ascending. A thing counts as its centre alone. */
  near(kind: Placed, box: Box): number[] {
    return this.places[kind].search(box);
  }

  boxOf(kind: Kind, id: number): Box | undefined {
    if (kind === 'vertex' || kind === 'thing') {
      const point = this.get(kind, id);
      return point && boxAround(point);
    }
    if (kind === 'linedef') {
      const ends = this.endsOf(id);
      return ends && boxBetween(ends[0], ends[1]);
    }
    const lines = kind === 'sector' ? this.linesOfSector(id) : this.linesOfSidedef(id);
    return boxOfPoints(lines.flatMap((lineId) => this.endsOf(lineId) ?? []));
  }

  private get adjacency(): Adjacency {
    return (this.links ??= new Adjacency(this.slots));
  }

  /** The next id that nothing uses. One that a broken reference points at is passed over. */
  protected freeId(kind: Kind): number {
    let id = this.slots[kind].length;
    while (this.referrersOf(kind, id).length > 0) id++;
    return id;
  }

  private referrersOf(kind: Kind, id: number): readonly number[] {
    if (kind === 'vertex') return this.linesAtVertex(id);
    if (kind === 'sidedef') return this.linesOfSidedef(id);
    return kind === 'sector' ? this.sidedefsOfSector(id) : [];
  }

  /** Frees the ids of elements that were added and then rolled back. */
  protected forgetIdsFrom(kind: Kind, firstId: number): void {
    this.slots[kind].length = firstId;
  }

  protected put<K extends Kind>(kind: K, id: number, after: Records[K] | undefined): void {
    const before = this.get(kind, id);
    this.slots[kind][id] = after;
    this.counts[kind] += Number(after !== undefined) - Number(before !== undefined);
    this.revision++;
    if (kind === 'linedef') {
      const was = before as Linedef | undefined;
      const now = after as Linedef | undefined;
      this.links?.linedefChanged(id, was, now);
      if (was?.v1 !== now?.v1 || was?.v2 !== now?.v2) this.places.linedef.touch(id);
    } else if (kind === 'sidedef') {
      this.links?.sidedefChanged(id, before as Sidedef | undefined, after as Sidedef | undefined);
    } else if (kind === 'thing') {
      this.places.thing.touch(id);
    } else if (kind === 'vertex') {
      this.places.vertex.touch(id);
      for (const lineId of this.linesAtVertex(id)) this.places.linedef.touch(lineId);
    }
  }
}
