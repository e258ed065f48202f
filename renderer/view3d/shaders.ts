/** There are only two programs at launch, since software GL is slow to compile each one. */
import { CODES_PER_ID, FIRST_WALL_CODE } from '@shared/scene/mesh';
import { ATLAS_FRAGMENT, ATLAS_VERTEX } from '../gl/atlas';

const PRECISION = 'precision highp float;\nprecision highp int;';

const VERTEX_INPUTS = `${PRECISION}
${ATLAS_VERTEX}
uniform mat4 projectionMatrix, viewMatrix;
uniform vec3 cameraPosition;
in vec3 position;
in vec2 uv;
in vec4 look; // skin, light, opacity, target
flat out ivec4 place;`;

/** Turns a colormap row and a palette index, held in red, into the colour that the game shows. */
const SHADES = `
uniform lowp sampler2D shades;
vec3 shadeOf(vec4 texel, float row) {
  return texelFetch(shades, ivec2(texel.r * 255.0 + 0.5, row), 0).rgb;
}`;

export const WORLD_VERTEX = `${VERTEX_INPUTS}
uniform float fullBright;
in vec4 colours; // tint, wash, fade, fade curve
out vec3 spot; // uv, depth
out vec3 tint;
flat out vec3 wash, fade, curve;
flat out vec3 light; // colormap row from afar, opacity, whether it is a floor or ceiling
#ifdef RELIEF
out vec3 fromEye;
#endif

vec3 bytesOf(float word) {
  return vec3((ivec3(word) >> ivec3(16, 8, 0)) & 255);
}

void main() {
  // Relative to the eye first, or far from the origin the corners of faces would jitter apart.
  vec3 offset = position - cameraPosition;
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * offset, 1.0);
  place = atlasPlace(look.x);
  spot = vec3(uv, gl_Position.w);
  tint = mix(bytesOf(colours.x) / 255.0, vec3(1.0), fullBright);
  wash = bytesOf(colours.y) / 255.0 * (1.0 - fullBright);
  fade = bytesOf(colours.z) / 255.0;
  vec3 rows = bytesOf(colours.w);
  curve = vec3(rows.x, 1.0 / (rows.y - rows.x), rows.z / 255.0);
  bool isFlat = int(look.w) % ${CODES_PER_ID} < ${FIRST_WALL_CODE};
  light = vec3((60.0 - look.y / 4.0) * (1.0 - fullBright), look.z, isFlat);
#ifdef RELIEF
  fromEye = offset;
#endif
}`;

/** Level, then 15, 30 and 45 degrees, past which the games' players slide or cannot climb. */
export const STEEPNESS_BANDS = [
  { fromDegrees: 0, colour: [150, 160, 172] },
  { fromDegrees: 0.5, colour: [84, 190, 120] },
  { fromDegrees: 15, colour: [214, 214, 90] },
  { fromDegrees: 30, colour: [240, 156, 64] },
  { fromDegrees: 45, colour: [232, 72, 72] },
] as const;

const BAND_TESTS = STEEPNESS_BANDS.map(
  ({ fromDegrees, colour }) =>
    `if (angle >= ${fromDegrees.toFixed(1)}) band = vec3(${colour.join()});`,
).join('\n    ');

/**
 * A wall brightens with its scale on screen. At 320 × 200 that is 2,560 over its depth; a port on a
 * 4:3 screen, dsda-doom among them, counts the taller pixels too.
 */
const WALL_NEARNESS = 3072;

