/** Turns a Doom Builder game configuration into plain data. */
import { crc32 } from '../../base/crc32';
import { perKind, type Kind, type MapFormat } from '../../base/elements';
import { InputError } from '../../base/errors';
import { encodeText } from '../../base/text';
import type { FieldSpec, GameConfig, SpecialSpec, ThingSpec } from '../game';
import { argumentsIn, blockIn, fieldFrom, isNumbered, numberIn, textIn, titleOf } from './settings';
import {
  ConfigReader,
  type Block,
  type ConfigFile,
  type FindInclude,
  type Setting,
} from './syntax';

const FORMATS = new Map<string, MapFormat>([
  ['doommapsetio', 'doom'],
  ['hexenmapsetio', 'hexen'],
  ['universalmapsetio', 'udmf'],
  ['doom64mapsetio', 'doom64'],
]);

/** Tried on the configuration's title and engine, in this order. */
const ENGINES: readonly (readonly [RegExp, string])[] = [
  [/ring ?racers/i, 'ringracers'],
  [/srb2|sonic robo blast/i, 'srb2'],
  [/dsda/i, 'dsda'],
  [/eternity/i, 'eternity'],
  [/zdoom|zandronum/i, 'zdoom'],
  [/mbf21/i, 'mbf21'],
  [/boom/i, 'boom'],
];

/** The numbered entries under categories of any depth, each with what its categories pass down. */
function numberedEntries(
  block: Block,
  inherited: Block = new Map(),
  category = 'Other',
): { number: number; entry: Block; category: string }[] {
  const passed = new Map([
    ...inherited,
    ...[...block].filter(([key, value]) => !(value instanceof Map) && !isNumbered(key)),
  ]);
  passed.delete('title');
  return [...block].flatMap(([key, value]) => {
    // `6 = null;` takes back an entry that an include brought.
    if (value === null) return [];
    if (isNumbered(key)) {
      const own = value instanceof Map ? value : new Map<string, Setting>([['title', value]]);
      return [{ number: Number(key), entry: new Map([...passed, ...own]), category }];
    }
    return value instanceof Map ? numberedEntries(value, passed, titleOf(value, key)) : [];
  });
}

function thingsIn(root: Block, enums: Block): ThingSpec[] {
  return numberedEntries(blockIn(root, 'thingtypes')).map(({ number, entry, category }) => ({
    type: number,
    title: titleOf(entry, `Thing ${number}`),
    category,
    radius: numberIn(entry, 'width') ?? 10,
    height: numberIn(entry, 'height') ?? 20,
    // Names such as "internal:camera" are of the editor's own icons.
    sprite: /^(\w{4}[A-Z[\\\]])\d/i.exec(textIn(entry, 'sprite') ?? '')?.[1].toUpperCase(),
    className: textIn(entry, 'class'),
    hangs: Boolean(numberIn(entry, 'hangs')),
    solid: Boolean(numberIn(entry, 'blocking')),
    faces: Boolean(numberIn(entry, 'arrow')),
    args: argumentsIn(entry, enums),
  }));
}

function specialsIn(block: Block, enums: Block): SpecialSpec[] {
  return numberedEntries(block)
    .filter(({ number }) => number !== 0)
    .map(({ number, entry, category }) => {
      // A prefix is a trigger such as "W1", or else only repeats the number.
      const prefix = /^[A-Z][1R]$/.exec(textIn(entry, 'prefix') ?? '')?.[0];
      const title = [prefix, titleOf(entry, `Special ${number}`)].filter(Boolean).join(' ');
      return { special: number, title, category, args: argumentsIn(entry, enums) };
    });
}

/** A binary format's flags are keyed by their masks, and UDMF's by their names. */
function fieldsIn(root: Block, kind: Kind, enums: Block): FieldSpec[] {
  const flags = (key: string, group: string): FieldSpec[] =>
    [...blockIn(root, key)].map(([name, entry]) => ({
      name,
      title: titleOf(entry, name),
      type: 'boolean',
      default: false,
      group,
    }));
  const activations = kind === 'linedef' ? flags('linedefactivations', 'Activation') : [];
  const universal = [...blockIn(blockIn(root, 'universalfields'), kind)].flatMap(([name, entry]) =>
    entry instanceof Map
      ? [{ ...fieldFrom(name, entry, enums), group: 'From the configuration' }]
      : [],
  );
  const all = [
    ...universal,
    ...flags(`${kind}flags`, 'Flags'),
    ...activations.filter(({ name }) => !isNumbered(name)),
  ];
  return all.map((spec) => ({ ...spec, name: spec.name.toLowerCase() }));
}

export function readGameConfig(file: ConfigFile, findInclude: FindInclude): GameConfig {
  const reader = new ConfigReader(findInclude);
  const root = reader.read(file);
  const title = textIn(root, 'game');
  if (title === undefined) {
    throw new InputError('it names no game, so it is not a Doom Builder game configuration', {
      file: file.path,
    });
  }
  const enums = blockIn(root, 'enums');
  const engine = `${title} ${textIn(root, 'engine') ?? ''}`;
  const contents = {
    title,
    gameId: ENGINES.find(([pattern]) => pattern.test(engine))?.[1],
    format: FORMATS.get(textIn(root, 'formatinterface')?.toLowerCase() ?? ''),
    things: thingsIn(root, enums),
    lineSpecials: specialsIn(blockIn(root, 'linedeftypes'), enums),
    sectorSpecials: specialsIn(blockIn(root, 'sectortypes'), enums),
    fields: perKind((kind) => fieldsIn(root, kind, enums)),
    stockTextures: {
      wall: textIn(root, 'defaultwalltexture'),
      floor: textIn(root, 'defaultfloortexture'),
      ceiling: textIn(root, 'defaultceilingtexture'),
    },
    missingIncludes: [...reader.missing],
  };
  // The round trip drops what is undefined, so that the result is JSON and can be remembered.
  const json = JSON.stringify(contents);
  return { ...JSON.parse(json), checksum: crc32(encodeText(json)) };
}
