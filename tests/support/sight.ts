/** Works the 3D view: places its camera, reads its picture, and points at places in the map. */
import { decodePng } from '@shared/assets/pictures/png';
import { rgbaOf } from '@shared/assets/picture';
import { fallbackPalette } from '@shared/assets/palette';
import { gameFor } from '@shared/games/games';
import { lookRules } from '@shared/games/rules/look';
import { Lens, type Camera } from '@shared/scene/camera';
import type { App } from './launch';

export type Place = readonly [x: number, y: number, z: number];

const CANVAS = '.view3d canvas[data-frames]';

export class MapSight {
  readonly canvas;
  readonly readout;

  constructor(private readonly app: App) {
    this.canvas = app.page.locator(CANVAS);
    this.readout = app.page.locator('.view3d .readout');
  }

  async stand(camera: Camera) {
    await this.canvas.waitFor();
    await this.app.inMap((map, eye) => void (map.camera.value = eye), camera);
    await this.app.wholeView();
  }

  async camera() {
    await this.canvas.waitFor();
    return (await this.app.inMap((map) => map.camera.value))!;
  }

  /** How many frames have been drawn, and how many draw calls the last one took. */
  async counts() {
    const { frames, drawCalls } = await this.canvas.evaluate((canvas) => ({ ...canvas.dataset }));
    return { frames: Number(frames), drawCalls: Number(drawCalls) };
  }

  /** The canvas alone. It can be read only in the frame that draws it, so this asks for one. */
  async png() {
    await this.canvas.waitFor();
    await this.app.frames(1);
    const url = await this.app.inMap(async (map, selector) => {
      map.camera.value = { ...map.camera.value! };
      await Promise.resolve();
      await new Promise(requestAnimationFrame);
      return document.querySelector<HTMLCanvasElement>(selector)!.toDataURL();
    }, CANVAS);
    return new Uint8Array(Buffer.from(url.split(',')[1], 'base64'));
  }

  /** Four bytes a pixel, top row first. */
  async pixels() {
    return rgbaOf(decodePng(await this.png()), fallbackPalette());
  }

  /** Where a place in the map is on the page. */
  async pixelOf([x, y, z]: Place) {
    const box = (await this.canvas.boundingBox())!;
    const { stretch } = lookRules(gameFor(await this.app.inMap((map) => map.document.game.key)));
    const lens = new Lens(await this.camera(), box.width, box.height, stretch);
    const pixel = lens.project({ x, y, z });
    if (!pixel || !lens.shows(pixel)) throw new Error(`(${x}, ${y}, ${z}) is not in the 3D view`);
    return { x: box.x + pixel.x, y: box.y + pixel.y };
  }

  /** Also gives the 3D view the keys. */
  async point(at: Place) {
    const { x, y } = await this.pixelOf(at);
    await this.app.page.mouse.move(x, y);
  }

  async click(at: Place, button?: 'middle' | 'right') {
    await this.point(at);
    await this.app.page.mouse.down({ button });
    await this.app.page.mouse.up({ button });
  }

  async drag(from: Place, to: Place) {
    await this.point(from);
    await this.app.page.mouse.down();
    const { x, y } = await this.pixelOf(to);
    await this.app.page.mouse.move(x, y, { steps: 3 });
    await this.app.page.mouse.up();
  }
}
