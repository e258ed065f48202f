import {
  CustomBlending,
  DataTexture,
  GLSL3,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  Vector4,
  ZeroFactor,
  type ShaderMaterialParameters,
} from 'three';
import { LIGHT_ROWS } from '@shared/assets/palette';
import type { Resources } from '@shared/assets/resources';
import type { Skins } from '@shared/scene/skins';
import { Atlas } from '../gl/atlas';
import { texelsOfPalette } from '../gl/texels';
import { SKY_FRAGMENT, SKY_VERTEX, WORLD_FRAGMENT, WORLD_VERTEX } from './shaders';

/** Behind a map is the same dark in both themes, since a picture is judged against it. */
export const VOID_COLOUR = [0.075, 0.08, 0.095] as const;
/** The dark theme's, as the 2D view has them. */
export const HOVER_COLOUR = 0x59dcf2;
export const SELECTION_COLOUR = 0xff9a36;

function highlightOf(colour: number, opacity: number): Vector4 {
  return new Vector4(...[16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255), opacity);
}

const BLENDED: ShaderMaterialParameters = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
};

/** The colour of every palette index in every row of the colormap. */
function shadesOf({ palette, colormap }: Resources): DataTexture {
  const colours = texelsOfPalette(palette);
  const texels = Uint32Array.from(
    colormap.subarray(0, LIGHT_ROWS * 256),
    (index) => colours[index],
  );
  const texture = new DataTexture(new Uint8Array(texels.buffer), 256, LIGHT_ROWS);
  texture.needsUpdate = true;
  return texture;
}

/** The atlas and materials for one set of skins, in true colour or through the palette. */
export class Materials {
  readonly atlas: Atlas;
  readonly solid: RawShaderMaterial;
  readonly translucent: RawShaderMaterial;
  readonly sky: RawShaderMaterial;
  readonly backdrop: RawShaderMaterial;
  readonly hover: RawShaderMaterial;
  readonly selection: RawShaderMaterial;
  readonly marks: RawShaderMaterial;
  readonly marksOnTop: RawShaderMaterial;
  readonly fullBright = { value: 0 };
  /** The colour below the horizon, and how far it hides the sky there. */
  readonly ground = { value: new Vector4(...VOID_COLOUR, 0) };
  private readonly shades: DataTexture | undefined;
  private readonly all: RawShaderMaterial[] = [];

  constructor(
    readonly skins: Skins,
    readonly isClassic: boolean,
  ) {
    this.atlas = new Atlas(skins, isClassic ? 'indices' : 'colours');
    this.shades = isClassic ? shadesOf(skins.resources) : undefined;
    const world = (highlight: Vector4, rest: ShaderMaterialParameters = {}): RawShaderMaterial =>
      this.make(
        { vertexShader: WORLD_VERTEX, fragmentShader: WORLD_FRAGMENT, ...rest },
        { highlight, steepnessOpacity: 0 },
      );
    const sky = (isBackdrop: number): RawShaderMaterial =>
      this.make({ vertexShader: SKY_VERTEX, fragmentShader: SKY_FRAGMENT }, { isBackdrop });
    const none = new Vector4(0, 0, 0, 0);
    this.solid = world(none);
    this.translucent = world(none, { ...BLENDED, defines: { TRANSLUCENT: 1 } });
    this.hover = world(highlightOf(HOVER_COLOUR, 0.16), BLENDED);
    this.selection = world(highlightOf(SELECTION_COLOUR, 0.24), BLENDED);
    this.marks = world(none, { ...BLENDED });
    this.marksOnTop = world(none, { ...BLENDED, depthTest: false });
    // A mark's colour is its tint, which full brightness would take away.
    for (const { uniforms } of [this.marks, this.marksOnTop]) uniforms.fullBright = { value: 0 };
    this.sky = sky(0);
    this.backdrop = sky(1);
  }

  /** Relief shades floors by the way that they face, which the games do not. */
  showRelief(isShown: boolean, withSteepness: boolean): void {
    const { defines, uniforms } = this.solid;
    uniforms.steepnessOpacity.value = withSteepness ? 0.8 : 0;
    if (Boolean(defines.RELIEF) === isShown) return;
    defines.RELIEF = isShown;
    this.solid.needsUpdate = true;
  }

  dispose(): void {
    for (const material of this.all) material.dispose();
    this.atlas.dispose();
    this.shades?.dispose();
  }

  private make(
    parameters: ShaderMaterialParameters,
    own: Record<string, unknown>,
  ): RawShaderMaterial {
    const material = new RawShaderMaterial({
      // Three.js compiles a program apart for materials that it thinks opaque; this keeps it to one.
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: ZeroFactor,
      ...parameters,
      glslVersion: GLSL3,
      defines: { ...parameters.defines, CLASSIC: this.isClassic },
      uniforms: {
        ...this.atlas.uniforms,
        ...Object.fromEntries(Object.entries(own).map(([name, value]) => [name, { value }])),
        fullBright: this.fullBright,
        ground: this.ground,
        shades: { value: this.shades },
      },
    });
    this.all.push(material);
    return material;
  }
}
