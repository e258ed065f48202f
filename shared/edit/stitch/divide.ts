import { NONE, type Point, type Sector } from '../../base/elements';
import { isShut } from '../../geometry/slopes/own';
import type { MapStore } from '../../map/store';
import { connected } from '../connected';
import { bothSides, lineOfKey, opposite, sectorFaced, sidesOfSector, type SideKey } from '../sides';
import { solidTexture, stockTexture } from '../walls';
import { isInner, islandsIn, middleOf, pointInside, tally } from './faces';
import { Loops, NEVER, type Loop } from './loops';
import { reface, type Facing } from './reface';
import { shouldFill, type Cut, type Stroke } from './voids';
import type { Weld } from './weld';

/** The void outside a map can be as long as the map is, so it is followed only this far. */
const VOID_WALK = 48;

const LOOK_FIELD = /^(height|texture|light|color|fade|[xy]scale|[xy]panning|rotation)/;

/** A sector that looks like its neighbour, without the neighbour's tag, effect or slope. */
export function sectorLike(map: MapStore, neighbourId: number): Sector {
  const neighbour = map.get('sector', neighbourId);
  if (!neighbour) return map.game.starters.sector;
  return Object.fromEntries(Object.entries(neighbour).filter(([name]) => LOOK_FIELD.test(name)));
}

/** A side of a sector next door, to take after: one with a wall texture if there is one. */
export function neighbourSide(map: MapStore, loop: Loop): SideKey | undefined {
  const across = (sides: readonly SideKey[]): SideKey[] =>
    sides.map(opposite).filter((key) => sectorFaced(map, key) !== NONE);
  const isOpen = (key: SideKey): boolean => !isShut(map.get('sector', sectorFaced(map, key)));
  const outer = across(loop.sides);
  const open = outer.filter(isOpen);
  if (open.length > 0 || outer.length === 0)
    return open.find((key) => solidTexture(map, key)) ?? open.at(0);
  // A room behind a shut door takes after the room before it.
  const beyond = across(sidesOfSector(map, sectorFaced(map, outer[0]))).find(isOpen);
  if (beyond === undefined) return outer.find((key) => solidTexture(map, key)) ?? outer[0];
  const sides = sidesOfSector(map, sectorFaced(map, beyond));
  return sides.find((key) => sectorFaced(map, opposite(key)) === NONE) ?? beyond;
}

/**
 * Gives sides to the blank lines of a weld, and a sector of its own to each piece that they cut
 * off. Returns the new sectors.
 *
 * Both sides of a blank line first face what was there, and then whole loops change sector. Neither
 * step can open a sector. A loop whose old sides disagree is a trick or a fault, and is left alone.
 */
export function divide(weld: Weld, stroke: Stroke): number[] {
  return new Division(weld, stroke).run();
}

class Division {
  private readonly map: MapStore;
  private readonly loops: Loops;
  private readonly cutOf = new Map<Loop, Cut>();
  private readonly formerly = new Map<Cut, number>();
  private readonly facing: Facing = new Map();
  private readonly walls = new Map<SideKey, string>();

  constructor(
    private readonly weld: Weld,
    private readonly stroke: Stroke,
  ) {
    this.map = weld.edit.map;
    this.loops = new Loops(this.map);
  }

  run(): number[] {
    const cuts = this.findCuts();
    // A free-standing stroke learns where it is from what lies east of it, so that goes first.
    const eastEdge = (cut: Cut): number => cut.rest.points.reduce(eastmostX, -Infinity);
    const ordered = cuts.map((cut) => ({ cut, x: eastEdge(cut) })).sort((a, b) => b.x - a.x);
    for (const { cut } of ordered) {
      const sector = this.formerSector(cut);
      for (const piece of cut.pieces) {
        for (const key of this.blankSides(piece)) this.facing.set(key, sector);
      }
    }
    this.weld.slopes.note(this.formerly.values());
    const claimed = cuts.flatMap((cut) =>
      cut.pieces.filter((piece) => this.isNewSector(cut, piece)).map((piece) => ({ cut, piece })),
    );
    const made = claimed.map(({ cut, piece }) => this.makeSector(piece, this.formerSector(cut)));
    const { edit, leftovers, slopes } = this.weld;
    reface(edit, this.facing, leftovers, {
      wall: (key) => this.walls.get(key),
      restoreSlopes: () => slopes.restore((id) => this.isInStroke(id)),
    });
    return made;
  }

  private isInStroke(sectorId: number): boolean {
    const { map, stroke } = this;
    return stroke.isClosed && stroke.contains(pointInside(map, sidesOfSector(map, sectorId)));
  }

  private isBlank(key: SideKey): boolean {
    return this.weld.blank.has(lineOfKey(key));
  }

  private blankSides(loop: Loop): SideKey[] {
    return loop.sides.filter((key) => this.isBlank(key));
  }

  private oldSides(loop: Loop): SideKey[] {
    return loop.sides.filter((key) => !this.isBlank(key));
  }

