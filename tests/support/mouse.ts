/** Works the 2D view with real mouse events, at map coordinates. */
import type { App } from './launch';

export type Spot = readonly [x: number, y: number];

interface Press {
  button?: 'left' | 'middle' | 'right';
  /** Keys held meanwhile, such as `Shift`. */
  keys?: string[];
}

export class MapMouse {
  readonly surface;

  constructor(private readonly app: App) {
    this.surface = app.page.locator('.map2d .surface');
  }

  /** Where a map point is on the page. Throws if it is out of view or behind a control. */
  async pixelOf([x, y]: Spot) {
    const { isClear, ...pixel } = await this.app.inMap(
      async (map, at) => {
        while (!document.querySelector('.map2d [data-frames]')) {
          await new Promise(requestAnimationFrame);
        }
        const seen = map.viewport.value!;
        const box = document.querySelector('.map2d')!.getBoundingClientRect();
        const left = box.x + box.width / 2 + (at.x - seen.x) * seen.pixelsPerUnit;
        const top = box.y + box.height / 2 - (at.y - seen.y) * seen.pixelsPerUnit;
        return {
          x: left,
          y: top,
          isClear: document.elementFromPoint(left, top)?.matches('.surface'),
        };
      },
      { x, y },
    );
    if (!isClear) throw new Error(`(${x}, ${y}) cannot be seen in the 2D view`);
    return pixel;
  }

  /** Brings the area around a point into view, as a click on a problem would. */
  async lookAt([x, y]: Spot, radius = 128) {
    const box = { minX: x - radius, minY: y - radius, maxX: x + radius, maxY: y + radius };
    await this.app.inMap((map, shown) => map.reveals.tell({ box: shown }), box);
    await this.app.frames();
  }

  /** Also gives the 2D view the keys. */
  async move(to: Spot, steps = 1) {
    const { x, y } = await this.pixelOf(to);
    await this.app.page.mouse.move(x, y, { steps });
  }

  async click(at: Spot, { button, keys }: Press = {}) {
    await this.move(at);
    await this.holding(keys, async () => {
      await this.app.page.mouse.down({ button });
      await this.app.page.mouse.up({ button });
    });
  }

  async clickEach(...spots: Spot[]) {
    for (const spot of spots) await this.click(spot);
  }

  /** The right button moves things, and the left one draws a box. */
  async drag(from: Spot, to: Spot, { button = 'right', keys }: Press = {}) {
    await this.move(from);
    await this.holding(keys, async () => {
      await this.app.page.mouse.down({ button });
      await this.move(to, 2);
      await this.app.page.mouse.up({ button });
    });
  }

  /** Positive notches are up. */
  async wheel(at: Spot, notches: number, keys?: string[]) {
    await this.move(at);
    await this.holding(keys, async () => {
      for (let i = 0; i < Math.abs(notches); i++) {
        await this.app.page.mouse.wheel(0, -Math.sign(notches) * 120);
        await this.app.frames(1);
      }
    });
  }

  /** Presses keys with the pointer over a point. */
  async press(at: Spot, ...chords: string[]) {
    await this.move(at);
    for (const chord of chords) await this.app.page.keyboard.press(chord);
  }

  private async holding(keys: string[] = [], work: () => Promise<void>) {
    for (const key of keys) await this.app.page.keyboard.down(key);
    await work();
    for (const key of keys) await this.app.page.keyboard.up(key);
  }
}
