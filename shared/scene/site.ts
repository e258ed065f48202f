import type { Blend } from '../games/rules/controls';
import { lookRules } from '../games/rules/look';
import { clamp } from '../geometry/measure';
import type { MapDocument } from '../map/document';
import type { Lighting } from './lighting';
import type { Layer, MeshWriter } from './mesh';
import type { Rooms } from './rooms';
import type { Skin, Skins } from './skins';

/** What the builders of a sector's faces work with. */
export interface Site {
  readonly map: MapDocument;
  readonly skins: Skins;
  readonly rooms: Rooms;
  readonly writers: Record<Layer, MeshWriter>;
  readonly sky: Skin;
  /** Takes the ids of the control sectors that the faces turn out to depend on. */
  readonly controlIds: number[];
}

export const OPAQUE: Blend = { opacity: 1 };

export function writerFor(site: Site, blend: Blend): MeshWriter {
  return site.writers[blend.opacity < 1 || blend.isAdditive ? 'translucent' : 'solid'];
}

/** As a vertex carries it. */
export function signedOpacity({ opacity, isAdditive }: Blend): number {
  return clamp(opacity, 0, 1) * (isAdditive ? -1 : 1);
}

/** The same lighting at another level, in the steps that the game has. */
export function litAt(map: MapDocument, lighting: Lighting, level: number): Lighting {
  const { lightStep } = lookRules(map.game);
  const stepped = Math.floor(clamp(level, 0, 255) / lightStep) * lightStep;
  return stepped === lighting.level ? lighting : { ...lighting, level: stepped };
}
