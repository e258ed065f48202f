/** Changes to a text that leave all the rest of it as it is. */
import { joinBytes } from '../../base/bytes';
import { decodeLatin1, encodeText } from '../../base/text';
import { BYTE, isLineBreak } from './scanner';

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const isBlank = (byte: number): boolean => byte === BYTE.space || byte === BYTE.tab;

export class Splices {
  /** The line ending that the text already uses. */
  readonly newline: string;
  private readonly all: Splice[] = [];

  constructor(private readonly text: Uint8Array) {
    const first = text.findIndex(isLineBreak);
    this.newline = first < 0 ? '\n' : decodeLatin1(text.subarray(first, this.pastBreak(first)));
  }

  replace(start: number, end: number, text: string): void {
    this.all.push({ start, end, text });
  }

  /** Removes a stretch, and its lines too if nothing else is on them. */
  remove(start: number, end: number, withBlankLine = false): void {
    const [from, to] = [this.beforeBlanks(start), this.pastBlanks(end)];
    if (!this.startsLine(from) || !isLineBreak(this.text[to])) return this.replace(start, end, '');
    const next = this.pastBreak(to);
    this.replace(from, withBlankLine ? this.pastBreak(next) : next, '');
  }

  /** Adds a field to the block whose brace is at `close`, laid out like the field at `model`. */
  addField(close: number, model: number, field: string): void {
    const lineStart = this.beforeBlanks(close);
    if (!this.startsLine(lineStart)) {
      return this.replace(close, close, lineStart < close ? `${field} ` : field);
    }
    const indent = decodeLatin1(this.text.subarray(this.beforeBlanks(model), model));
    this.replace(lineStart, lineStart, `${indent}${field}${this.newline}`);
  }

  /** Adds lines after the token that ends at `end`, and after any comment that trails it. */
  addLines(end: number, lines: string): void {
    let at = this.pastBlanks(end);
    if (decodeLatin1(this.text.subarray(at, at + 2)) === '//') {
      while (at < this.text.length && !isLineBreak(this.text[at])) at++;
    }
    if (isLineBreak(this.text[at])) at = this.pastBreak(at);
    const isOnNewLine = this.startsLine(at);
    this.replace(at, at, `${isOnNewLine ? '' : this.newline}${lines}${this.newline}`);
  }

  apply(encoding: 'utf-8' | 'latin1'): Uint8Array {
    const parts: Uint8Array[] = [];
    let at = 0;
    for (const { start, end, text } of this.all.sort((a, b) => a.start - b.start)) {
      parts.push(this.text.subarray(at, Math.max(at, start)), encodeText(text, encoding));
      at = Math.max(at, end);
    }
    parts.push(this.text.subarray(at));
    return joinBytes(parts);
  }

  get isAscii(): boolean {
    return this.all.every(({ text }) => !/[\u0080-\uffff]/.test(text));
  }

  private startsLine(at: number): boolean {
    return at === 0 || isLineBreak(this.text[at - 1]);
  }

  private beforeBlanks(end: number): number {
    let at = end;
    while (isBlank(this.text[at - 1])) at--;
    return at;
  }

  private pastBlanks(start: number): number {
    let at = start;
    while (isBlank(this.text[at])) at++;
    return at;
  }

  private pastBreak(at: number): number {
    const isPair = this.text[at] === BYTE.carriageReturn && this.text[at + 1] === BYTE.lineFeed;
    return at + (isPair ? 2 : Number(isLineBreak(this.text[at])));
  }
}
