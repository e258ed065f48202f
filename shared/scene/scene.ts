import { NONE, SIDES, type Box } from '../base/elements';
import { remembered } from '../base/remembered';
import { controlsOf } from '../geometry/controls';
import { samePlane } from '../geometry/plane';
import { planesOf } from '../geometry/planes';
import type { MapDiff } from '../map/diff';
import type { MapDocument } from '../map/document';
import { tagsOf } from '../map/tags';
import { touchedBy } from '../map/touched';
import type { Lens } from './camera';
import { ChunkGrid, chunksAcross, type Chunk } from './chunks';
import { Lights } from './lighting';
import {
  codeOf,
  joinMeshes,
  MeshStore,
  MeshWriter,
  partOfMesh,
  type Mesh,
  type Target,
} from './mesh';
import { buildPiece, type Piece } from './pieces';
import { Rooms } from './rooms';
import { SectorBoxes } from './sectorBoxes';
import { sectorsInSight } from './sight';
import type { Skin, Skins } from './skins';
import { skyNames } from './sky';
import { Sprites } from './sprites';

const EDITED_PAGE_BYTES = 8 * 1024;

/** A map as triangles. Tell it of each edit with `note`, and it rebuilds what that touched. */
export class Scene {
  readonly sky: Skin;
  readonly sprites: Sprites;
  private readonly lights: Lights;
  /** By sector. */
  private readonly pieces: (Piece | undefined)[];
  /** For each control sector, the sectors whose pieces were built with its help. */
  private readonly dependents = new Map<number, Set<number>>();
  private readonly writers = {
    solid: new MeshWriter(),
    translucent: new MeshWriter(),
    sky: new MeshWriter(),
    unseen: new MeshWriter(),
  };
  /** As the map was at first. A sector that has changed since has been built. */
  private readonly boxes: SectorBoxes;
  private unbuiltIds: number[];
  private readonly store = new MeshStore();
  private readonly editedStore = new MeshStore(EDITED_PAGE_BYTES);
  private rooms: Rooms;
  private grid: ChunkGrid;
  private linked;
  /** Sectors to rebuild, and those of them whose neighbours' walls must follow. */
  private readonly stale = new Set<number>();
  private readonly restyled = new Set<number>();
  private readonly staleTags = new Set<number>();

  /** A lazy scene leaves its sectors to `buildInView` and `buildMore`. */
  constructor(
    readonly map: MapDocument,
    readonly skins: Skins,
    { isLazy = false } = {},
  ) {
    this.sky = skins.sky(skyNames(map, skins.resources));
    this.lights = new Lights(map, skins.resources);
    this.linked = planesOf(map).linked;
    this.rooms = new Rooms(map, this.lights);
    this.boxes = new SectorBoxes(map);
    this.unbuiltIds = map.ids('sector');
    this.pieces = new Array(map.table('sector').length);
    this.grid = this.gridFor(this.boxes);
    if (!isLazy) this.buildMore();
    this.sprites = new Sprites(this.rooms, skins);
  }

  get unbuiltCount(): number {
    return this.unbuiltIds.length;
  }

  /** Builds those of the sectors still left out that `isWanted` takes. Update first. */
  buildMore(isWanted: (box: Box, id: number) => boolean = () => true): void {
    const left: number[] = [];
    for (const id of this.unbuiltIds) {
      const box = this.unbuiltBox(id);
      if (box && isWanted(box, id)) this.build(id, this.store);
      else if (box) left.push(id);
    }
    this.unbuiltIds = left;
  }

  /** Builds what a lens may see, but only the nearest `most` or so. Tells whether that was all. */
  buildInView(lens: Lens, most = Infinity): boolean {
    const farness = ({ minX, minY, maxX, maxY }: Box): number => {
      const { x, y } = lens.camera;
      return Math.max(minX - x, x - maxX, 0) ** 2 + Math.max(minY - y, y - maxY, 0) ** 2;
    };
    const seen = new Float64Array(this.unbuiltCount);
    let count = 0;
    for (const id of this.unbuiltIds) {
      const box = this.unbuiltBox(id);
      if (box && lens.maySee(box)) seen[count++] = farness(box);
    }
    const farthest = count > most ? seen.subarray(0, count).sort()[most - 1] : Infinity;
    if (count > 0) this.buildMore((box) => farness(box) <= farthest && lens.maySee(box));
    return count <= most;
  }

  /** Builds only what walls do not hide from a lens, if that can be told. Tells whether it did. */
  buildInSight(lens: Lens): boolean {
    const seen = this.unbuiltCount > 0 && sectorsInSight(this.map, lens);
    if (seen) this.buildMore((_, id) => seen.has(id));
    return Boolean(seen);
  }

  get chunks(): readonly Chunk[] {
    return this.grid.chunks;
  }

