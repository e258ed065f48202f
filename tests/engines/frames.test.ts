/** Our classic mode against dsda-doom's own software renderer, pixel by pixel. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { newLump } from '@shared/archive/archive';
import { newArchive, writeArchive } from '@shared/archive/container';
import type { Thing } from '@shared/base/elements';
import { writeMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import type { MapDocument } from '@shared/map/document';
import { startingCamera } from '@shared/scene/camera';
import { launchApp, WINDOW } from '../support/app';
import { demoOf, DSDA_DOOM, FRAME, frameInDsda, tics } from '../support/engines';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { scratchFolder } from '../support/scratch';
import { MapSight } from '../support/sight';
import { openMap } from '../support/wads';

/**
 * A pixel agrees if ours, or one that touches it, is within this much of 255 in each channel. That
 * is less than most steps of the colormap. The neighbours allow for the engine's fixed-point rounding.
 */
const TOLERANCE = 4;
const LEAST_AGREEMENT = 0.9;
const MAP_NUMBERS = [1, 2, 7, 16, 22];
const SPOILED_MAPS = ['MAP01', 'MAP22'];
const VIEWS_PER_MAP = 4;
const PLAYER_START = 1;
const DEATHMATCH_START = 11;

function agreement(ours: Uint8Array, theirs: Uint8Array) {
  const { width, height } = FRAME;
  const around = [0, -1, 1].flatMap((down) => [0, -1, 1].map((across) => down * width + across));
  let agreeing = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (const step of around) {
      const [a, b] = [(pixel + step) * 4, pixel * 3];
      const apart = Math.max(
        Math.abs(ours[a] - theirs[b]),
        Math.abs(ours[a + 1] - theirs[b + 1]),
        Math.abs(ours[a + 2] - theirs[b + 2]),
      );
      if (!(apart <= TOLERANCE)) continue;
      agreeing++;
      break;
    }
  }
  return agreeing / (width * height);
}

/** A Freedoom map without what moves or flickers, and the starts that its authors placed. */
function stillMap(number: number) {
  const map = openMap(FREEDOOM2.path, `MAP${String(number).padStart(2, '0')}`);
  const things = map.ids('thing').map((id) => map.need('thing', id));
  map.edit('Still', (edit) => {
    map.each('sector', (_, id) => edit.set('sector', id, { special: undefined }));
    map.each('linedef', (_, id) => edit.set('linedef', id, { special: undefined }));
    map.each('thing', (thing, id) => {
      const isScenery = !map.game.things.get(thing.type)?.role && thing.skill4 && thing.single;
      if (!isScenery) edit.remove('thing', id);
    });
  });
  const starts = [PLAYER_START, DEATHMATCH_START].flatMap((wanted) =>
    things.filter(({ type }) => type === wanted),
  );
  return { map, starts: starts.slice(0, VIEWS_PER_MAP) };
}

function wadOf(maps: MapDocument[]) {
  const noAnimations = newLump('ANIMATED', Uint8Array.of(255, 255, 255, 255));
  let archive = newArchive('still.wad', 'pwad', [noAnimations]);
  for (const map of maps) archive = addMap(archive, map.name, writeMap(map));
  return writeArchive(archive);
}

function engineView(map: MapDocument, start: Thing) {
  // The engine turns a start to the nearest 45 degrees below.
  const angle = Math.floor((start.angle ?? 0) / 45) * 45;
  map.edit('Start', (edit) => edit.add('thing', { ...start, angle, type: PLAYER_START }));
  const demo = demoOf(tics(2), { map: Number(map.name.slice(3)) });
  const view = { camera: startingCamera(map), frame: frameInDsda({ wad: wadOf([map]), demo }) };
  map.undo();
  return view;
}

describeWith([WINDOW, DSDA_DOOM, FREEDOOM2], 'classic mode beside dsda-doom', () => {
  it(
    'agrees at 20 viewpoints, and not with wrong pegging or offsets',
    { timeout: 600_000 },
    async () => {
      const stills = MAP_NUMBERS.map(stillMap);
      const file = join(scratchFolder(), 'still.wad');
      writeFileSync(file, wadOf(stills.map(({ map }) => map)));
      // The display's own pointer may rest on the view, and would highlight what is under it.
      const preferences = {
        'view3d.highlights': false,
        layout: '3d',
        'view3d.light': 'classic',
        'view3d.animates': false,
      };
      const app = await launchApp({
        files: [file],
        preferences,
        env: { DOOMWADDIR: join(FREEDOOM2.path, '..') },
      });
      const sight = new MapSight(app);
      await app.page.locator('.view3d').evaluate((host, { width, height }) => {
        Object.assign(host.style, { width: `${width}px`, height: `${height}px` });
      }, FRAME);

      const scores: Record<string, number> = {};
      const wrong: Record<string, number> = {};
      for (const [index, { map, starts }] of stills.entries()) {
        await app.inWorkspace(
          async ({ activeArchive, showMap }, at) =>
            void (await showMap(activeArchive!, activeArchive!.maps[at])),
          index,
        );
        for (const [number, start] of starts.entries()) {
          const { camera, frame } = engineView(map, start);
          await sight.stand(camera);
          scores[`${map.name} view ${number}`] = agreement(await sight.pixels(), frame);
          if (number > 0 || !SPOILED_MAPS.includes(map.name)) continue;
          for (const fault of ['pegging', 'offsets']) {
            await app.inMap(({ document }, kind) => {
              document.edit('Spoil', (edit) => {
                if (kind === 'offsets')
                  document.each('sidedef', ({ offsetx = 0 }, id) =>
                    edit.set('sidedef', id, { offsetx: offsetx + 4 }),
                  );
                else
                  document.each('linedef', (line, id) =>
                    edit.set('linedef', id, {
                      dontpegtop: !line.dontpegtop,
                      dontpegbottom: !line.dontpegbottom,
                    }),
                  );
              });
            }, fault);
            wrong[`${map.name} ${fault}`] = agreement(await sight.pixels(), frame);
            await app.inMap(({ document }) => document.undo());
          }
        }
      }
      const range = (all: object) =>
        [Math.min, Math.max]
          .map((end) => (100 * end(...Object.values(all))).toFixed(1))
          .join(' to ');
      console.log(`Pixels that agree: ${range(scores)}%; when spoiled, ${range(wrong)}%`);
      expect(Object.keys(scores)).toHaveLength(20);
      expect(Object.values(wrong).map((score) => score < LEAST_AGREEMENT)).toEqual([
        true,
        true,
        true,
        true,
      ]);
      expect(Object.entries(scores).filter(([, score]) => score < LEAST_AGREEMENT)).toEqual([]);
    },
  );
});
