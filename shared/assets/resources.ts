import type { Archive } from '../archive/archive';
import { identifyStored } from '../archive/identify';
import type { LumpType } from '../archive/lumpTypes';
import type { Namespace } from '../archive/namespaces';
import { unlessFaulty } from '../base/errors';
import { MAX_COMPOSED_PIXELS } from '../base/limits';
import { once, remembered } from '../base/remembered';
import type { Game } from '../games/game';
import { resourceRules, type ResourceRules } from '../games/rules/resources';
import type { SurfaceKind } from './animations';
import { buildColormap, fallbackPalette, LIGHT_ROWS, readPalettes, type Palette } from './palette';
import { mirrored, type Picture, type PictureSize } from './picture';
import { measurePicture } from './pictures/formats';
import { buildAnimationTable, type AnimationFrame } from './stack/animationTable';
import { buildCatalog, type Source } from './stack/catalog';
import { cachedPicture, pictureAt } from './stack/decoded';
import { filesOf, newest, newestAtPath, type Filed, type FileIndex } from './stack/files';
import { buildSpriteTable, viewAt, type SpriteView } from './stack/sprites';
import { composeTexture, placePatch, textureSize, type PlacedPatch } from './textures/compose';
import type { TextureDefinition, TexturePatch } from './textures/definition';

const DEEPEST_NESTING = 4;

const palettesByLump = new WeakMap<object, Palette[] | undefined>();
const colormapsByPalette = new WeakMap<Palette, Uint8Array>();

function typeOf({ lump, name, namespace }: Filed): LumpType {
  return identifyStored(lump, name, namespace);
}

function decode(filed: Filed): Picture {
  return pictureAt(filed.file.archive, filed.index, typeOf(filed));
}

function measure(filed: Filed): PictureSize {
  return measurePicture(filed.lump.read(), typeOf(filed));
}

/** A sharper picture covers the same part of the world as the one that it replaces. */
function inPlaceOf<Sharp extends PictureSize>(original: PictureSize, sharp: Sharp): Sharp {
  const [finerX, finerY] = [sharp.width / original.width, sharp.height / original.height];
  return {
    ...sharp,
    left: original.left * finerX,
    top: original.top * finerY,
    scaleX: (original.scaleX ?? 1) * finerX,
    scaleY: (original.scaleY ?? 1) * finerY,
    worldPanning: true,
  };
}

/**
 * What a game sees once it has loaded some archives, the IWAD first. Making one costs nothing:
 * each index is built when it is first needed. A missing or damaged picture is `undefined`.
 * A picture whose lumps have not changed is the same object in the next `Resources`, for as long
 * as the cache holds it.
 */
export class Resources {
  readonly rules: ResourceRules;
  private readonly files = once(() => this.archives.flatMap(filesOf));
  private readonly catalog = once(() => buildCatalog(this.files(), this.rules));
  private readonly animations = once(() =>
    buildAnimationTable(this.files(), this.catalog(), this.game),
  );
  private readonly sprites = once(() =>
    buildSpriteTable(
      this.files(),
      [...this.catalog().sprite.values()],
      this.rules.casedSpriteFrames,
    ),
  );
  private readonly sizes = {
    texture: new Map<string, PictureSize | undefined>(),
    flat: new Map<string, PictureSize | undefined>(),
  };
  private readonly damaged = new Set<Source['filed'] | TextureDefinition>();

  /** With no game, lookup is as lenient as GZDoom's. */
  constructor(
    readonly archives: readonly Archive[],
    readonly game?: Game,
  ) {
    this.rules = resourceRules(game);
  }

  /** Whether the game's own data is loaded, without which a missing name proves nothing. */
  get hasIwad(): boolean {
    return this.archives.some(
      (archive) =>
        archive.container === 'iwad' ||
        // SRB2 and its kin come as PK3s.
        (this.rules.textureLists === 'none' && newest(filesOf(archive), 'PLAYPAL') !== undefined),
    );
  }

  /** Those of the newest PLAYPAL, or else one of our own. */
  get palettes(): readonly Palette[] {
    const lump = this.lump('PLAYPAL')?.lump;
    const read =
      lump && remembered(palettesByLump, lump, () => unlessFaulty(() => readPalettes(lump.read())));
    return read ?? [fallbackPalette()];
  }

  get palette(): Palette {
    return this.palettes[0];
  }