  /** Costs little, so it can be called for every diff, drawn or not. */
  note(diff: MapDiff): void {
    const touched = touchedBy(this.map, diff);
    for (const id of touched.sectors) this.stale.add(id);
    for (const id of diff.sector.keys()) this.restyled.add(id);
    this.sprites.note(diff);

    const controls = controlsOf(this.map);
    if (controls.isEmpty) return;
    for (const { before = {}, after = {} } of diff.sector.values()) {
      const lines = [before, after].flatMap((sector) => controls.sourcedFrom(sector));
      for (const line of lines) this.stale.add(controls.sectorOf(line));
    }
    for (const lineId of touched.linedefs) {
      const tag = controls.ofLine(lineId)?.tag;
      if (tag) this.staleTags.add(tag);
    }
  }

  /** Brings the chunks and sprites up to date with all that has been noted. */
  update(): void {
    this.widenStale();
    if (this.stale.size === 0 && !this.sprites.isStale) return;
    this.rooms = new Rooms(this.map, this.lights);
    for (const id of this.stale) {
      this.drop(id);
      if (this.map.get('sector', id)) this.build(id, this.editedStore);
    }
    this.sprites.update(this.rooms, this.stale);
    this.stale.clear();
    if (chunksAcross(this.map.count('linedef')) <= this.grid.across + 1) return;
    this.grid = this.gridFor(new SectorBoxes(this.map));
    for (const piece of this.pieces) if (piece) this.grid.add(piece);
  }

  /** The faces of these surfaces, a 3D floor's wherever it appears. Things are in `sprites`. */
  facesOf(targets: readonly Target[]): Mesh {
    const codes = new Set(targets.map(codeOf));
    const sectorIds = new Set<number>();
    for (const target of targets) {
      if (target.kind === 'thing') continue;
      sectorIds.add(
        target.kind === 'sector' ? target.id : this.map.sectorOf(target.id, target.side),
      );
    }
    for (const id of [...sectorIds]) {
      for (const dependent of this.dependents.get(id) ?? []) {
        for (const shown of [dependent, ...this.neighboursOf(dependent)]) sectorIds.add(shown);
      }
    }
    const meshes = [...sectorIds].flatMap((id) => {
      const all = this.pieces[id]?.meshes;
      return all ? [all.solid, all.translucent, all.unseen] : [];
    });
    return joinMeshes(meshes.map((mesh) => partOfMesh(mesh, codes)));
  }

  /** Follows what was touched to all that it shows in: slopes, 3D floors, and facing walls. */
  private widenStale(): void {
    const { map, stale, restyled } = this;
    const planes = planesOf(map);
    const relinked =
      planes.linked === this.linked ? [] : [...this.linked.keys(), ...planes.linked.keys()];
    this.linked = planes.linked;
    for (const id of [...stale, ...relinked]) {
      const [was, is] = [this.pieces[id]?.planes, planes.of(id)];
      if (!was || !samePlane(was.floor, is.floor) || !samePlane(was.ceiling, is.ceiling))
        restyled.add(id);
    }
    if (this.staleTags.size > 0) this.restyleTagged();
    for (const id of new Set([...stale, ...restyled])) {
      for (const dependent of this.dependents.get(id) ?? []) restyled.add(dependent);
    }
    for (const id of restyled) for (const shown of [id, ...this.neighboursOf(id)]) stale.add(shown);
    restyled.clear();
  }

  private restyleTagged(): void {
    const { map, staleTags } = this;
    map.each('sector', (sector, id) => {
      if ((sector.id || sector.moreids) && tagsOf(sector).some((tag) => staleTags.has(tag)))
        this.restyled.add(id);
    });
    map.each('linedef', (line, id) => {
      if (!line.id || !staleTags.has(line.id)) return;
      for (const side of SIDES) this.stale.add(map.sectorOf(id, side));
    });
    staleTags.clear();
  }

  private neighboursOf(sectorId: number): number[] {
    const neighbours: number[] = [];
    for (const lineId of this.map.linesOfSector(sectorId)) {
      for (const side of SIDES) {
        const id = this.map.sectorOf(lineId, side);
        if (id !== NONE && id !== sectorId) neighbours.push(id);
      }
    }
    return neighbours;
  }

  private unbuiltBox(id: number): Box | undefined {
    return this.pieces[id] || !this.map.get('sector', id) ? undefined : this.boxes.of(id);
  }

  private gridFor(boxes: SectorBoxes): ChunkGrid {
    return new ChunkGrid(boxes, chunksAcross(this.map.count('linedef')));
  }

  private build(sectorId: number, store: MeshStore): void {
    const { map, skins, rooms, writers, sky } = this;
    const piece = buildPiece({ map, skins, rooms, writers, sky }, sectorId, store);
    this.pieces[sectorId] = piece;
    for (const id of piece.controlIds)
      remembered(this.dependents, id, () => new Set()).add(sectorId);
    this.grid.add(piece);
  }

  private drop(sectorId: number): void {
    const piece = this.pieces[sectorId];
    if (!piece) return;
    this.grid.remove(piece);
    this.pieces[sectorId] = undefined;
    for (const id of piece.controlIds) this.dependents.get(id)?.delete(sectorId);
  }
}
