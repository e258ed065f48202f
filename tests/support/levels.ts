import { FRONT } from '@shared/base/elements';
import { addThing } from '@shared/edit/things';
import { lineAt, roomWithDais } from './maps';

const EXIT_SWITCH = 11;
const BLUE_CARD = 5;

/** A room with a key and an exit switch, in which the release check finds no error. */
export function soundLevel() {
  const map = roomWithDais();
  map.edit('Finish', (edit) => {
    edit.set('linedef', lineAt(map, 512, 256), { special: EXIT_SWITCH });
    edit.setSide(lineAt(map, 512, 256), FRONT, { texturemiddle: 'SW1COMP' });
    addThing(edit, { type: BLUE_CARD, x: 256, y: 256 });
  });
  return map;
}

/** The same with its north and west walls bare. */
export function bareWalledLevel() {
  const map = soundLevel();
  map.edit('Strip', (edit) => {
    for (const line of [lineAt(map, 0, 256), lineAt(map, 256, 512)])
      edit.setSide(line, FRONT, { texturemiddle: undefined });
  });
  return map;
}
