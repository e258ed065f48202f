import type { Box, Thing } from '@shared/base/elements';
import type { Game, ThingRole, ThingSpec } from '@shared/games/game';
import { clamp, radians } from '@shared/geometry/measure';
import type { MapStore } from '@shared/map/store';
import type { Skins } from '@shared/scene/skins';
import type { IUniform } from 'three';
import { ATLAS_FRAGMENT, ATLAS_VERTEX } from '../../gl/atlas';
import { Layer } from './layer';
import { flatMaterial, inkIndex, type InkName, type SharedUniforms } from './shading';

const UNKNOWN_RADIUS = 16;
const LEAST_RADIUS = 4;
export const MOST_THING_RADIUS = 256;

const INK_OF_ROLE: Record<ThingRole, InkName> = {
  'player-start': 'map-thing-player',
  'deathmatch-start': 'map-thing-player',
  'team-start': 'map-thing-player',
  monster: 'map-thing-monster',
  key: 'map-thing-key',
  exit: 'map-thing-key',
  weapon: 'map-thing-weapon',
  ammo: 'map-thing-weapon',
  health: 'map-thing-pickup',
  armor: 'map-thing-pickup',
  powerup: 'map-thing-pickup',
  item: 'map-thing-pickup',
  'teleport-destination': 'map-thing',
  marker: 'map-thing',
};

const vertex = /* glsl */ `
  ${ATLAS_VERTEX}
  uniform float presence;
  attribute vec3 body;
  attribute vec2 look;
  varying vec2 offset;
  flat varying vec4 ink;
  flat varying vec4 shape;
  flat varying ivec4 place;
  flat varying vec3 marks;

  void main() {
    bool isSelected = int(look.x) == ${inkIndex('map-selected')};
    float radius = max(floor(body.x * scale + 0.5), 1.5 * pixelRatio);
    float arrow = body.yz == vec2(0.0) ? 0.0 : min(radius * 0.6, 8.0 * pixelRatio);
    offset = quadCorner() * (radius + arrow + 3.0);
    ink = vec4(inks[int(look.x)], isSelected ? 1.0 : presence);
    shape = vec4(radius, arrow, body.yz);
    place = atlasPlace(max(look.y, 0.0));
    float closeness = smoothstep(3.5, 6.0, radius / pixelRatio);
    marks = vec3(closeness, (isSelected ? 2.0 : 1.0) * pixelRatio, look.y < 0.0 ? 0.0 : closeness);
    gl_Position = body.x == 0.0 ? NOWHERE : toClip(onPixel(position.xy) + offset);
  }
`;

const fragment = /* glsl */ `
  ${ATLAS_FRAGMENT}
  varying vec2 offset;
  flat varying vec4 ink;
  flat varying vec4 shape;
  flat varying ivec4 place;
  flat varying vec3 marks;

  float cover(float outside) { return clamp(0.5 - outside, 0.0, 1.0); }

  void main() {
    float radius = shape.x, arrow = shape.y, closeness = marks.x, border = marks.y;
    vec2 facing = shape.zw;

    // The square that it collides by; from afar, a solid dot.
    float rounding = mix(radius, 2.0, closeness);
    vec2 past = abs(offset) - radius - 0.5 + rounding;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - rounding;
    float fill = mix(1.0, marks.z > 0.0 ? 0.14 * border : 0.4, closeness);
    float alpha = cover(outside) * mix(0.9, fill, cover(outside + border));

    if (arrow > 2.0) {
      float rim = radius / mix(1.0, max(abs(facing.x), abs(facing.y)), closeness * 0.85) + 1.5;
      float ahead = dot(offset, facing) - rim;
      float aside = abs(offset.x * facing.y - offset.y * facing.x);
      alpha = max(alpha, cover(max(-ahead, (aside + (ahead - arrow) * 0.8) * 0.78)));
    }

    vec2 size = vec2(place.zw);
    vec2 uv = vec2(offset.x, -offset.y) / (size * (radius - 1.0) * 2.0 / max(size.x, size.y)) + 0.5;
    vec4 sprite = atlasColour(place, uv);
    sprite.a *= clamp(uv, 0.0, 1.0) == uv ? marks.z : 0.0;
    float beneath = alpha * ink.a * (1.0 - sprite.a);
    float above = sprite.a * mix(0.6, 1.0, ink.a);
    vec3 colour = (sprite.rgb * above + ink.rgb * beneath) / max(above + beneath, 0.001);
    gl_FragColor = vec4(colour, above + beneath);
  }
`;

/** `presence` is 1 while things are being edited, and less when they should stand back. */
export function thingLayer(
  shared: SharedUniforms,
  bounds: Box,
  order: number,
  presence: IUniform<number>,
): Layer {
  return new Layer({
    layout: { attributes: { position: 2, body: 3, look: 2 }, quads: true },
    materials: [flatMaterial(shared, { vertex, fragment, uniforms: { presence } })],
    order,
    bounds,
  });
}

/** Its true radius, unless that is too small to point at or large enough to hide a room. */
export function shownRadius(game: Game, thing: Thing): number {
  const radius = game.things.get(thing.type)?.radius ?? UNKNOWN_RADIUS;
  return clamp(radius, LEAST_RADIUS, MOST_THING_RADIUS);
}

export function thingCorners(
  map: MapStore,
  id: number,
  isSelected: boolean,
  skins: Skins,
): number[] {
  const thing = map.get('thing', id);
  if (!thing) return [];
  const spec = map.game.things.get(thing.type);
  const angle = thing.angle ?? 0;
  const faces = !spec || spec.faces ? 1 : 0;
  const skin = skins.thing(spec, rotationSeenFromSouth(angle));
  const corner = [
    thing.x,
    thing.y,
    shownRadius(map.game, thing),
    Math.cos(radians(angle)) * faces,
    Math.sin(radians(angle)) * faces,
    inkIndex(isSelected ? 'map-selected' : inkOf(spec)),
    skin.status === 'found' ? skin.id : -1,
  ];
  return corner.concat(corner, corner, corner);
}

/** So that a sprite looks the way that its arrow points. */
function rotationSeenFromSouth(angleDegrees: number): number {
  return (Math.round((270 - angleDegrees) / 45) & 7) + 1;
}

function inkOf(spec: ThingSpec | undefined): InkName {
  if (!spec) return 'error';
  return spec.role ? INK_OF_ROLE[spec.role] : 'map-thing-scenery';
}
