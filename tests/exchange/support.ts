import { encode } from 'fast-png';
import { encodeText } from '@shared/base/text';
import { readDrawing } from '@shared/exchange/drawing/read';
import { importPlan, type PlanOptions } from '@shared/exchange/plan/import';
import { gameFor } from '@shared/games/games';
import type { MapDocument } from '@shared/map/document';
import { newMap } from '@shared/map/document';
import type { XY } from '../support/maps';

type Groups = (string | number)[];

/** Codes and values in turn. */
export const entity = (type: string, ...groups: Groups): Groups => [0, type, ...groups];

export const line = ([x1, y1]: XY, [x2, y2]: XY, layer = '0') =>
  entity('LINE', 8, layer, 10, x1, 20, y1, 11, x2, 21, y2);

export const path = (points: XY[], layer = '0') =>
  points.slice(1).flatMap((to, i) => line(points[i], to, layer));

export const loop = (points: XY[], layer = '0') => path([...points, points[0]], layer);

export const block = (name: string, ...entities: Groups[]): Groups => [
  ...entity('BLOCK', 2, name),
  ...entities.flat(),
  ...entity('ENDBLK'),
];

export function dxf(entities: Groups[], sections: Record<string, Groups> = {}) {
  const groups = Object.entries({ ...sections, ENTITIES: entities.flat() }).flatMap(
    ([name, body]) => [0, 'SECTION', 2, name].concat(body, [0, 'ENDSEC']),
  );
  return `${[...groups, 0, 'EOF'].join('\n')}\n`;
}

/** The room with the dais as people draw it: gaps, overshoots, overlaps, a double and a stray line. */
export const LOOSE_DAIS = [
  line([2, 0], [300, 0]),
  line([250, 0.4], [515, 0]),
  line([512, -6], [512, 509]),
  line([510, 512], [0, 512]),
  line([0, 512], [0, 260]),
  line([0, 256], [0, 3]),
  line([192, 190], [192, 322], 'DAIS'),
  line([195, 320], [320, 320], 'DAIS'),
  line([195, 320], [320, 320], 'DAIS'),
  line([320, 340], [320, 194], 'DAIS'),
  line([318, 192], [193, 192], 'DAIS'),
  line([60, 400], [100, 430]),
];

export function imported(
  text: string | Uint8Array,
  options: PlanOptions = {},
  game = gameFor({ id: 'doom2', format: 'doom' }),
) {
  const drawing = readDrawing(typeof text === 'string' ? encodeText(text) : text);
  return importPlan(drawing, { name: 'MAP01', game }, options);
}

/** Hills and a cliff, from 0 to 1. */
export function hills(column: number, row: number, size: number) {
  const [u, v] = [column / size, row / size];
  const ripple = 0.03 * Math.sin(u * 61 + v * 17) * Math.sin(v * 53);
  return 0.4 + 0.3 * Math.sin(u * 9) * Math.cos(v * 7) + ripple + (u + v / 3 > 0.8 ? 0.2 : 0);
}

export function heightmap(width: number, height: number, depth: 8 | 16) {
  const data = new (depth === 8 ? Uint8Array : Uint16Array)(width * height).map((_, at) =>
    Math.round(hills(at % width, Math.floor(at / width), width) * (2 ** depth - 1)),
  );
  return { data, png: encode({ width, height, data, depth, channels: 1 }) };
}

/** The same map with every kind of element renumbered. */
export function shuffled(map: MapDocument) {
  const ranks = (kind: Parameters<MapDocument['ids']>[0]) => {
    const order = map
      .ids(kind)
      .sort((a, b) => (Math.imul(a + 1, 0x9e3779b1) >>> 0) - (Math.imul(b + 1, 0x9e3779b1) >>> 0));
    const rank = new Map(order.map((id, index) => [id, index]));
    return { order, of: (id: number) => rank.get(id) ?? -1 };
  };
  const [vertex, sidedef, sector] = [ranks('vertex'), ranks('sidedef'), ranks('sector')];
  return newMap(map.name, map.game, {
    globals: map.globals,
    vertex: vertex.order.map((id) => map.need('vertex', id)),
    sector: sector.order.map((id) => map.need('sector', id)),
    thing: ranks('thing').order.map((id) => map.need('thing', id)),
    sidedef: sidedef.order
      .map((id) => map.need('sidedef', id))
      .map((side) => ({ ...side, sector: sector.of(side.sector) })),
    linedef: ranks('linedef')
      .order.map((id) => map.need('linedef', id))
      .map((old) => ({
        ...old,
        v1: vertex.of(old.v1),
        v2: vertex.of(old.v2),
        sidefront: sidedef.of(old.sidefront),
        sideback: sidedef.of(old.sideback),
      })),
  });
}
