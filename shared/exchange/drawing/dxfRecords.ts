import { DRAWING_LIMITS, matchesMoreThan } from '../../base/limits';
import { decodeLatin1, decodeWithCodePage } from '../../base/text';
import type { Point } from '../../base/elements';
import { InputError } from '../../base/errors';
import { tooManySegments } from './drawing';

const COMMENT = 999;
const ENTITY = /\n *0\r?\n(?!VERTEX|SEQEND)[A-Z]/g;
const HEADER_BYTES = 16384;
const EAST_ASIAN_CODE_PAGES = new Map([
  ['932', 'shift_jis'],
  ['936', 'gbk'],
  ['949', 'euc-kr'],
  ['950', 'big5'],
]);

interface Group {
  readonly code: number;
  readonly value: string;
  /** Of the value. */
  readonly line: number;
}

/** An entity, table entry or section heading: a group with code 0, and those that follow it. */
export class DxfRecord {
  readonly groups: Group[] = [];
  /** A POLYLINE's vertices, or a BLOCK's entities. */
  readonly children: DxfRecord[] = [];

  constructor(
    readonly type: string,
    readonly line: number,
  ) {}

  /** A name, with the escapes that DXF uses for characters outside its code page undone. */
  text(code: number): string | undefined {
    return this.group(code)?.value.replace(/\\U\+([0-9a-f]{4})/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
  }

  number(code: number, otherwise = 0): number {
    const group = this.group(code);
    return group ? numberIn(group) : otherwise;
  }

  numbers(code: number): number[] {
    return this.groups.filter((group) => group.code === code).map(numberIn);
  }

  point(xCode: number): Point {
    return { x: this.number(xCode), y: this.number(xCode + 10) };
  }

  points(xCode: number): Point[] {
    const ys = this.numbers(xCode + 10);
    return this.numbers(xCode).map((x, i) => ({ x, y: ys[i] ?? 0 }));
  }

  private group(code: number): Group | undefined {
    return this.groups.find((group) => group.code === code);
  }
}

/** Some exporters follow their locale and write a decimal comma; DXF has no other use for one. */
export function numberIn({ code, value, line }: Group): number {
  const number = Number(value.replace(',', '.'));
  if (value !== '' && Number.isFinite(number)) return number;
  throw new InputError(`group ${code} should be a number, not "${value.slice(0, 40)}"`, { line });
}

/** Files from 2007 on are UTF-8, whatever code page their header names. */
function decodeDxf(bytes: Uint8Array): string {
  const header = decodeLatin1(bytes.subarray(0, HEADER_BYTES));
  const page = /\$DWGCODEPAGE\s+3\s+ANSI_(874|93[26]|949|950|125[0-8])\b/i.exec(header)?.[1];
  return decodeWithCodePage(bytes, page && (EAST_ASIAN_CODE_PAGES.get(page) ?? `windows-${page}`));
}

function readRecords(text: string): DxfRecord[] {
  const lines = text.split(/\r*\n|\r/);
  const records: DxfRecord[] = [];
  for (let at = 0; at < lines.length - 1; at++) {
    const codeText = lines[at].trim();
    if (codeText === '') continue;
    const code = Number(codeText);
    if (!Number.isInteger(code)) {
      const found = `"${codeText.slice(0, 40)}" stands where a DXF group code should be`;
      throw new InputError(found, { line: at + 1 });
    }
    const value = lines[++at].trim();
    if (code === 0 && value.toUpperCase().startsWith('EOF')) break;
    if (code === 0) records.push(new DxfRecord(value.toUpperCase(), at + 1));
    else if (code !== COMMENT) records.at(-1)?.groups.push({ code, value, line: at + 1 });
  }
  return records;
}

function expectFewEntities(text: string): void {
  const start = text.search(/^ *ENTITIES *$/m);
  const entities = text.slice(start, text.indexOf('ENDSEC', start));
  if (matchesMoreThan(DRAWING_LIMITS.segments, ENTITY, entities)) throw tooManySegments();
}

/** Each section by name, with its records as children, nested into blocks and polylines. */
export function readSections(bytes: Uint8Array): Map<string, DxfRecord> {
  const text = decodeDxf(bytes);
  expectFewEntities(text);
  const sections = new Map<string, DxfRecord>();
  let section: DxfRecord | undefined;
  let block: DxfRecord | undefined;
  for (const record of readRecords(text)) {
    const siblings = (block ?? section)?.children;
    if (record.type === 'SECTION') {
      section = record;
      sections.set(record.text(2)?.toUpperCase() ?? '', record);
    } else if (record.type === 'ENDSEC') {
      section = block = undefined;
    } else if (record.type === 'BLOCK') {
      section?.children.push(record);
      block = record;
    } else if (record.type === 'ENDBLK') {
      block = undefined;
    } else if (record.type === 'VERTEX') {
      siblings?.at(-1)?.children.push(record);
    } else if (record.type !== 'SEQEND') {
      siblings?.push(record);
    }
  }
  if (section) {
    const name = section.text(2) ?? 'last';
    throw new InputError(`the file is cut short in its ${name} section`, { line: section.line });
  }
  return sections;
}
