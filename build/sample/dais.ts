import { FRONT } from '@shared/base/elements';
import { drawLines } from '@shared/edit/draw';
import { addThing } from '@shared/edit/things';
import { gameFor } from '@shared/games/games';
import { boxAround } from '@shared/map/boxes';
import { newMap, type MapDocument } from '@shared/map/document';
import { clad, drawBox, SECOND_PLAYER } from './shapes';

const EXIT_SWITCH = 11;
const FLOOR_LAMP = 2028;
const MIDDLE = { x: 0, y: 0 };

/** A square room with a dais, like the level that a Usenet post described making in 1994. */
export function makeDaisRoom(name: string): MapDocument {
  const map = newMap(name, gameFor({ id: 'doom2', format: 'doom' }));
  map.edit('Make the room', (edit) => {
    const room = { heightceiling: 128, texturefloor: 'FLAGS', textureceiling: 'BOARDS' };
    clad(edit, drawBox(edit, boxAround(MIDDLE, 256), { ...room, lightlevel: 192 }), 'STONE2');
    const dais = { heightfloor: 16, texturefloor: 'INLAY', lightlevel: 240 };
    clad(edit, drawBox(edit, boxAround(MIDDLE, 64), dais), 'STEP1');
    const [exit] = drawLines(edit, [
      { x: -32, y: 256 },
      { x: 32, y: 256 },
    ]).linedefs;
    edit.set('linedef', exit, { special: EXIT_SWITCH });
    edit.setSide(exit, FRONT, { texturemiddle: 'SW1STON1', offsetx: 0 });
    addThing(edit, { x: 0, y: -208, angle: 90 });
    [-64, 64, 128].forEach((x, i) =>
      addThing(edit, { type: SECOND_PLAYER + i, x, y: -224, angle: 90 }),
    );
    for (const x of [-96, 96]) addThing(edit, { type: FLOOR_LAMP, x, y: 224 });
  });
  return map;
}