export const WORLD_FRAGMENT = `${PRECISION}
${ATLAS_FRAGMENT}
uniform vec4 highlight;
flat in ivec4 place;
in vec3 spot, tint;
flat in vec3 wash, fade, curve, light;
out vec4 result;
#ifdef RELIEF
uniform float steepnessOpacity;
in vec3 fromEye;
#endif
#ifdef CLASSIC
${SHADES}
#endif

void main() {
#ifdef CLASSIC
  vec4 texel = atlasTexel(place, spot.xy);
  float nearness = light.z > 0.5
    ? floor(80.0 / (min(127.0, floor(spot.z / 16.0)) + 1.0))
    : floor(min(47.0, floor(${WALL_NEARNESS}.0 / spot.z)) / 2.0);
  float row = clamp(ceil(light.x) - nearness, 0.0, 31.0);
  vec3 colour = shadeOf(texel, row);
  colour = colour * tint + length(colour) * wash + fade * row / 32.0;
#else
  vec4 texel = atlasColour(place, spot.xy);
  float nearness = light.z > 0.5 ? 1280.0 / spot.z : min(47.0, ${WALL_NEARNESS}.0 / spot.z) / 2.0;
  float row = clamp(light.x - nearness, 0.0, 31.0);
  float darkness = clamp((row - curve.x) * curve.y, 0.0, 1.0) * curve.z;
  vec3 colour = mix(texel.rgb * tint + length(texel.rgb) * wash, fade, darkness);
#endif
#ifdef RELIEF
  vec3 normal = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
  if (light.z > 0.5) {
    float angle = degrees(atan(length(normal.xy), abs(normal.z)));
    vec3 band;
    ${BAND_TESTS}
    float sun = 1.0 + 1.1 * dot(normal.xy * sign(normal.z), vec2(-0.7, 0.5));
    colour = mix(colour, band / 255.0 * 0.85, steepnessOpacity) * clamp(mix(sun, 1.0, steepnessOpacity * 0.6), 0.45, 1.35);
  }
#endif
#ifdef TRANSLUCENT
  float opacity = abs(light.y) * texel.a;
  result = vec4(colour * opacity, light.y < 0.0 ? 0.0 : opacity);
#else
  if (texel.a < 0.45) discard;
  result = highlight.a > 0.0 ? vec4(highlight.rgb * highlight.a, highlight.a) : vec4(colour, 1.0);
#endif
}`;

export const SKY_VERTEX = `${VERTEX_INPUTS}
uniform float isBackdrop;
out vec4 fromEye; // direction, depth

void main() {
  vec3 offset = position - cameraPosition;
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * offset, 1.0);
  if (isBackdrop > 0.5) {
    // The backdrop's corners are those of the screen, behind everything else.
    vec2 spread = position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
    offset = vec3(spread, -1.0) * mat3(viewMatrix);
    gl_Position = vec4(position.xy, 1.0, 1.0);
  }
  fromEye = vec4(offset, gl_Position.w);
  place = atlasPlace(look.x);
}`;

/** A turn is 1,024 columns, counted anticlockwise, and a 320-pixel screen's rows are 160 to a unit. */
export const SKY_FRAGMENT = `${PRECISION}
${ATLAS_FRAGMENT}
uniform vec4 ground;
flat in ivec4 place;
in vec4 fromEye;
out vec4 result;
#ifdef CLASSIC
${SHADES}
#endif

void main() {
  vec2 size = vec2(place.zw);
  float u = atan(fromEye.y, fromEye.x) / 6.2831853 * max(1.0, floor(1024.0 / size.x + 0.5));
  float horizon = size.y <= 256.0 ? max(100.0, size.y - 100.0) : size.y / 2.0;
#ifdef CLASSIC
  float row = horizon - 160.0 * fromEye.z / fromEye.w;
  result = vec4(shadeOf(atlasTexel(place, vec2(u, row / size.y)), 0.0), 1.0);
#else
  // A sky was never drawn to be looked up at, so it fades out to the colour of its edge.
  float rise = fromEye.z / length(fromEye.xy);
  float v = (horizon - max(120.0, size.y * 0.45) * rise) / size.y;
  vec3 colour = atlasTexel(place, vec2(u, clamp(v, 0.0, 0.999))).rgb;
  int level = int(log2(min(size.x, size.y / 8.0) + 0.5));
  ivec2 shift = level < 1 ? ivec2(0) : ivec2(place.z, place.w - ((place.w * 2) >> level));
  ivec4 blurred = ivec4(place.xy + shift, place.zw >> max(level, 0));
  vec3 edge = atlasTexel(blurred, vec2(0.5, v < 0.5 ? 0.0 : 0.999)).rgb;
  colour = mix(colour, edge, smoothstep(0.38, 0.5, abs(v - 0.5)));
  result = vec4(mix(colour, ground.rgb, ground.a * smoothstep(0.0, 0.2, -rise)), 1.0);
#endif
}`;
