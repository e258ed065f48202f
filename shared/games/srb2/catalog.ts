import type { FieldSpec, SpecialSpec, Table, ThingSpec } from '../game';
import type { Catalog } from '../profile';
import { parseArgument } from '../tables/argumentTable';
import {
  describeParts,
  listPart,
  parseLineSpecials,
  parseSectorSpecials,
  specialTable,
} from '../tables/specialTable';
import { parseThings, thingTable } from '../tables/thingTable';
import { SRB2_LINE_ARGUMENTS, SRB2_THING_ARGUMENTS } from './arguments';
import { SRB2_BINARY_LINES, SRB2_BINARY_SECTORS } from './binaryLines';
import { SRB2_LINES } from './lines';
import { SRB2_BINARY_THINGS, SRB2_THINGS } from './things';

const PLAYERS = 32;
const UDMF_ONLY_LINES = [6, 70, 71, 72, 73, 74, 75, 465, 466, 468, 469];
const BLENDS = [
  { full: 910, verb: 'adds' },
  { full: 920, verb: 'subtracts' },
  { full: 930, verb: 'subtracts in reverse' },
];

export function startRows(players: number): string {
  const row = (n: number): string =>
    `${n} | Player ${n} start | PLAYA | 16 48 | player=${n} | start`;
  return ['# Starts', ...Array.from({ length: players }, (_, n) => row(n + 1))].join('\n');
}

/** `stems` name the fields that hold a thing's arguments. */
export function srb2Things(table: string, stems?: readonly [string, string]): ThingSpec[] {
  return parseThings(table, { shared: SRB2_THING_ARGUMENTS, stems });
}

export function srb2Lines(table: string): SpecialSpec[] {
  return parseLineSpecials(table, { shared: SRB2_LINE_ARGUMENTS });
}

/** Each kind of blending has ten steps of opacity, and plain translucency the nine below full. */
function blendingRows(): string {
  const steps = (first: number, top: number, verb: string): string[] =>
    Array.from(
      { length: top },
      (_, n) => `${first + n} | Middle texture ${verb}, ${(top - n) * 10}%`,
    );
  const blended = BLENDS.flatMap(({ full, verb }) => steps(full, 10, verb));
  return ['', ...steps(900, 9, 'is translucent'), ...blended].join('\n');
}

/** A binary line's one tag serves whatever the first argument would, and FOFs cannot do without. */
function binaryTag({ category }: SpecialSpec): FieldSpec {
  return parseArgument('id', category === 'FOFs' ? 'Sector tag: sector-tag!' : 'Tag: sector-tag');
}

function binaryLines(): Table<SpecialSpec> {
  const kept = srb2Lines(SRB2_LINES).filter(({ special }) => !UDMF_ONLY_LINES.includes(special));
  const all = [...kept, ...srb2Lines(SRB2_BINARY_LINES + blendingRows())];
  return specialTable(
    all.map((spec) => ({ ...spec, args: [binaryTag(spec)] })).sort((a, b) => a.special - b.special),
  );
}

function binarySectors(): Table<SpecialSpec> {
  const listed = parseSectorSpecials(SRB2_BINARY_SECTORS);
  const categories = [...new Set(listed.map((spec) => spec.category))];
  const parts = categories.map((title, digit) =>
    listPart(
      title,
      0xf << (digit * 4),
      listed.filter((spec) => spec.category === title),
    ),
  );
  const family = { title: 'Combined', first: 0, parts };
  return specialTable(listed, [family], (special) => {
    const title = describeParts(family, special)?.join(' + ');
    const effect = listed.find((spec) => spec.special === (special & 0xf000))?.effect;
    return title ? { special, title, category: 'Combined', effect } : undefined;
  });
}

export const SRB2_CATALOG: Catalog = {
  things: () => thingTable(srb2Things(startRows(PLAYERS) + SRB2_THINGS)),
  lineSpecials: () => specialTable(srb2Lines(SRB2_LINES)),
  sectorSpecials: () => specialTable([]),
};

export const SRB2_BINARY_CATALOG: Catalog = {
  things() {
    const things = srb2Things(startRows(PLAYERS) + SRB2_THINGS + SRB2_BINARY_THINGS);
    return thingTable(things.map(({ args, ...thing }) => thing));
  },
  lineSpecials: binaryLines,
  sectorSpecials: binarySectors,
};

/** The draft names no things or specials, so it has the shipped ones, as far as its fields reach. */
export const SRB2_DRAFT_CATALOG: Catalog = {
  things: (game) =>
    thingTable(SRB2_CATALOG.things(game).all.map((thing) => inDraft(thing, 'param'))),
  lineSpecials: () => specialTable(srb2Lines(SRB2_LINES).map((spec) => inDraft(spec, 'arg'))),
  sectorSpecials: binarySectors,
};

const DRAFT_ARGUMENTS = 6;

function inDraft<Spec extends ThingSpec | SpecialSpec>(spec: Spec, stem: string): Spec {
  const args = spec.args?.flatMap((argument) => {
    const index = Number(argument.name.at(-1));
    const name = argument.name.startsWith('string') ? `${stem}${index}str` : `${stem}${index}`;
    return index < DRAFT_ARGUMENTS ? [{ ...argument, name }] : [];
  });
  return { ...spec, args };
}
