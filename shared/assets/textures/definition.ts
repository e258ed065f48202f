/** One picture placed in a composite texture. Only TEXTURES has more than a name and a place. */
export interface TexturePatch {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** Which namespace is searched first, where it is not the patches'. */
  readonly keyword?: 'Graphic' | 'Sprite';
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Clockwise, after flipping. */
  readonly rotateDegrees?: number;
  readonly alpha?: number;
  readonly style?: string;
  readonly useOffsets?: boolean;
  /** Properties that are carried but not drawn, as they were written. */
  readonly carried?: readonly string[];
}

export const TEXTURE_KINDS = ['Texture', 'WallTexture', 'Flat', 'Sprite', 'Graphic'] as const;
export type TextureKind = (typeof TEXTURE_KINDS)[number];

/** A composite texture, from TEXTURE1, TEXTURE2 or TEXTURES. */
export interface TextureDefinition {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly patches: readonly TexturePatch[];
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly worldPanning?: boolean;
  /** The rest is for TEXTURES alone. */
  readonly kind?: TextureKind;
  readonly optional?: boolean;
  readonly left?: number;
  readonly top?: number;
  readonly carried?: readonly string[];
}
