/** Saves a TEXTMAP by changing the text that was read, a value at a time. */
import { hasSignature, NO_BYTES } from '../../base/bytes';
import { KINDS, type Fields, type Kind } from '../../base/elements';
import { InputError } from '../../base/errors';
import { decodeText } from '../../base/text';
import type { Game } from '../../games/game';
import { recordRules } from '../../games/rules/records';
import type { MapDocument } from '../../map/document';
import type { MapContents } from '../../map/store';
import type { Numbered, Numbering } from '../numbering';
import { Refusals } from '../refusals';
import type { Outline } from './read';
import { BYTE, Scanner } from './scanner';
import { blockSpeller, spellValue, textMisfit } from './spelling';
import { Splices } from './splices';

/** The order in which editors write the kinds. */
const BLOCK_ORDER: readonly Kind[] = ['thing', 'vertex', 'linedef', 'sidedef', 'sector'];

const NOTHING: { contents: MapContents; outline: Outline } = {
  contents: { vertex: [], linedef: [], sidedef: [], sector: [], thing: [], globals: {} },
  outline: {
    text: NO_BYTES,
    blocks: { vertex: [], linedef: [], sidedef: [], sector: [], thing: [] },
    globals: [],
    hasUnknownBlocks: false,
  },
};

/** Where one `key = value;` lies. */
interface Assignment {
  readonly field: string;
  readonly start: number;
  readonly valueStart: number;
  readonly valueEnd: number;
  readonly end: number;
}

/** `outline` is that of the text from which the map was read, if it was read from any. */
export function writeTextmap(
  map: MapDocument,
  numbering: Numbering,
  outline: Outline | undefined,
): Uint8Array {
  const old = outline ? { contents: map.origin.contents, outline } : NOTHING;
  refuseMisfits(map, numbering, old.contents);
  const writer = new Writer(map.game, old.outline);
  writer.writeGlobals(old.contents.globals, map.globals);
  for (const kind of BLOCK_ORDER) writer.writeBlocks(kind, old.contents[kind], numbering[kind]);
  return writer.finish();
}

function changedFields(before: Fields, after: Fields): string[] {
  return Object.keys({ ...after, ...before }).filter((field) => before[field] !== after[field]);
}

function refuseMisfits(map: MapDocument, numbering: Numbering, old: MapContents): void {
  for (const field of changedFields(old.globals, map.globals)) {
    const misfit = textMisfit(map.game, undefined, field, map.globals[field] ?? false);
    if (misfit) throw new InputError(`the top-level ${field} ${misfit.cause}; ${misfit.wayOut}`);
  }
  const refusals = new Refusals(map);
  for (const kind of KINDS) {
    const { records, ids } = numbering[kind];
    records.forEach((record, index) => {
      const before: Fields | undefined = old[kind][ids[index]];
      if (record === before) return;
      for (const field in record) {
        const value = record[field];
        if (value === undefined || value === before?.[field]) continue;
        const misfit = textMisfit(map.game, kind, field, value);
        if (misfit) refusals.add({ kind, id: ids[index] }, field, value, misfit);
      }
    });
  }
  refusals.throwIfAny();
}

class Writer {
  private readonly scanner: Scanner;
  private readonly splices: Splices;
  /** Where the first token is, or would be. */
  private readonly top: number;
  private endOfGlobals = 0;

  constructor(
    private readonly game: Game,
    private readonly outline: Outline,
  ) {
    this.scanner = new Scanner(outline.text, recordRules(game));
    this.top = this.scanner.at;
    this.splices = new Splices(outline.text);
  }

  writeGlobals(before: Fields, after: Fields): void {
    const assignments = this.outline.globals.map((start) => this.assignmentAt(start));
    const added = this.change(undefined, assignments, before, after);
    const { newline } = this.splices;
    // SRB2 refuses a map whose first word is not "namespace".
    const namespace = added.find((line) => line.startsWith('namespace '));
    if (namespace) this.splices.replace(this.top, this.top, namespace + newline);
    this.endOfGlobals = assignments.at(-1)?.end ?? this.top;
    for (const line of added)
      if (line !== namespace) this.splices.addLines(this.endOfGlobals, line);
  }

  writeBlocks(kind: Kind, before: readonly Fields[], { records, ids }: Numbered): void {
    const spans = this.outline.blocks[kind];
    let index = 0;
    before.forEach((old, id) => {
      if (ids[index] !== id) return this.splices.remove(spans[2 * id], spans[2 * id + 1], true);
      const record = records[index++];
      if (record !== old) this.changeBlock(kind, spans[2 * id], old, record);
    });
    if (index === records.length) return;
    const { newline } = this.splices;
    const spell = blockSpeller(this.game, kind, newline);
    const blocks = records.slice(index).map((record) => newline + spell(record));
    this.splices.addLines(spans.at(-1) ?? this.endOfAll(), blocks.join(newline));
  }

  finish(): Uint8Array {
    const { text } = this.outline;
    const isLatin1 =
      !this.splices.isAscii &&
      !hasSignature(text, '\xef\xbb\xbf') &&
      decodeText(text).encoding === 'latin1';
    return this.splices.apply(isLatin1 ? 'latin1' : 'utf-8');
  }

  private endOfAll(): number {
    const ends = KINDS.map((kind) => this.outline.blocks[kind].at(-1) ?? 0);
    return Math.max(this.endOfGlobals, ...ends);
  }

  private changeBlock(kind: Kind, start: number, before: Fields, after: Fields): void {
    const { scanner } = this;
    scanner.at = start;
    scanner.key();
    scanner.take(BYTE.open);
    const assignments: Assignment[] = [];
    while (scanner.peek() !== BYTE.close) {
      if (!scanner.take(BYTE.semicolon)) assignments.push(this.assignmentAt(scanner.at));
    }
    const close = scanner.at;
    for (const line of this.change(kind, assignments, before, after)) {
      this.splices.addField(close, assignments.at(-1)?.start ?? close, line);
    }
  }

  /** Changes and removes the fields that the text has, and returns those that it must be given. */
  private change(
    kind: Kind | undefined,
    assignments: readonly Assignment[],
    before: Fields,
    after: Fields,
  ): string[] {
    const added: string[] = [];
    for (const field of changedFields(before, after)) {
      const value = spellValue(this.game, kind, field, after[field]);
      const found = assignments.filter((assignment) => assignment.field === field);
      // Of a field that is given twice, engines take the last.
      const last = found.at(-1);
      if (value === undefined) for (const { start, end } of found) this.splices.remove(start, end);
      else if (last) this.splices.replace(last.valueStart, last.valueEnd, value);
      else added.push(`${field} = ${value};`);
    }
    return added;
  }

  private assignmentAt(start: number): Assignment {
    const { scanner } = this;
    scanner.at = start;
    const field = scanner.key().name;
    scanner.take(BYTE.equals);
    scanner.peek();
    const valueStart = scanner.at;
    scanner.value();
    const valueEnd = scanner.at;
    scanner.take(BYTE.semicolon);
    return { field, start, valueStart, valueEnd, end: scanner.at };
  }
}
