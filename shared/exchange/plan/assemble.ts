import { BACK, FRONT, NONE, type Point } from '../../base/elements';
import { remembered } from '../../base/remembered';
import {
  lineOfKey,
  opposite,
  sectorFaced,
  sideKey,
  sidesFrom,
  startVertex,
} from '../../edit/sides';
import type { SideKey } from '../../edit/sides';
import { exposedParts, fillParts, stockTexture } from '../../edit/walls';
import { lookRules } from '../../games/rules/look';
import { rightness } from '../../geometry/predicates';
import type { Edit } from '../../map/edit';
import type { Faces } from './faces';
import type { Layer } from './layers';
import type { Room } from './rooms';

export interface Assembly {
  readonly faces: Faces;
  readonly rooms: ReadonlyMap<number, Room>;
  /** The layers whose single lines are walls, and not just the edges of floors. */
  readonly walled: ReadonlySet<Layer>;
  /** Every line is kept as it is, even inside a room. */
  readonly isExact: boolean;
}

/** Copies the lines that bound rooms out of the scratch map, and gives them their sectors. */
class Assembler {
  private readonly sectorIds = new Map<Room, number>();
  private readonly vertexIds = new Map<number, number>();

  constructor(
    private readonly edit: Edit,
    private readonly plan: Assembly,
  ) {
    const { game } = edit.map;
    for (const room of [...new Set(plan.rooms.values())].sort((a, b) => a.order - b.order)) {
      const known = Object.entries(room.fields).filter(([name]) => game.fields.sector.has(name));
      this.sectorIds.set(
        room,
        edit.add('sector', { ...game.starters.sector, ...Object.fromEntries(known) }),
      );
    }
  }

  addLines(): void {
    const done = new Set<number>();
    for (const lineId of this.plan.faces.map.ids('linedef')) {
      const key = sideKey(lineId, this.roomFaced(sideKey(lineId, FRONT)) ? FRONT : BACK);
      if (done.has(lineId) || !this.isKept(key)) continue;
      const behind = this.straightOn(opposite(key));
      const ahead = this.straightOn(key);
      for (const piece of behind) done.add(lineOfKey(piece));
      for (const piece of ahead) done.add(lineOfKey(piece));
      this.addLine(key, opposite(behind.at(-1) ?? opposite(key)), opposite(ahead.at(-1) ?? key));
    }
  }

  private roomFaced(key: SideKey): Room | undefined {
    return this.plan.rooms.get(sectorFaced(this.plan.faces.map, key));
  }

  private isKept(key: SideKey): boolean {
    const front = this.roomFaced(key);
    return front !== this.roomFaced(opposite(key)) || (this.plan.isExact && front !== undefined);
  }

  /** The sides that go straight on from this one, past corners where only dropped lines met it. */
  private straightOn(first: SideKey): SideKey[] {
    const { faces, isExact } = this.plan;
    const run: SideKey[] = [];
    for (let key = first; !isExact;) {
      const back = opposite(key);
      const onward = sidesFrom(faces.map, startVertex(faces.map, back)).filter(
        (other) => other !== back && this.isKept(other),
      );
      if (onward.length !== 1) break;
      const { from, to } = faces.spanOf(key);
      if (rightness(from, to, faces.spanOf(onward[0]).to) !== 0) break;
      if (this.isPartition(key) !== this.isPartition(onward[0])) break;
      if (this.textureOf(key) !== this.textureOf(onward[0])) break;
      run.push((key = onward[0]));
    }
    return run;
  }

  /** A wall drawn as a single line, with a room at the same height on either side. */
  private isPartition(key: SideKey): boolean {
    const front = this.roomFaced(key);
    const back = this.roomFaced(opposite(key));
    if (!front || !back || front.fields.heightfloor !== back.fields.heightfloor) return false;
    if (front.strip || back.strip || this.plan.walled.size === 0) return false;
    return this.plan.faces
      .drawnAlong(key)
      .some(({ role, layer }) => role === 'walls' && this.plan.walled.has(layer));
  }

  private textureOf(key: SideKey): string {
    const drawn = this.plan.isExact ? [] : this.plan.faces.drawnAlong(key);
    return (
      drawn.find(({ layer }) => layer.wallTexture)?.layer.wallTexture ??
      this.roomFaced(key)?.wallTexture ??
      this.roomFaced(opposite(key))?.wallTexture ??
      stockTexture(this.edit.map)
    );
  }

  private addLine(key: SideKey, fromStart: SideKey, fromEnd: SideKey): void {
    const { edit } = this;
    const sidefront = this.addSidedef(key);
    const sideback = this.addSidedef(opposite(key));
    const isPartition = this.isPartition(key);
    const middleField = isPartition ? lookRules(edit.map.game).middleFlags?.[0] : undefined;
    const line = {
      v1: this.vertexAt(fromStart),
      v2: this.vertexAt(fromEnd),
      sidefront,
      sideback,
      blocking: sideback === NONE || isPartition || undefined,
      twosided: sideback !== NONE || undefined,
    };
    const lineId = edit.add('linedef', middleField ? { ...line, [middleField]: true } : line);
    this.cover(sideKey(lineId, FRONT), key, isPartition);
    this.cover(sideKey(lineId, BACK), opposite(key), isPartition);
  }

  private addSidedef(key: SideKey): number {
    const room = this.roomFaced(key);
    return room ? this.edit.add('sidedef', { sector: this.sectorIds.get(room) ?? NONE }) : NONE;
  }

  /** Textures a side of the new map, which is a copy of `source` in the scratch map. */
  private cover(side: SideKey, source: SideKey, isPartition: boolean): void {
    const parts = exposedParts(this.edit.map, side);
    if (isPartition) parts.push('middle');
    if (parts.length > 0) fillParts(this.edit, side, parts, this.textureOf(source));
  }

  private vertexAt(key: SideKey): number {
    const { map } = this.plan.faces;
    const id = startVertex(map, key);
    const { x, y }: Point = map.need('vertex', id);
    return remembered(this.vertexIds, id, () => this.edit.add('vertex', { x, y }));
  }
}

export function assemble(edit: Edit, plan: Assembly): void {
  new Assembler(edit, plan).addLines();
}