  /** At least 32 rows of 256 palette indices, from bright to dark. */
  get colormap(): Uint8Array {
    const rows = unlessFaulty(() => this.lump('COLORMAP')?.lump.read());
    if (rows && rows.length >= LIGHT_ROWS * 256 && this.palette !== fallbackPalette()) return rows;
    return remembered(colormapsByPalette, this.palette, () => buildColormap(this.palette));
  }

  /** The newest lump of a short name, among the global ones unless others are named. */
  lump(name: string, namespaces?: readonly Namespace[]): Filed | undefined {
    return newest(this.files(), name.toUpperCase(), namespaces);
  }

  texture(name: string): Picture | undefined {
    return this.picture('texture', name);
  }

  flat(name: string): Picture | undefined {
    return this.picture('flat', name);
  }

  picture(kind: SurfaceKind, name: string): Picture | undefined {
    const source = this.sourceOf(kind, name);
    return source && this.draw(source);
  }

  /** Whether the engine would find this name on a wall (`texture`) or a floor (`flat`). */
  has(kind: SurfaceKind, name: string): boolean {
    return this.sourceOf(kind, name) !== undefined;
  }

  /** The size and scale that `picture` would give, without decoding any pixels. */
  sizeOf(kind: SurfaceKind, name: string): PictureSize | undefined {
    return remembered(this.sizes[kind], name, () => {
      const source = this.sourceOf(kind, name);
      return source && unlessFaulty(() => this.measureSharpest(source));
    });
  }

  /** Whether a wall with this name has no texture: a hyphen, or TEXTURE1's first entry. */
  isBlank(name: string): boolean {
    if (name === '' || name === '-') return true;
    if (this.rules.hyphenPrefixIsBlank && name.startsWith('-')) return true;
    return name.toUpperCase() === this.catalog().nullTexture;
  }

  /** Upper case, sorted. Where the engine mixes the two, either list serves walls and floors. */
  textureNames(): string[] {
    return [...this.catalog().texture.keys()].sort();
  }

  flatNames(): string[] {
    return [...this.catalog().flat.keys()].sort();
  }

  /** The short names in some namespaces: the newest file's first, and each file's sorted. */
  namesWithin(namespaces: readonly Namespace[]): string[] {
    const namesIn = (file: FileIndex): string[] =>
      namespaces.flatMap((namespace) => file.within(namespace).map(({ name }) => name)).sort();
    return [...new Set(this.files().toReversed().flatMap(namesIn))];
  }

  /** The frames that a name cycles through, starting with its own, if it is animated. */
  animationOf(kind: SurfaceKind, name: string): readonly AnimationFrame[] | undefined {
    const key = this.keyOf(name);
    const other = this.rules.flatsOnWalls === 'never' ? kind : otherKind(kind);
    const found = this.animations()[kind].get(key) ?? this.animations()[other].get(key);
    return found && [...found.frames.slice(found.start), ...found.frames.slice(0, found.start)];
  }

  /**
   * A sprite's frame (`TROOA`) from rotation 1 (the front) to 8, mirrored if its name says so.
   * With only a sprite's name, its first frame.
   */
  sprite(spriteAndFrame: string, rotation = 1): Picture | undefined {
    const frames = this.spriteFrames(spriteAndFrame);
    const [first] = frames?.values() ?? [];
    const views =
      first ?? this.spriteFrames(spriteAndFrame.slice(0, -1))?.get(spriteAndFrame.slice(-1));
    const view = views && viewAt(views, rotation);
    return view && this.spritePicture(view);
  }

  /** A sprite's views by frame and rotation. */
  spriteFrames(sprite: string): ReadonlyMap<string, ReadonlyMap<string, SpriteView>> | undefined {
    return this.sprites().get(sprite.toUpperCase());
  }

  spritePicture(view: SpriteView): Picture | undefined {
    const picture = this.draw(view.source);
    if (!picture || !view.mirrored) return picture;
    return cachedPicture(picture, [], () => mirrored(picture));
  }

  sourceOf(kind: SurfaceKind, name: string): Source | undefined {
    const catalog = this.catalog();
    const key = this.keyOf(name);
    const own = catalog[kind].get(key);
    if (own || this.rules.flatsOnWalls === 'never') return own;
    return catalog[otherKind(kind)].get(key) ?? this.anyPicture(key);
  }

