import { describe, expect, it } from 'vitest';
import { encodeText } from '@shared/base/text';
import { flatten } from '@shared/exchange/drawing/curves';
import { readDrawing } from '@shared/exchange/drawing/read';
import { distance, distanceToSegment } from '@shared/geometry/measure';
import { boxOfPoints } from '@shared/map/boxes';
import { block, dxf, entity, line } from './support';

const read = (text: string) => readDrawing(encodeText(text));
const pointsOf = (text: string, tolerance = 0.001) =>
  read(text).shapes.flatMap((shape) => shape.runs.flatMap((run) => flatten(run, tolerance)));
const extentOf = (text: string) =>
  Object.values(boxOfPoints(pointsOf(text))!).map((value) => Math.round(value * 10) / 10 + 0);
const svg = (body: string, attributes = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`;

describe('DXF', () => {
  const knots = [0, 0, 0, 1, 1, 1].flatMap((knot) => [40, knot]);
  it.each([
    ['an arc', entity('ARC', 10, 5, 20, 5, 40, 10, 50, 270, 51, 90), [5, -5, 15, 15]],
    [
      'an arc whose normal points down',
      entity('ARC', 10, 5, 20, 5, 40, 10, 50, 270, 51, 90, 230, -1),
      [-15, -5, -5, 15],
    ],
    ['a circle', entity('CIRCLE', 10, 1, 20, 2, 40, 3), [-2, -1, 4, 5]],
    [
      'half an ellipse',
      entity('ELLIPSE', 11, 0, 21, 10, 40, 0.5, 41, 0, 42, Math.PI),
      [-5, -10, 0, 10],
    ],
    ['a bulge', entity('LWPOLYLINE', 10, 0, 20, 0, 42, 1, 10, 10, 20, 0), [0, -5, 10, 0]],
    [
      'a closing bulge',
      entity('LWPOLYLINE', 70, 1, 10, 0, 20, 0, 10, 10, 20, 0, 42, 0.5),
      [0, 0, 10, 2.5],
    ],
    [
      'an R12 polyline',
      [
        ...entity('POLYLINE'),
        ...entity('VERTEX', 10, 0, 20, 0, 42, -1),
        ...entity('VERTEX', 10, 10, 20, 0),
        ...entity('SEQEND'),
      ],
      [0, 0, 10, 5],
    ],
    [
      'a spline',
      entity('SPLINE', 71, 2, ...knots, 10, 0, 20, 0, 10, 5, 20, 10, 10, 10, 20, 0),
      [0, 0, 10, 5],
    ],
    [
      'a spline of fit points',
      entity('SPLINE', 11, 0, 21, 0, 11, 5, 21, 4, 11, 10, 21, 0),
      [0, 0, 10, 4],
    ],
  ])('reads %s', (_, groups, extent) => {
    expect(extentOf(dxf([groups]))).toEqual(extent);
  });

  it('weights a rational spline, and keeps within the tolerance', () => {
    const quarter = entity(
      'SPLINE',
      71,
      2,
      ...knots,
      41,
      1,
      41,
      Math.SQRT1_2,
      41,
      1,
      10,
      100,
      20,
      0,
      10,
      100,
      20,
      100,
      10,
      0,
      20,
      100,
    );
    const points = pointsOf(dxf([quarter]), 0.5);
    const centre = { x: 0, y: 0 };
    expect(points.length).toBeLessThan(20);
    points.forEach((point, i) => {
      expect(distance(centre, point)).toBeCloseTo(100);
      expect(distanceToSegment(point, points[i - 1] ?? point, centre)).toBeGreaterThan(99.5);
    });
  });

  it('places nested, scaled, turned and mirrored blocks, on the layer that inserts them', () => {
    const BLOCKS = [
      ...entity('BLOCK', 2, 'Leg', 10, 1, 20, 0),
      ...line([1, 0], [3, 1]),
      ...entity('ENDBLK'),
      ...block('TABLE', entity('INSERT', 2, 'LEG', 10, 10, 20, 0, 50, 90)),
    ];
    const text = dxf([entity('INSERT', 8, 'F', 2, 'TABLE', 10, 100, 20, 0, 41, -2, 42, 3)], {
      BLOCKS,
    });
    expect(pointsOf(text)).toEqual([
      { x: 80, y: 0 },
      { x: 82, y: 6 },
    ]);
    expect(read(text).shapes[0]).toMatchObject({ layer: 'F', block: 'TABLE' });
  });

  it('counts text, dimensions and hatches', () => {
    const others = ['TEXT', 'MTEXT', 'DIMENSION', 'HATCH'].map((type) => entity(type));
    expect(read(dxf(others)).leftOut).toEqual({ text: 2, dimension: 1, hatch: 1 });
  });

  it('reads CRLF, padded codes, comments, decimal commas and UTF-16 as a clean file', () => {
    const clean = dxf([line([0.5, 1], [2, 3], 'Wände')]);
    const untidy = `999\nnote\n${clean}`
      .replace('0.5', '0,5')
      .replace(/^(.*)$/gm, '  $1 ')
      .replaceAll('\n', '\r\n');
    for (const encoding of ['utf-8-bom', 'latin1', 'utf-16le'] as const) {
      expect(readDrawing(encodeText(untidy, encoding)).shapes).toEqual(read(clean).shapes);
    }
  });

  it('reads layer names in the code page that the header names', () => {
    const text = dxf([line([0, 0], [1, 1], '\xd1\xf2\xe5\xed\\U+044B')], {
      HEADER: [9, '$DWGCODEPAGE', 3, 'ANSI_1251'],
    });
    expect(readDrawing(encodeText(text, 'latin1')).shapes[0].layer).toBe('Стены');
  });

  const doubling = Array.from({ length: 60 }, (_, i) =>
    block(`B${i}`, entity('INSERT', 2, `B${i + 1}`), entity('INSERT', 2, `B${i + 1}`)),
  );
  it.each([
    ['AutoCAD Binary DXF\r\n\x1a\0', /binary DXF/],
    ['AC1027\0\0\0\0', /DWG/],
    ['hello\nworld\n', /line 1: "hello" stands where a DXF group code should be/],
    [dxf([line([0, 0], [1, 1])]).slice(0, 30), /cut short/],
    [dxf([entity('LINE', 10, 'x')]), /line 8: group 10 should be a number/],
    [
      dxf([entity('INSERT', 2, 'A')], {
        BLOCKS: [...block('A', entity('INSERT', 2, 'B')), ...block('B', entity('INSERT', 2, 'a'))],
      }),
      /block "A" includes itself/,
    ],
    [dxf([entity('INSERT', 2, 'B0')], { BLOCKS: doubling.flat() }), /more than 250,000 segments/],
    [
      dxf([entity('INSERT', 2, 'A', 70, 30000, 71, 30000)], { BLOCKS: block('A') }),
      /more than 250,000/,
    ],
  ])('refuses bad file %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('SVG', () => {
  it.each([
    ['<rect x="1" y="2" width="10" height="20" rx="3"/>', [1, -22, 11, -2]],
    ['<ellipse cx="5" cy="5" rx="4" ry="2"/>', [1, -7, 9, -3]],
    ['<polygon points="0,0 4,0 4,3"/>', [0, -3, 4, 0]],
    ['<path d="m0 0q5 10 10 0t10 0"/>', [0, -5, 20, 5]],
    ['<path d="M0 0A5 5 0 0 1 10 0"/>', [0, 0, 10, 5]],
    [
      '<g transform="translate(100)"><g transform="rotate(90) scale(2)"><line x2="5" y2="1"/></g></g>',
      [98, -10, 100, 0],
    ],
    [
      '<defs><symbol id="a" viewBox="0 0 1 1"><path d="M0 0h1v1"/></symbol></defs><use href="#a" x="3" width="8" height="8"/>',
      [3, -8, 11, 0],
    ],
  ])('reads %s', (body, extent) => {
    expect(extentOf(svg(body))).toEqual(extent);
  });

  it('takes its unit from the width and the view box', () => {
    expect(read(svg('', 'width="2000cm" viewBox="0 0 200 100"')).unit?.metres).toBeCloseTo(0.1);
    expect(read(svg('', 'width="200"')).unit).toBeUndefined();
  });

  it('names layers, and marks the hidden ones', () => {
    const drawing = read(
      svg(
        '<g id="walls"><path d="M0 0h1"/></g><g inkscape:groupmode="layer" inkscape:label="Old" style="display:none"><path d="M0 0h1"/></g>',
      ),
    );
    expect(drawing.shapes.map((shape) => shape.layer)).toEqual(['walls', 'Old']);
    expect([...drawing.hiddenLayers]).toEqual(['Old']);
  });

  it('leaves scripts, outside references and declared entities alone', () => {
    const body =
      '<script>throw 1</script><use href="other.svg#a"/><image href="a.png"/><g id="&x;"><path d="M0 0h1"/></g>';
    const drawing = read(`<!DOCTYPE svg [<!ENTITY x SYSTEM "other.txt">]>${svg(body)}`);
    expect(drawing.leftOut).toEqual({ script: 1, 'outside reference': 1, image: 1 });
    expect(drawing.shapes.map((shape) => shape.layer)).toEqual(['&x;']);
  });

  it.each([
    [svg('\n<g id="a"><use href="#a"/></g>'), /line 2: "#a" includes itself/],
    [svg('\n\n<path d="M0 0L"/>'), /line 3: bad path data/],
    [svg('<g>'), /not well-formed/],
    [svg('<g>'.repeat(50000)), /nested more than 100/],
    ['<html/>', /not an SVG/],
  ])('refuses bad file %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
