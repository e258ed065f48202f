/** The walls of the sectors in play, filed by texture so that a rule looks at few of them. */
import { BACK, FRONT, NONE, SIDES, type Side } from '../base/elements';
import { once, remembered } from '../base/remembered';
import type { Plane } from '../geometry/plane';
import {
  flankOf,
  needsTexture,
  textureOn,
  WALL_PARTS,
  wallOf,
  type Flank,
  type Wall,
} from '../geometry/walls';
import type { MapDocument } from '../map/document';
import type { WallPart } from '../map/selection';
import type { Sides } from './sides';

export const PART_NAMES = { top: 'upper', middle: 'middle', bottom: 'lower' } as const;

export function nameOfSide({ side, lineId }: Wall): string {
  return `The ${side === FRONT ? 'front' : 'back'} of linedef ${lineId}`;
}

export interface Part {
  readonly wall: Wall;
  readonly part: WallPart;
}

export interface TexturedPart extends Part {
  /** In upper case. */
  readonly texture: string;
}

/** A linedef's id times six, plus three for its back, plus the part's place in WALL_PARTS. */
type PartIndex = number;

interface Files {
  readonly bare: Part[];
  /** By the name as it is written. */
  readonly byTexture: Map<string, PartIndex[]>;
}

/** Every list is in the order of linedefs, sides and parts. */
export class WallsInPlay {
  private readonly flanks: (Flank | undefined)[];
  private readonly flankFor = (id: number): Flank => (this.flanks[id] ??= flankOf(this.map, id));
  private readonly files = once(() => this.fileParts());

  constructor(
    private readonly map: MapDocument,
    private readonly sides: Sides,
    private readonly sectors: ReadonlySet<number>,
  ) {
    this.flanks = new Array(map.table('sector').length).fill(undefined);
  }

  on(line: number, side: Side): Wall | undefined {
    const isInPlay = this.sectors.has(this.sides.sectorOf(line, side));
    return isInPlay ? wallOf(this.map, line, side, this.flankFor) : undefined;
  }

  /** The parts that show and are solid, but have no texture. */
  bare(): readonly Part[] {
    return this.files().bare;
  }

  /** Whether or not they show. `accepts` is given each name in upper case. */
  textured(accepts: (texture: string) => unknown): TexturedPart[] {
    const lists = [...this.files().byTexture].filter(([name]) => accepts(name.toUpperCase()));
    const parts: TexturedPart[] = [];
    for (const index of Int32Array.from(lists.flatMap(([, indices]) => indices)).sort()) {
      const wall = this.on(Math.floor(index / 6), SIDES[Math.floor(index / 3) % 2]);
      const part = WALL_PARTS[index % 3];
      const texture = wall && textureOn(wall.sidedef, part)?.toUpperCase();
      if (wall && texture) parts.push({ wall, part, texture });
    }
    return parts;
  }

  /** Those of `textured` that show and are solid. */
  solid(accepts: (texture: string) => unknown): TexturedPart[] {
    return this.textured(accepts).filter(({ wall, part }) => needsTexture(wall, part));
  }

  private fileParts(): Files {
    const files: Files = { bare: [], byTexture: new Map() };
    this.map.each('linedef', (_, line) => {
      this.fileSide(files, line, FRONT);
      this.fileSide(files, line, BACK);
    });
    return files;
  }

  private fileSide({ bare, byTexture }: Files, line: number, side: Side): void {
    const sidedef = this.map.sidedefOf(line, side);
    if (!sidedef || !this.sectors.has(this.sides.sectorOf(line, side))) return;
    for (let place = 0; place < WALL_PARTS.length; place++) {
      const part = WALL_PARTS[place];
      const texture = textureOn(sidedef, part);
      if (texture) {
        remembered(byTexture, texture, () => []).push(line * 6 + side * 3 + place);
      } else if (this.mayShow(line, side, part)) {
        const wall = this.on(line, side);
        if (wall && needsTexture(wall, part)) bare.push({ wall, part });
      }
    }
  }

  /** Most parts are bare because they are not there, which this tells without making the wall. */
  private mayShow(line: number, side: Side, part: WallPart): boolean {
    const behind = this.sides.across(line * 2 + side);
    if (part === 'middle') return behind === NONE || !this.map.need('linedef', line).twosided;
    if (behind === NONE) return false;
    const own = this.flankFor(this.sides.sectorOf(line, side));
    const other = this.flankFor(behind);
    return !(part === 'top'
      ? isNowhereBelow(other.ceiling, own.ceiling)
      : isNowhereBelow(own.floor, other.floor));
  }
}

function isNowhereBelow(a: Plane, b: Plane): boolean {
  return a.z0 >= b.z0 && a.slopeX === b.slopeX && a.slopeY === b.slopeY;
}