  /** The lump that a composite's patch is drawn from. */
  patchLump({ name, keyword }: Pick<TexturePatch, 'name' | 'keyword'>): Filed | undefined {
    if (this.rules.longNames && name.includes('/')) return newestAtPath(this.files(), name);
    const first: Namespace[][] = keyword ? [[keyword === 'Sprite' ? 'sprites' : 'graphics']] : [];
    for (const namespaces of [...first, ...this.rules.patchSearch]) {
      const found = this.lump(name.slice(0, 8), namespaces);
      if (found) return found;
    }
    return undefined;
  }

  /** Each patch of a composite as it is drawn, or `undefined` for one that cannot be. */
  placePatches(texture: TextureDefinition, nesting = 0): (PlacedPatch | undefined)[] {
    let pixelsLeft = MAX_COMPOSED_PIXELS;
    return texture.patches.map((patch) => {
      if (pixelsLeft < 0) return undefined;
      const filed = this.patchLump(patch);
      const picture = filed
        ? unlessFaulty(() => decode(filed))
        : this.nested(texture, patch, nesting);
      pixelsLeft -= picture ? picture.width * picture.height : 0;
      return picture && placePatch(patch, picture);
    });
  }

  /** Draws any definition, such as one that is being edited. Throws if its size is impossible. */
  compose(texture: TextureDefinition, nesting = 0): Picture {
    const { palette, rules } = this;
    // A patch that is itself a composite has no one lump to tell whether it has changed.
    const lumps = texture.patches.map((patch) => this.patchLump(patch)?.lump ?? this);
    return cachedPicture(texture, [palette, rules.vanillaPatchOffsets, ...lumps], () => {
      const placed = this.placePatches(texture, nesting).filter((part) => part !== undefined);
      return composeTexture(texture, placed, palette, rules.vanillaPatchOffsets);
    });
  }

  /** TEXTURES may use one composite as a patch of another. */
  private nested(
    outer: TextureDefinition,
    patch: TexturePatch,
    nesting: number,
  ): Picture | undefined {
    if (!outer.kind || nesting >= DEEPEST_NESTING) return undefined;
    const key = this.keyOf(patch.name);
    const inner = (this.catalog().sprite.get(key) ?? this.sourceOf('texture', key))?.definition;
    return inner && inner !== outer
      ? unlessFaulty(() => this.compose(inner, nesting + 1))
      : undefined;
  }

  private keyOf(name: string): string {
    return (this.rules.longNames ? name : name.slice(0, 8)).toUpperCase();
  }

  /** GZDoom puts any picture on a wall, by its path or its short name. */
  private anyPicture(name: string): Source | undefined {
    if (!this.rules.longNames) return undefined;
    const filed =
      newestAtPath(this.files(), name) ??
      this.lump(name, ['patches', 'graphics', 'sprites', 'hires']);
    return filed ? { name, filed } : this.catalog().sprite.get(name);
  }

  /** A hires picture replaces those of its own file and of earlier ones. */
  private hiresFor({ name, filed }: Source): Filed | undefined {
    if (!this.rules.readsHires || filed.namespace === 'hires') return undefined;
    return newest(this.files().slice(this.files().indexOf(filed.file)), name, ['hires']);
  }

  private measureSharpest(source: Source): PictureSize {
    const size = source.definition ? textureSize(source.definition) : measure(source.filed);
    const hires = this.hiresFor(source);
    const sharp = hires && unlessFaulty(() => measure(hires));
    return sharp ? inPlaceOf(size, sharp) : size;
  }

  private draw(source: Source): Picture | undefined {
    const { definition, filed } = source;
    if (this.damaged.has(definition ?? filed)) return undefined;
    const hires = this.hiresFor(source);
    const original = (): Picture => (definition ? this.compose(definition) : decode(filed));
    const sharpened = (sharp: Filed): Picture =>
      cachedPicture(sharp, [definition ?? filed.lump], () => ({
        ...decode(sharp),
        ...this.measureSharpest(source),
      }));
    const picture = (hires && unlessFaulty(() => sharpened(hires))) ?? unlessFaulty(original);
    if (!picture) this.damaged.add(definition ?? filed);
    return picture;
  }
}

function otherKind(kind: SurfaceKind): SurfaceKind {
  return kind === 'flat' ? 'texture' : 'flat';
}
