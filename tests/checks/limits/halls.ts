import { SIDES } from '@shared/base/elements';
import { addThing } from '@shared/edit/things';
import { blankMap, drawRoom, drawStroke, rectangle } from '../../support/maps';

/** A hall with rows of floor tiles, no two lit alike, and a start that faces them from the west. */
export function tiledHall(tiles: number, map = blankMap()) {
  drawRoom(map, rectangle(0, -512, 1280, 512), { heightceiling: 256 });
  for (let tile = 0; tile < tiles; tile++) {
    const [x, y] = [512 + 64 * Math.floor(tile / 12), -384 + 64 * (tile % 12)];
    drawRoom(map, rectangle(x, y, x + 64, y + 64), { lightlevel: 40 + tile });
  }
  map.edit('Start', (edit) => addThing(edit, { type: 1, x: 32, y: 0, angle: 0 }));
  return map;
}

/** A low passage with see-through walls across it, close enough for each to fill the screen. */
export function hallOfGrates(grates: number, map = blankMap()) {
  drawRoom(map, rectangle(0, -512, 512, 512));
  for (let grate = 0; grate < grates; grate++) {
    const x = 64 + 8 * grate;
    const { linedefs } = drawStroke(map, [x, -512], [x, 512]);
    map.edit('Grate', (edit) => {
      for (const side of SIDES) edit.setSide(linedefs[0], side, { texturemiddle: 'MIDGRATE' });
    });
  }
  map.edit('Start', (edit) => addThing(edit, { type: 1, x: 32, y: 0, angle: 0 }));
  return map;
}

/** A row of thin, shut sectors with gaps between them. */
export function hallOfPillars(pillars: number, map = blankMap()) {
  drawRoom(map, rectangle(0, -768, 1024, 768));
  for (let pillar = 0; pillar < pillars; pillar++) {
    const y = 32 * pillar - 16 * pillars;
    drawRoom(map, rectangle(768, y, 772, y + 8), { heightceiling: 0 });
  }
  map.edit('Start', (edit) => addThing(edit, { type: 1, x: 32, y: 0, angle: 0 }));
  return map;
}
