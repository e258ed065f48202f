import type { Point, Sector } from '../../base/elements';
import { encodeText } from '../../base/text';
import { roundToFormat } from '../../edit/precision';
import { endOf, sidesOfSector, startOf } from '../../edit/sides';
import { solidTexture } from '../../edit/walls';
import { fieldOf } from '../../games/game';
import { VERTEX_HEIGHT_FIELDS } from '../../geometry/slopes/own';
import { heartOf } from '../../geometry/triangles';
import type { MapDocument } from '../../map/document';
import { LABEL_PREFIX } from '../drawing/drawing';
import { escapeWord, FLAT_WORDS, NUMBER_WORDS } from '../plan/styles';

type Group = readonly [code: number, value: string | number];

const LABEL_HEIGHT = 0.5;
const WHITE = 7;

function pointGroups({ x, y }: Point, first = 10, z = 0): Group[] {
  return [
    [first, x],
    [first + 10, y],
    [first + 20, z],
  ];
}

/** The words that `import` reads a sector's fields back from. */
function labelOf(map: MapDocument, sector: Sector, id: number, wall: string | undefined): string {
  const words = [...NUMBER_WORDS, ...FLAT_WORDS].flatMap(([word, field]) => {
    const value = fieldOf(map.game, 'sector', sector, field);
    if (typeof value === 'number') return [word, Math.round(value)];
    return value ? [word, escapeWord(String(value))] : [];
  });
  return [
    LABEL_PREFIX,
    'sector',
    id,
    ...words,
    ...(wall ? ['walltexture', escapeWord(wall)] : []),
  ].join(' ');
}

function section(name: string, groups: readonly Group[]): Group[] {
  return [[0, 'SECTION'], [2, name], ...groups, [0, 'ENDSEC']];
}

/**
 * A release 12 drawing in map units. Each sector is a layer: its lines, with the sector on their
 * right, and a label with its fields. Things and vertex heights are points on layers of their own.
 */
export function writeDxf(map: MapDocument): Uint8Array {
  const layers = new Set<string>();
  const entities: Group[] = [];
  const add = (type: string, layer: string, ...groups: Group[]): void => {
    layers.add(layer);
    entities.push([0, type], [8, layer], ...groups);
  };
  map.each('sector', (sector, id) => {
    const sides = sidesOfSector(map, id);
    if (sides.length === 0) return;
    for (const key of sides)
      add(
        'LINE',
        `SECTOR_${id}`,
        ...pointGroups(startOf(map, key)),
        ...pointGroups(endOf(map, key), 11),
      );
    const at = roundToFormat(map.format, heartOf(map, id) ?? startOf(map, sides[0]));
    const wall = sides.map((key) => solidTexture(map, key)).find(Boolean);
    add(
      'TEXT',
      `SECTOR_${id}`,
      ...pointGroups(at),
      [40, LABEL_HEIGHT],
      [1, labelOf(map, sector, id, wall)],
    );
  });
  map.each('thing', (thing) =>
    add('POINT', `THING_${Number(thing.type)}`, ...pointGroups(thing), [
      50,
      Number(thing.angle ?? 0),
    ]),
  );
  map.each('vertex', (vertex) => {
    for (const field of Object.values(VERTEX_HEIGHT_FIELDS)) {
      if (typeof vertex[field] === 'number')
        add('POINT', field.toUpperCase(), ...pointGroups(vertex, 10, vertex[field]));
    }
  });
  const table = [...layers].flatMap((name): Group[] => [
    [0, 'LAYER'],
    [2, name],
    [70, 0],
    [62, WHITE],
    [6, 'CONTINUOUS'],
  ]);
  const groups: Group[] = [
    ...section('HEADER', [
      [9, '$ACADVER'],
      [1, 'AC1009'],
    ]),
    ...section('TABLES', [
      [0, 'TABLE'],
      [2, 'LAYER'],
      [70, Math.min(layers.size, 32767)],
      ...table,
      [0, 'ENDTAB'],
    ]),
    ...section('ENTITIES', entities),
    [0, 'EOF'],
  ];
  return encodeText(
    groups.map(([code, value]) => `${String(code).padStart(3)}\n${value}\n`).join(''),
  );
}