  private findCuts(): Cut[] {
    const { loops, weld } = this;
    const lines = [...new Set([...weld.own, ...weld.blank])].filter((id) => loops.isWalkable(id));
    const seeds = bothSides(lines).filter(
      (key) => this.isBlank(key) || sectorFaced(this.map, key) === NONE,
    );
    const group = (): Loop[][] =>
      connected(
        seeds.map((key) => loops.known(key) ?? loops.until(key, this.farIntoVoid())),
        (loop) => this.blankSides(loop).map((key) => loops.until(opposite(key), NEVER)),
      );
    let groups = group();
    for (let unsure = this.unsureStretches(groups); unsure.length > 0;) {
      for (const stretch of unsure) loops.whole(stretch.sides[0]);
      groups = group();
      unsure = this.unsureStretches(groups);
    }
    return groups.map((pieces) => {
      const rest =
        pieces.find((piece) => piece.shape !== 'outline') ??
        pieces.reduce((best, piece) => (piece.area > best.area ? piece : best));
      const cut = { pieces, rest };
      for (const piece of pieces) this.cutOf.set(piece, cut);
      return cut;
    });
  }

  private farIntoVoid(): (key: SideKey) => boolean {
    let run = 0;
    return (key) => {
      const isPlainVoid = !this.weld.changed.has(lineOfKey(key)) && sectorFaced(this.map, key) < 0;
      run = isPlainVoid ? run + 1 : 0;
      if (run < VOID_WALK) return false;
      run = 0;
      return true;
    };
  }

  /** A stretch can stand for the rest of its face only if no other piece might be that rest. */
  private unsureStretches(groups: Loop[][]): Loop[] {
    return groups.flatMap((pieces) => {
      const open = pieces.filter((piece) => piece.shape !== 'outline');
      const isSure = (stretch: Loop): boolean =>
        open.length === 1 && !this.stroke.mayEnclose(stretch.points);
      return open.filter((piece) => piece.shape === 'stretch' && !isSure(piece));
    });
  }

  private formerSector(cut: Cut): number {
    let sector = this.formerly.get(cut);
    if (sector === undefined) {
      const old = cut.pieces.flatMap((piece) => this.oldSides(piece));
      const bounding = old.filter((key) => !isInner(this.map, key));
      sector = tally(this.map, bounding).at(0) ?? this.sectorAround(cut.rest, old);
      this.formerly.set(cut, sector);
    }
    return sector;
  }

  /** Looks past self-referencing islands, whose outsides name a sector that is not there. */
  private sectorAround(loop: Loop, innerSides: readonly SideKey[]): number {
    if (loop.shape !== 'rim') return tally(this.map, innerSides).at(0) ?? NONE;
    for (let key = this.loops.sideBeyond(loop); key !== undefined;) {
      if (this.isBlank(key)) {
        const cut = this.cutOf.get(this.loops.known(key) ?? loop);
        return cut ? this.formerSector(cut) : NONE;
      }
      const beyond = isInner(this.map, key) ? this.loops.whole(key) : undefined;
      if (beyond?.shape !== 'rim') return sectorFaced(this.map, key);
      key = this.loops.sideBeyond(beyond);
    }
    return NONE;
  }

  private agrees(loop: Loop, sector: number): boolean {
    return loop.sides.every((key) => this.formerFacing(key) === sector);
  }

  private formerFacing(key: SideKey): number {
    const loop = this.isBlank(key) ? this.loops.known(key) : undefined;
    const cut = loop && this.cutOf.get(loop);
    return cut ? this.formerSector(cut) : sectorFaced(this.map, key);
  }

  private isNewSector(cut: Cut, piece: Loop): boolean {
    const sector = this.formerSector(cut);
    if (piece.shape !== 'outline' || !this.agrees(piece, sector)) return false;
    if (sector === NONE) return shouldFill(this.weld, this.stroke, cut, piece);
    return piece !== cut.rest || this.hasIrregularPiece(cut);
  }

  private hasIrregularPiece(cut: Cut): boolean {
    return cut.pieces.some((piece) => !this.agrees(piece, this.formerSector(cut)));
  }

  private makeSector(piece: Loop, former: number): number {
    const { map } = this;
    const islands = islandsIn(this.loops, piece).filter((rim) => this.agrees(rim, former));
    const loops = [piece, ...islands];
    // Only void needs a model: the piece of a sector keeps that sector's look.
    const models = former === NONE ? loops.map((loop) => neighbourSide(map, loop)) : [];
    const model = models.find((key) => key !== undefined);
    const neighbour = model === undefined ? NONE : sectorFaced(map, model);
    const record = map.get('sector', former) ?? {
      ...sectorLike(map, neighbour),
      ...(model !== undefined && this.weld.slopes.heightsMeeting(neighbour, middleOf(map, model))),
    };
    const sector = this.weld.edit.add('sector', record);
    this.weld.slopes.notePiece(sector, former);
    const wall = (model === undefined ? undefined : solidTexture(map, model)) ?? stockTexture(map);
    for (const loop of loops) {
      for (const key of loop.sides) {
        this.facing.set(key, sector);
        if (former === NONE) this.walls.set(key, wall);
      }
    }
    return sector;
  }
}

function eastmostX(x: number, point: Point): number {
  return Math.max(x, point.x);
}
