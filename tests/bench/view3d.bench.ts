import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Resources } from '@shared/assets/resources';
import { Scene } from '@shared/scene/scene';
import { Skins } from '@shared/scene/skins';
import { bigMap, bigMapWad } from '../support/bigMap';
import { startApp, type App } from '../support/launch';
import { FREEDOOM1, FREEDOOM2 } from '../support/outside';
import { MapSight } from '../support/sight';
import { median, milliseconds, report } from './harness';

const LINEDEFS = 100_000;

/** From choosing a map until every view has drawn it and the GPU has finished. */
function millisecondsToShow(app: App, index: number) {
  return app.inWorkspace(async (workspace, at) => {
    const archive = workspace.activeArchive!;
    const start = performance.now();
    await workspace.showMap(archive, archive.maps[at]);
    while (!workspace.activeMap!.camera.value) await new Promise(requestAnimationFrame);
    for (const canvas of document.querySelectorAll<HTMLCanvasElement>('canvas[data-frames]')) {
      const gl = canvas.getContext('webgl2')!;
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    const spent = performance.now() - start;
    workspace.closeTab(workspace.tabs[0]);
    return { name: archive.maps[at].name, spent };
  }, index);
}

async function freedoomMaps() {
  const times = [];
  for (const { path } of [FREEDOOM1, FREEDOOM2]) {
    const app = await startApp({
      files: [path],
      preferences: { 'view3d.animates': false },
    });
    try {
      await new MapSight(app).camera();
      const count = await app.inWorkspace((workspace) => workspace.activeArchive!.maps.length);
      // The first map comes last, since it is open at the start.
      for (let index = 1; index <= count; index++) {
        await app.frames(3);
        times.push(await millisecondsToShow(app, index % count));
      }
    } finally {
      await app.close();
    }
  }
  times.sort((a, b) => b.spent - a.spent);
  const slow = times.filter(({ spent }) => spent > 300).length;
  report({
    what: `Slowest of ${times.length} Freedoom maps, chosen to drawn in both views`,
    value: times[0].spent,
    unit: 'ms',
    atMost: 300,
    detail: `${times[0].name}; median ${Math.round(median(times.map(({ spent }) => spent)))} ms; ${slow} over`,
  });
}

async function bigMapInWindow() {
  const folder = mkdtempSync(join(tmpdir(), 'wadwright-bench-'));
  const file = join(folder, 'big.wad');
  writeFileSync(file, bigMapWad(LINEDEFS));
  const app = await startApp({ files: [file], preferences: { layout: '3d' } });
  try {
    const sight = new MapSight(app);
    await sight.stand({ x: 0, y: 0, z: 30_000, yawDegrees: 90, pitchDegrees: -89 });
    const { drawCalls, frames } = await sight.counts();
    report({
      what: 'Draw calls with all of 100,000 linedefs in view',
      value: drawCalls,
      unit: 'calls',
      atMost: 200,
    });
    await new Promise((resolve) => setTimeout(resolve, 2000));
    report({
      what: 'Frames drawn in two idle seconds',
      value: (await sight.counts()).frames - frames,
      unit: 'frames',
      atMost: 0,
    });
  } finally {
    await app.close();
    rmSync(folder, { recursive: true });
  }
}

async function editCost() {
  const map = bigMap(LINEDEFS);
  const start = performance.now();
  const scene = new Scene(map, new Skins(new Resources([], map.game)));
  for (const chunk of scene.chunks) chunk.mesh('solid');
  const whole = performance.now() - start;
  map.changes.add((diff) => scene.note(diff));
  const times = [];
  let mostChunks = 0;
  for (let round = 1; round <= 21; round++) {
    const revisions = scene.chunks.map((chunk) => chunk.revision);
    times.push(
      await milliseconds(() => {
        map.edit('Raise', (edit) => edit.set('vertex', round * 1500, { zfloor: 200 }));
        scene.update();
        const changed = scene.chunks.filter((chunk, index) => chunk.revision !== revisions[index]);
        for (const chunk of changed) chunk.mesh('solid');
        mostChunks = Math.max(mostChunks, changed.length);
      }),
    );
  }
  report({
    what: 'Meshes after one zfloor changes, 100,000 linedefs',
    value: (100 * median(times)) / whole,
    unit: '% of a full build',
    detail: `${median(times).toFixed(1)} ms against ${Math.round(whole)} ms; at most ${mostChunks} of ${scene.chunks.length} chunks`,
  });
}

export default async function () {
  await freedoomMaps();
  await bigMapInWindow();
  await editCost();
}
