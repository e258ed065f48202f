import { describe, expect, it } from 'vitest';
import { addThing } from '@shared/edit/things';
import type { NodeFormat } from '@shared/games/rules/nodes';
import { build, wadOf, withLump } from '../builders/support';
import {
  CHOCOLATE_DOOM,
  CRISPY_DOOM,
  DSDA_DOOM,
  playInChocolate,
  playInCrispy,
  playInDsda,
  runAndUse,
} from '../support/engines';
import { lineAt, roomWithDais } from '../support/maps';
import { describeWith, FREEDOOM2 } from '../support/outside';

const EXIT_SWITCH = 11;

/** The player faces the east wall, which is the exit, across the dais. */
function roomWithExit() {
  const map = roomWithDais();
  map.edit('Add the exit', (edit) => {
    edit.remove('thing', 0);
    addThing(edit, { type: 1, x: 64, y: 256, angle: 0 });
    edit.set('linedef', lineAt(map, 512, 256), { special: EXIT_SWITCH });
  });
  return map;
}

const demo = runAndUse(50);
const wadIn = (nodes: NodeFormat) => wadOf(build(roomWithExit(), { nodes }));
const PORT_FORMATS: NodeFormat[] = ['vanilla', 'deepbsp', 'xnod', 'znod', 'gl2', 'gl5'];

describe('the room with the dais', () => {
  describeWith([FREEDOOM2, DSDA_DOOM], 'in dsda-doom', () => {
    it.each(PORT_FORMATS)('is walked over the dais to its exit with %s nodes', (nodes) => {
      const { finished, exited, path } = playInDsda({ wad: wadIn(nodes), demo });
      expect({ finished, exited }).toEqual({ finished: true, exited: true });
      expect(path.find(({ x }) => x > 240)?.z).toBe(16);
      expect(path.findLast(({ x }) => x > 480)?.z).toBe(0);
    });

    it('is not exited by a demo that stops short', () => {
      expect(playInDsda({ wad: wadIn('vanilla'), demo: runAndUse(3) }).exited).toBe(false);
    });
  });

  describeWith([FREEDOOM2, CHOCOLATE_DOOM], 'in Chocolate Doom', () => {
    it.each(['vanilla', 'gl2'] as const)('is drawn and exited with %s nodes', (nodes) => {
      const draws = nodes === 'vanilla';
      expect(playInChocolate({ wad: wadIn(nodes), demo, draws })).toMatchObject({
        finished: true,
        exited: true,
      });
    });

    it('cannot be exited without our BLOCKMAP', () => {
      const blind = withLump(build(roomWithExit()), 'BLOCKMAP', new Uint8Array(8));
      expect(playInChocolate({ wad: wadOf(blind), demo }).exited).toBe(false);
    });
  });

  describeWith([FREEDOOM2, CRISPY_DOOM], 'in Crispy Doom', () => {
    it.each(PORT_FORMATS.slice(0, 4))('is exited with %s nodes', (nodes) => {
      expect(playInCrispy({ wad: wadIn(nodes), demo })).toMatchObject({
        finished: true,
        exited: true,
      });
    });
  });
});
