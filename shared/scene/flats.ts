/** The faces of floors and ceilings. */
import type { Sector } from '../base/elements';
import type { Blend } from '../games/rules/controls';
import { isSkyFlat } from '../games/rules/look';
import { PLANE_PARTS, type PlanePart } from '../games/rules/slopes';
import { flatMapping } from '../geometry/pegging';
import { heightAt, samePlane, type Plane } from '../geometry/plane';
import type { Slab } from '../geometry/slabs';
import { sectorTriangles } from '../geometry/triangles';
import { adjustedLevel, multiplied, sunShade, type Lighting } from './lighting';
import { codeOf } from './mesh';
import { lightingBeside, type Room } from './rooms';
import { litAt, OPAQUE, signedOpacity, writerFor, type Site } from './site';

interface Flat {
  readonly plane: Plane;
  readonly facesUp: boolean;
  /** The sector whose flat it wears, and which an edit of it changes. */
  readonly ownerId: number;
  readonly owner: Sector;
  readonly part: PlanePart;
  readonly lighting: Lighting;
  readonly blend: Blend;
}

const FIELDS = {
  floor: { flat: 'texturefloor', light: 'lightfloor', absolute: 'lightfloorabsolute' },
  ceiling: { flat: 'textureceiling', light: 'lightceiling', absolute: 'lightceilingabsolute' },
} as const;

export function addFlats(site: Site, room: Room): void {
  // A closed door's floor and ceiling are never seen, and would only flicker against each other.
  const isShut = samePlane(room.floor, room.ceiling) && !room.hasSkyCeiling && !room.hasSkyFloor;
  for (const part of PLANE_PARTS) {
    if (isShut && part === 'ceiling') continue;
    const facesUp = part === 'floor';
    const light = lightingBeside(room, room[part], facesUp ? 1 : -1);
    const level = room.lentLevels[part] ?? light.level;
    const tint = multiplied(light.tint, room.tints[part]);
    const lighting =
      level === light.level && tint === light.tint ? light : { ...light, level, tint };
    const { id: ownerId, sector: owner } = room;
    addFlat(site, room, {
      plane: room[part],
      facesUp,
      ownerId,
      owner,
      part,
      lighting,
      blend: OPAQUE,
    });
  }
  for (const slab of room.slabs) addSlabFlats(site, room, slab);
}

function addSlabFlats(site: Site, room: Room, slab: Slab): void {
  const { style, sectorId } = slab;
  if (!style.hasPlanes || style.opacity <= 0) return;
  const owner = site.map.need('sector', sectorId);
  const height = (plane: Plane): number => heightAt(plane, room.centre);
  for (const isTop of [true, false]) {
    const plane = isTop ? slab.top : slab.bottom;
    const part = (isTop || Boolean(style.isThin)) !== slab.isUpsideDown ? 'ceiling' : 'floor';
    for (const facesUp of style.hasInsides ? [true, false] : [isTop]) {
      // The engines leave out a face that looks straight into the room's own floor or ceiling.
      if (samePlane(plane, facesUp ? room.ceiling : room.floor)) continue;
      if (facesUp !== isTop && height(plane) === height(facesUp ? room.floor : room.ceiling))
        continue;
      const lighting = lightingBeside(room, plane, facesUp ? 1 : -1);
      addFlat(site, room, {
        plane,
        facesUp,
        ownerId: sectorId,
        owner,
        part,
        lighting,
        blend: style,
      });
    }
  }
}

function shaded({ plane, facesUp, lighting }: Flat): Lighting {
  const shade = sunShade(-plane.slopeX, -plane.slopeY, facesUp ? 1 : -1);
  return { ...lighting, tint: multiplied(lighting.tint, shade) };
}

function addFlat(site: Site, room: Room, flat: Flat): void {
  const { map, skins } = site;
  const { plane, owner, part } = flat;
  const fields = FIELDS[part];
  const name = String(owner[fields.flat] ?? '-');
  const isSky = isSkyFlat(map.game, name);
  const skin = isSky ? site.sky : name === '-' ? skins.missing() : skins.flat(name);
  const level = adjustedLevel(flat.lighting.level, owner, fields.light, fields.absolute);
  const paint = {
    skin,
    lighting: litAt(map, skin.status === 'stand-in' ? shaded(flat) : flat.lighting, level),
    opacity: signedOpacity(flat.blend),
    target: codeOf({ kind: 'sector', id: flat.ownerId, part }),
  };
  const writer = isSky ? site.writers.unseen : writerFor(site, flat.blend);
  const { width, height } = skin.picture;
  const pixelAt = flatMapping(owner, part, skin.picture);
  const corners = sectorTriangles(map, room.id);
  for (let i = 0; i < corners.length; i += 2) {
    const point = { x: corners[i], y: corners[i + 1], z: 0 };
    point.z = heightAt(plane, point);
    const pixel = pixelAt(point);
    writer.corner(paint, point, pixel.x / width, pixel.y / height);
    if (i % 6 === 4) writer.face(!flat.facesUp);
  }
}
