import type { SurfaceKind } from '../assets/animations';
import type { Picture } from '../assets/picture';
import type { Resources } from '../assets/resources';
import { once, remembered } from '../base/remembered';
import type { ThingSpec } from '../games/game';
import {
  markPicture,
  missingPicture,
  standIn,
  standInLattice,
  standInSky,
  thingMarker,
  unknownPicture,
  type MarkShape,
} from './standIns';

/** A picture that a view draws with, numbered so that a vertex can name it. */
export interface Skin {
  readonly id: number;
  readonly name: string;
  readonly picture: Picture;
  /** Anything but `found` is a picture of our own. */
  readonly status: 'found' | 'stand-in' | 'unknown' | 'missing';
}

interface Animation {
  readonly skin: Skin;
  readonly frames: readonly { readonly skin: Skin; readonly tics: number }[];
}

/** The pictures that a view has asked for so far. Every name gives one, found or not. */
export class Skins {
  /** By id. It only ever grows. */
  readonly all: Skin[] = [];
  readonly animations: Animation[] = [];
  readonly missing = once(() => this.add('-', missingPicture(), 'missing'));
  private readonly hasIwad = once(() => this.resources.hasIwad);
  private readonly surfaces = { texture: new Map<string, Skin>(), flat: new Map<string, Skin>() };
  private readonly named = new Map<string, Skin>();
  private readonly pictured = new Map<Picture, Skin>();

  constructor(readonly resources: Resources) {}

  texture(name: string): Skin {
    return this.surface('texture', name);
  }

  flat(name: string): Skin {
    return this.surface('flat', name);
  }

  /** A texture for the middle of a two-sided line. */
  middle(name: string): Skin {
    if (this.hasIwad() || this.resources.has('texture', name)) return this.texture(name);
    return this.own(`lattice ${name}`, () => standInLattice(name.toUpperCase()));
  }

  /** The first of the names that is found. */
  sky(names: readonly string[]): Skin {
    const name = names.find((candidate) => this.resources.has('texture', candidate));
    return name ? this.texture(name) : this.own('sky', standInSky);
  }

  /** A thing from rotation 1 (its front) to 8, or a marker if it has no sprite. */
  thing(spec: ThingSpec | undefined, rotation = 1): Skin {
    return remembered(this.named, `thing ${spec?.type} ${rotation}`, () => {
      const picture = spec?.sprite && this.resources.sprite(spec.sprite, rotation);
      if (picture) return this.found(spec.sprite, picture);
      const category = spec?.category ?? 'Unknown';
      return this.own(`marker ${category}`, () => thingMarker(category));
    });
  }

  mark(shape: MarkShape): Skin {
    return this.own(`mark ${shape}`, () => markPicture(shape));
  }

  private surface(kind: SurfaceKind, name: string): Skin {
    return remembered(this.surfaces[kind], name, () => {
      const picture = this.resources.picture(kind, name);
      if (picture) return this.animated(kind, this.add(name, picture, 'found'));
      if (this.hasIwad()) return this.add(name, unknownPicture(name.toUpperCase()), 'unknown');
      return this.add(name, standIn(name.toUpperCase(), kind === 'texture'), 'stand-in');
    });
  }

  private animated(kind: SurfaceKind, skin: Skin): Skin {
    const frames = (this.resources.animationOf(kind, skin.name) ?? []).flatMap(({ name, tics }) => {
      const picture = this.resources.picture(kind, name);
      return picture ? [{ skin: this.found(name, picture), tics: Math.max(1, tics) }] : [];
    });
    if (frames.length > 1) this.animations.push({ skin, frames });
    return skin;
  }

  private found(name: string, picture: Picture): Skin {
    return remembered(this.pictured, picture, () => this.add(name, picture, 'found'));
  }

  private own(name: string, draw: () => Picture): Skin {
    return remembered(this.named, name, () => this.add(name, draw(), 'stand-in'));
  }

  private add(name: string, picture: Picture, status: Skin['status']): Skin {
    const skin = { id: this.all.length, name, picture, status };
    this.all.push(skin);
    return skin;
  }
}

/** The frame that an animation shows at a tic, and the tic at which it next changes. */
export function frameAt({ frames }: Animation, tic: number): { skin: Skin; until: number } {
  const period = frames.reduce((total, frame) => total + frame.tics, 0);
  let until = tic - (tic % period);
  for (const frame of frames) {
    until += frame.tics;
    if (tic < until) return { skin: frame.skin, until };
  }
  return { skin: frames[0].skin, until: tic + 1 };
}
