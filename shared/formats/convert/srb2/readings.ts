/** The places where a binary SRB2 map hides numbers and texts, under the words that recipes use. */
import { BACK, FRONT, type Linedef, type Sidedef, type Thing } from '../../../base/elements';
import { flagsWordOf } from '../../../games/srb2/flagsWord';
import { fofLook } from '../../../games/srb2/fofs';
import type { Readings } from '../../../games/srb2/formulas';
import type { MapStore } from '../../../map/store';

const nameOf = (texture = '-'): string => (texture === '-' ? '' : texture);

/** A text too long for one name runs on through all three. */
function textIn(side: Sidedef | undefined): string {
  const text = [side?.texturetop, side?.texturemiddle, side?.texturebottom].map(nameOf).join('');
  return nameOf(side?.texturetop) && text !== 'MT_NULL' ? text : '';
}

/** Where a middle texture repeats, the top bits of its offset say how often. */
export function repeatsIn(
  line: Linedef,
  side: Sidedef | undefined,
): { offsetx: number; repeatcnt: number } {
  const { special = 0 } = line;
  const offsetx = side?.offsetx ?? 0;
  const hasCount = line.twosided && line.wrapmidtex && (special < 300 || special >= 500);
  return hasCount
    ? { offsetx: offsetx & 0x7ff, repeatcnt: (offsetx & 0xffff) >> 12 }
    : { offsetx, repeatcnt: 0 };
}

function measures(map: MapStore, lineId: number): Readings {
  const ends = map.endsOf(lineId);
  const [dx, dy] = ends ? [ends[1].x - ends[0].x, ends[1].y - ends[0].y] : [0, 0];
  const [across, up] = [Math.abs(dx), Math.abs(dy)];
  return {
    dx,
    dy,
    across,
    up,
    length: Math.floor(Math.hypot(dx, dy)),
    // The game's quick estimate of the length.
    reach: Math.floor(Math.max(across, up) + Math.min(across, up) / 2),
    bearing: ((Math.atan2(dy, dx) * 180) / Math.PI + 360) % 360,
  };
}

export function lineReadings(map: MapStore, lineId: number): Readings {
  const line = map.need('linedef', lineId);
  const [front, back] = [map.sidedefOf(lineId, FRONT), map.sidedefOf(lineId, BACK)];
  const [near, far] = [front, back].map((side) => side && map.get('sector', side.sector));
  const [x, y] = [repeatsIn(line, front).offsetx, front?.offsety ?? 0];
  const upper = nameOf(front?.texturetop);
  return {
    ...line,
    ...measures(map, lineId),
    ...fofLook(front, back),
    tag: line.id,
    hasTag: Boolean(line.id),
    hasBack: back !== undefined,
    x,
    y,
    isFullTurn: y === 360,
    backX: repeatsIn(line, back).offsetx,
    backY: back?.offsety,
    floor: near?.heightfloor,
    ceiling: near?.heightceiling,
    light: near?.lightlevel,
    special: near?.special,
    sectorTag: near?.id,
    backFloor: far?.heightfloor,
    backCeiling: far?.heightceiling,
    backLight: far?.lightlevel,
    middleNumber: Number(front?.texturemiddle) || 0,
    lowerNumber: Number(front?.texturebottom) || 0,
    upper,
    music: /^[OD].{7}/.test(upper) ? upper.slice(2) : upper.slice(0, 6),
    front: textIn(front),
    back: textIn(back),
    amount: line.blockmonsters ? textIn(back) : String(line.noclimb ? -1 : x),
    rock: `MT_ROCKCRUMBLE${y + 1}`,
  };
}

export function thingReadings(thing: Thing): Readings {
  const { angle = 0 } = thing;
  const parameter = Number(thing.extrainfo ?? 0);
  const options = flagsWordOf(thing);
  return {
    ...thing,
    hasParameter: parameter !== 0,
    share: (16 - parameter) / 16,
    options,
    bumperPitch: 30 * (((options & 0xf) + 9) % 12),
    laps: Math.trunc(angle / 360),
    angleHigh: (angle >> 8) & 0xff,
    angleLow: angle & 0xff,
    angleBit14: Boolean(angle & 0x4000),
    angleLow14: angle & 0x3fff,
    jetOn: angle >> 13,
    jetOff: (angle >> 10) & 7,
  };
}
