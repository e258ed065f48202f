/** The records of each binary format, column by column. */
import { perKind, type Kind } from '../../base/elements';
import { remembered } from '../../base/remembered';
import { DOOM64_COLORS } from '../../games/doom64/fields';
import { HEXEN_ACTIVATION_MASK, HEXEN_ACTIVATIONS } from '../../games/flagBits';
import type { FlagBit, Game } from '../../games/game';
import { recordRules } from '../../games/rules/records';
import { coordinate, fixed, I16, INDEX, name, optional, U16, U32, U8, whole } from './columns';
import type { Column } from './columns';
import { bitField, choice, flags, word } from './flags';
import { numberedTextures } from './textureNumbers';

export interface Layout {
  readonly lump: string;
  readonly bytes: number;
  readonly columns: readonly Column[];
  readonly columnOf: ReadonlyMap<string, Column>;
}

type Columns = Record<Kind, readonly Column[]>;
type Texture = typeof name;

const LUMPS: Readonly<Record<Kind, string>> = {
  vertex: 'VERTEXES',
  linedef: 'LINEDEFS',
  sidedef: 'SIDEDEFS',
  sector: 'SECTORS',
  thing: 'THINGS',
};

/** By the number in three bits of a linedef's flags. The last two are ZDoom's. */
const ACTIVATIONS = [
  ...HEXEN_ACTIVATIONS.map((field) => [field]),
  ['playeruse', 'passuse'],
  ['impact', 'missilecross'],
];

/** The bits above the number in a Doom 64 linedef's special. */
const DOOM64_TRIGGERS: readonly FlagBit[] = [
  { mask: 0x200, field: 'redkey' },
  { mask: 0x400, field: 'bluekey' },
  { mask: 0x800, field: 'yellowkey' },
  { mask: 0x1000, field: 'playercross' },
  { mask: 0x2000, field: 'impact' },
  { mask: 0x4000, field: 'playeruse' },
  { mask: 0x8000, field: 'repeatspecial' },
];
const position = (): Column[] => [coordinate('x'), coordinate('y')];
const ends = (): Column[] => [whole('v1', U16), whole('v2', U16)];
const sides = (): Column[] => [whole('sidefront', INDEX), whole('sideback', INDEX)];
const specialAndTag = (): Column[] => [optional('special', U16), optional('id', U16)];
const specialAndArgs = (): Column[] =>
  ['special', 'arg0', 'arg1', 'arg2', 'arg3', 'arg4'].map((field) => optional(field, U8));

function sidedef(texture: Texture): Column[] {
  return [
    optional('offsetx', I16),
    optional('offsety', I16),
    texture('texturetop', 'wall'),
    texture('texturebottom', 'wall'),
    texture('texturemiddle', 'wall'),
    whole('sector', U16),
  ];
}

function planes(texture: Texture): Column[] {
  return [
    whole('heightfloor', I16),
    whole('heightceiling', I16),
    texture('texturefloor', 'flat'),
    texture('textureceiling', 'flat'),
  ];
}

function doom(game: Game): Columns {
  const thingFlags = flags(game.flagBits.thing);
  const typeAndFlags = recordRules(game).hasPackedThings
    ? [
        word(U16, [bitField('type', 0x0fff, true), bitField('extrainfo', 0xf000)]),
        word(U16, [...thingFlags, bitField('height', 0xfff0)]),
      ]
    : [whole('type', U16), word(U16, thingFlags)];
  return {
    vertex: position(),
    linedef: [...ends(), word(U16, flags(game.flagBits.linedef)), ...specialAndTag(), ...sides()],
    sidedef: sidedef(name),
    sector: [...planes(name), whole('lightlevel', I16), ...specialAndTag()],
    thing: [...position(), whole('angle', I16), ...typeAndFlags],
  };
}

function hexen(game: Game): Columns {
  const lineFlags = word(U16, [
    ...flags(game.flagBits.linedef),
    choice(HEXEN_ACTIVATION_MASK, ACTIVATIONS),
  ]);
  return {
    ...doom(game),
    linedef: [...ends(), lineFlags, ...specialAndArgs(), ...sides()],
    thing: [
      optional('id', U16),
      ...position(),
      optional('height', I16),
      whole('angle', I16),
      whole('type', U16),
      word(U16, flags(game.flagBits.thing)),
      ...specialAndArgs(),
    ],
  };
}

function playStation(game: Game, texture: Texture): Columns {
  return {
    ...doom(game),
    vertex: [fixed('x'), fixed('y')],
    sidedef: sidedef(texture),
    sector: [
      ...planes(texture),
      whole('lightlevel', U8),
      optional('color', U8),
      ...specialAndTag(),
      word(U16, flags(game.flagBits.sector)),
    ],
  };
}

function doom64(game: Game): Columns {
  const texture = numberedTextures('doom64', game.key.textureNumbers);
  return {
    vertex: [fixed('x'), fixed('y')],
    linedef: [
      ...ends(),
      word(U32, flags(game.flagBits.linedef)),
      word(U16, [bitField('special', 0x1ff), ...flags(DOOM64_TRIGGERS)]),
      optional('id', U16),
      ...sides(),
    ],
    sidedef: sidedef(texture),
    sector: [
      ...planes(texture),
      ...DOOM64_COLORS.map((field) => whole(field, U16)),
      ...specialAndTag(),
      word(U16, flags(game.flagBits.sector)),
    ],
    thing: [
      ...position(),
      optional('height', I16),
      whole('angle', I16),
      whole('type', U16),
      word(U16, flags(game.flagBits.thing)),
      optional('id', U16),
    ],
  };
}

function columnsOf(game: Game): Columns {
  switch (game.format) {
    case 'hexen':
      return hexen(game);
    case 'psx':
      return playStation(game, name);
    case 'psx-final':
      return playStation(game, numberedTextures('psx-final', game.key.textureNumbers));
    case 'doom64':
      return doom64(game);
    default:
      return doom(game);
  }
}

const layouts = new WeakMap<Game, Record<Kind, Layout>>();

export function layoutsOf(game: Game): Readonly<Record<Kind, Layout>> {
  return remembered(layouts, game, () => layoutsFrom(columnsOf(game)));
}

function layoutsFrom(all: Columns): Record<Kind, Layout> {
  return perKind((kind) => ({
    lump: LUMPS[kind],
    bytes: all[kind].reduce((total, column) => total + column.bytes, 0),
    columns: all[kind],
    columnOf: new Map(all[kind].flatMap((column) => column.fields.map((field) => [field, column]))),
  }));
}
