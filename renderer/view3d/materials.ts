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
import type { LightMode } from './settings';
import { SKY_FRAGMENT, SKY_VERTEX, WORLD_FRAGMENT, WORLD_VERTEX } from './shaders';

/** Behind a map is the same dark in both themes, since a picture is judged against it. */
export const VOID_COLOUR = [0.075, 0.08, 0.095] as const;
/** The dark theme's, as the 2D view has them. */
export const HOVER_COLOUR = 0x59dcf2;
export const SELECTION_COLOUR = 0xff9a36;

function highlightOf(colour: number, opacity: number): Vector4 {
  return new Vector4(...[16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255), opacity);
}

export interface Look {
  readonly light: LightMode;
  /** Floors are shaded by the way that they face, which the games do not do. */
  readonly showsRelief: boolean;
  readonly showsSteepness: boolean;
  /** The game's clock, for animations. */
  readonly tic: number;
}

const WORLD = { vertexShader: WORLD_VERTEX, fragmentShader: WORLD_FRAGMENT };
const SKY = { vertexShader: SKY_VERTEX, fragmentShader: SKY_FRAGMENT };
const NO_HIGHLIGHT = new Vector4(0, 0, 0, 0);
/** A mark's colour is its tint, which full brightness would take away. */
const MARK_UNIFORMS = { highlight: NO_HIGHLIGHT, fullBright: 0 };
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

/**
 * The view's materials. They last as long as the canvas, so that its shaders are compiled once;
 * only the atlas that they draw from changes with the map.
 */
export class Materials {
  private readonly all: RawShaderMaterial[] = [];
  private readonly shared = {
    atlasSheet: { value: null as DataTexture | null },
    atlasPlaces: { value: null as DataTexture | null },
    shades: { value: null as DataTexture | null },
    fullBright: { value: 0 },
    steepnessOpacity: { value: 0 },
    /** The colour below the horizon, and how far it hides the sky there. */
    ground: { value: new Vector4(...VOID_COLOUR, 0) },
  };
  readonly solid = this.make(WORLD, { highlight: NO_HIGHLIGHT });
  readonly translucent = this.make({ ...WORLD, ...BLENDED, defines: { TRANSLUCENT: 1 } });
  readonly hover = this.make(
    { ...WORLD, ...BLENDED },
    { highlight: highlightOf(HOVER_COLOUR, 0.16) },
  );
  readonly selection = this.make(
    { ...WORLD, ...BLENDED },
    { highlight: highlightOf(SELECTION_COLOUR, 0.24) },
  );
  readonly marks = this.make({ ...WORLD, ...BLENDED }, MARK_UNIFORMS);
  readonly marksOnTop = this.make({ ...WORLD, ...BLENDED, depthTest: false }, MARK_UNIFORMS);
  readonly sky = this.make(SKY, { isBackdrop: 0 });
  readonly backdrop = this.make(SKY, { isBackdrop: 1 });
  private atlas: Atlas | undefined;

  /** Readies them for a frame. From outside the map, the sky ends at the horizon. */
  prepare(skins: Skins, look: Look, isOutside: boolean): void {
    const { shared } = this;
    const isClassic = look.light === 'classic';
    if (this.atlas?.skins !== skins || isClassic !== (shared.shades.value !== null)) {
      this.releaseTextures();
      this.atlas = new Atlas(skins, isClassic ? 'indices' : 'colours');
      if (isClassic) shared.shades.value = shadesOf(skins.resources);
    }
    this.atlas.fill();
    this.atlas.animate(look.tic);
    shared.atlasSheet.value = this.atlas.uniforms.atlasSheet.value;
    shared.atlasPlaces.value = this.atlas.uniforms.atlasPlaces.value;
    shared.fullBright.value = Number(look.light === 'full-bright');
    shared.steepnessOpacity.value = look.showsSteepness ? 0.8 : 0;
    shared.ground.value.w = Number(isOutside);
    for (const material of this.all) define(material, 'CLASSIC', isClassic);
    define(this.solid, 'RELIEF', look.showsRelief || look.showsSteepness);
  }

  releaseTextures(): void {
    this.atlas?.dispose();
    this.atlas = undefined;
    this.shared.shades.value?.dispose();
    this.shared.shades.value = null;
  }

  private make(
    parameters: ShaderMaterialParameters,
    own: Record<string, unknown> = {},
  ): RawShaderMaterial {
    const ownUniforms = Object.entries(own).map(([name, value]) => [name, { value }]);
    const material = new RawShaderMaterial({
      // Three.js compiles a program apart for materials that it thinks opaque; this keeps it to one.
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: ZeroFactor,
      ...parameters,
      glslVersion: GLSL3,
      uniforms: { ...this.shared, ...Object.fromEntries(ownUniforms) },
    });
    this.all.push(material);
    return material;
  }
}

function define(material: RawShaderMaterial, name: string, isOn: boolean): void {
  if (Boolean(material.defines[name]) === isOn) return;
  const { [name]: _was, ...others } = material.defines;
  material.defines = isOn ? { ...others, [name]: 1 } : others;
  material.needsUpdate = true;
}
