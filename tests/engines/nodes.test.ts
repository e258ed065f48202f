import { describe, expect, it } from 'vitest';
import type { Fields } from '@shared/base/elements';
import { addThing } from '@shared/edit/things';
import type { NodeFormat } from '@shared/games/rules/nodes';
import { build, wadOf, withLump } from '../support/building';
import {
  CHOCOLATE_DOOM,
  CRISPY_DOOM,
  DSDA_DOOM,
  playInChocolate,
  playInCrispy,
  playInDsda,
  runAndUse,
} from '../support/engines';
import { blankMap, lineAt, roomWithDais } from '../support/maps';
import { describeWith, FREEDOOM2, type Outside } from '../support/outside';

const EXIT_SWITCH = 11;
const EXIT_NORMAL = 243;

/** Debian's is too old for GL nodes and UDMF. */
const CURRENT_DSDA_DOOM: Outside = {
  path: process.env.CURRENT_DSDA_DOOM ?? '',
  absent: process.env.CURRENT_DSDA_DOOM
    ? undefined
    : 'CURRENT_DSDA_DOOM does not name a recent dsda-doom',
  required: false,
};

/** The player faces the east wall, which is the exit, across the dais. */
function roomWithExit(blank = blankMap(), exit: Fields = { special: EXIT_SWITCH }) {
  const map = roomWithDais(blank);
  map.edit('Add the exit', (edit) => {
    edit.remove('thing', 0);
    addThing(edit, { type: 1, x: 64, y: 256, angle: 0 });
    edit.set('linedef', lineAt(map, 512, 256), exit);
  });
  return map;
}

const demo = runAndUse(50);
const wadIn = (nodes: NodeFormat) => wadOf(build(roomWithExit(), { nodes }));
const GL_FORMATS: NodeFormat[] = ['xgln', 'xgl2', 'xgl3', 'zgln', 'zgl2', 'zgl3'];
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

  describeWith([FREEDOOM2, CURRENT_DSDA_DOOM], 'in a current dsda-doom', () => {
    const play = (wad: Uint8Array) =>
      playInDsda({ wad, demo, draws: true }, CURRENT_DSDA_DOOM.path);

    it.each(GL_FORMATS)('is drawn and exited with %s nodes', (nodes) => {
      expect(play(wadIn(nodes))).toMatchObject({ finished: true, exited: true });
    });

    it.each(GL_FORMATS)('is drawn and exited in UDMF with %s nodes', (nodes) => {
      const map = roomWithExit(blankMap('udmf', 'dsda'), { special: EXIT_NORMAL, playeruse: true });
      expect(play(wadOf(build(map, { nodes })))).toMatchObject({ finished: true, exited: true });
    });
  });

  describeWith([FREEDOOM2, CHOCOLATE_DOOM], 'in Chocolate Doom', () => {
    it('is drawn and exited with vanilla nodes, beside which GL lumps do no harm', () => {
      expect(playInChocolate({ wad: wadIn('gl2'), demo, draws: true })).toMatchObject({
        finished: true,
        exited: true,
      });
    });

    it('is exited with the default build', () => {
      expect(playInChocolate({ wad: wadOf(build(roomWithExit())), demo }).exited).toBe(true);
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
