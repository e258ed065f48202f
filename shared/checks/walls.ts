/** The walls of the sectors in play, filed by texture so that a rule looks at few of them. */
import { FRONT, SIDES, type Side } from '../base/elements';
import { once, remembered } from '../base/remembered';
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

/** Every list is in the order of linedefs, sides and parts. */
export class WallsInPlay {
  private readonly flanks: (Flank | undefined)[];
  private readonly flankFor = (id: number): Flank => (this.flanks[id] ??= flankOf(this.map, id));
  private readonly files = once(() => this.fileParts());

  constructor(
    private readonly map: MapDocument,
    private readonly sectors: ReadonlySet<number>,
  ) {
    this.flanks = new Array(map.table('sector').length).fill(undefined);
  }

  on(line: number, side: Side): Wall | undefined {
    const isInPlay = this.sectors.has(this.map.sectorOf(line, side));
    return isInPlay ? wallOf(this.map, line, side, this.flankFor) : undefined;
  }

  /** The parts that show and are solid, but have no texture. */
  bare(): readonly Part[] {
    return this.files().bare;
  }

  /** Whether or not they show. `accepts` is given each name in upper case. */
  textured(accepts: (texture: string) => unknown): TexturedPart[] {
    const found = [...this.files().byTexture].flatMap(([written, indices]) => {
      const texture = written.toUpperCase();
      return accepts(texture) ? indices.map((index) => ({ index, texture })) : [];
    });
    return found
      .sort((a, b) => a.index - b.index)
      .flatMap(({ index, texture }) => {
        const wall = this.on(Math.floor(index / 6), SIDES[Math.floor(index / 3) % 2]);
        return wall ? { wall, part: WALL_PARTS[index % 3], texture } : [];
      });
  }

  /** Those of `textured` that show and are solid. */
  solid(accepts: (texture: string) => unknown): TexturedPart[] {
    return this.textured(accepts).filter(({ wall, part }) => needsTexture(wall, part));
  }

  private fileParts(): { bare: Part[]; byTexture: Map<string, PartIndex[]> } {
    const bare: Part[] = [];
    const byTexture = new Map<string, PartIndex[]>();
    const file = (wall: Wall, place: number): void => {
      const part = WALL_PARTS[place];
      const texture = textureOn(wall.sidedef, part);
      if (texture)
        remembered(byTexture, texture, () => []).push(wall.lineId * 6 + wall.side * 3 + place);
      else if (needsTexture(wall, part)) bare.push({ wall, part });
    };
    this.map.each('linedef', (_, line) => {
      for (const side of SIDES) {
        const wall = this.on(line, side);
        for (let place = 0; wall && place < WALL_PARTS.length; place++) file(wall, place);
      }
    });
    return { bare, byTexture };
  }
}
