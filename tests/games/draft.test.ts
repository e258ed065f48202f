import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { KINDS, type Kind } from '@shared/base/elements';
import { FIELD_TYPES } from '@shared/games/game';
import { gameFor } from '@shared/games/games';
import { baseTypeOf } from '@shared/games/tables/fieldTable';
import { describeWith, reference } from '../support/outside';

const DRAFT = reference('reference/sources/srb2-udmf-draft.txt');
const { fields } = gameFor({ id: 'srb2-draft', format: 'udmf' });

/** `param0str–param1str` and `skill6–16` each stand for several names. */
function namesIn(cell: string) {
  const [, stem, first, suffix, last] = /^(\D+)(\d+)(\D*)–\D*(\d+)/.exec(cell) ?? [];
  if (!stem) return [cell];
  return Array.from({ length: +last - +first + 1 }, (_, n) => `${stem}${+first + n}${suffix}`);
}

function readDraft() {
  const [tables, types] = readFileSync(DRAFT.path, 'utf8').split('GZDoom Builder field types');
  let kind: Kind = 'linedef';
  const rows = tables.split(/\r?\n/).flatMap((line) => {
    kind = KINDS.find((each) => each === line.trim().toLowerCase()) ?? kind;
    const [names, type, description, fallback, verdict] = line.split('\t');
    if (fallback === undefined || names === 'Name') return [];
    return namesIn(names).map((name) => ({
      kind,
      name,
      type: type.toLowerCase(),
      description,
      fallback,
      verdict,
    }));
  });
  const damageTypes = [...tables.matchAll(/^• "(\w+)"/gm)].map((match) => match[1]);
  const typeRows = [...types.matchAll(/^(\d+)\t(\w+).*?(?:\t(\w+))?\s*$/gm)];
  return {
    rows,
    damageTypes,
    baseTypes: typeRows.map(([, , name, base]) => (base ?? name).toLowerCase()),
  };
}

function defaultOf(text: string, type: string) {
  if (text.startsWith('none')) return undefined;
  if (type === 'boolean') return /^true/i.test(text);
  // Where the draft says to use the flat's own value, the field holds nothing.
  if (text === 'empty' || text.startsWith('use ')) return type === 'string' ? '' : 0;
  return type === 'string' ? text : Number(text.split(' ')[0]);
}

it('keeps the draft and the shipped game apart', () => {
  const shipped = gameFor({ id: 'srb2', format: 'udmf' }).fields;
  expect([fields, shipped].map(({ sector }) => sector.get('lightlevel')?.default)).toEqual([
    160, 255,
  ]);
  expect([fields, shipped].map(({ linedef }) => linedef.has('midtex3d'))).toEqual([true, false]);
  expect([fields, shipped].map(({ thing }) => thing.has('arg9'))).toEqual([false, true]);
});

describeWith([DRAFT], 'srb2-draft against the draft', () => {
  it('has exactly its fields', () => {
    const { rows } = readDraft();
    expect(rows.length).toBeGreaterThan(280);
    const defined = KINDS.flatMap((kind) =>
      [...fields[kind].keys()].map((name) => `${kind} ${name}`),
    );
    expect(defined.sort()).toEqual(rows.map(({ kind, name }) => `${kind} ${name}`).sort());
  });

  it('has their types and defaults, and sets aside those that the draft declines', () => {
    for (const { kind, name, type, fallback, verdict } of readDraft().rows) {
      const spec = fields[kind].get(name)!;
      // The draft calls a sidedef's sector index a string, which no reader or writer does.
      const meant = kind === 'sidedef' && name === 'sector' ? 'integer' : type;
      expect([name, baseTypeOf(spec.type), spec.default]).toEqual([
        name,
        meant,
        defaultOf(fallback, meant),
      ]);
      expect([name, spec.group === 'Not used by SRB2']).toEqual([name, verdict?.trim() === 'No']);
    }
  });

  it('has its enumerations and damage types', () => {
    const { rows, damageTypes } = readDraft();
    const listed = rows.filter(({ description }) => description.includes('0 = '));
    expect(listed).toHaveLength(5);
    for (const { kind, name, description } of listed) {
      const values = [...description.matchAll(/(\d) = /g)].map((match) => Number(match[1]));
      expect(fields[kind].get(name)?.choices?.map(({ value }) => value)).toEqual(values);
    }
    expect(damageTypes).toHaveLength(10);
    expect(fields.sector.get('damagetype')?.choices?.map(({ value }) => value)).toEqual(
      damageTypes,
    );
  });

  it('has its 27 field types, each held as the draft says', () => {
    expect(FIELD_TYPES.map(baseTypeOf)).toEqual(readDraft().baseTypes);
  });
});
