import { parseXml } from '@rgrove/parse-xml';
import { expect, it } from 'vitest';
import { gameFor } from '@shared/games/games';
import { newMap } from '@shared/map/document';
import { sketchToPixels } from '@shared/scene/mapPicture/pixels';
import { sketchMap } from '@shared/scene/mapPicture/sketch';
import { sketchToSvg } from '@shared/scene/mapPicture/svg';

function triangle(name: string) {
  return newMap(name, gameFor({ id: 'doom2', format: 'doom' }), {
    vertex: [
      { x: 0, y: 0 },
      { x: 0, y: 512 },
      { x: 1024, y: 0 },
    ],
    linedef: [0, 1, 2].map((i) => ({ v1: i, v2: (i + 1) % 3, sidefront: 0, sideback: -1 })),
    sidedef: [{ sector: 0 }],
    sector: [{}],
    thing: [{ type: 1, x: 128, y: 128 }],
  });
}

it('draws floor, wall and start where they lie, with north up', () => {
  const sketch = sketchMap(triangle('MAP01'), { size: 2000 });
  const pixels = sketchToPixels(sketch);
  const colourAt = (x: number, y: number) => {
    const point = sketch.toPixels({ x, y });
    const at = (Math.floor(point.y) * sketch.width + Math.floor(point.x)) * 4;
    return (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
  };
  expect([sketch.width, sketch.height]).toEqual([2000, 1060]);
  expect(sketch.toPixels({ x: 0, y: 512 })).toEqual({ x: 60, y: 60 });
  expect(colourAt(900, 400)).toBe(sketch.background);
  expect([colourAt(400, 100), colourAt(500, 0), colourAt(128, 128)]).toEqual(
    sketch.layers.map((layer) => layer.colour),
  );
});

it("keeps a map's name as text in SVG", () => {
  const { root } = parseXml(sketchToSvg(sketchMap(triangle('<a>&"\u0001'))));
  expect(root!.text.trim()).toBe('<a>&"\ufffd');
});
