import { InputError } from '../base/errors';

/** Space and comments, in which a DOS end-of-file mark or a stray NUL counts as space. */
const GAP = /[\0- \u00a0\ufeff]+|\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)|;[^\r\n]*/y;
const TOKEN = /"[^"\r\n]*"?|[{},]|(?:[^\0- \u00a0{},;"/]|\/(?![/*]))+/y;

/** Reads the words of a ZDoom-style definition lump, such as TEXTURES or ANIMDEFS. */
export class Scanner {
  /** Where the next token starts, and where the last one that was taken ends. */
  start = 0;
  end = 0;
  private token = '';

  constructor(readonly text: string) {
    this.advance();
  }

  get done(): boolean {
    return this.token === '';
  }

  /** The next token in lower case. A quoted one keeps its quotes, so it is never a keyword. */
  get next(): string {
    return this.token.toLowerCase();
  }

  /** Takes the next token, without its quotes. */
  word(): string {
    if (this.done) this.fail('the text ends too soon');
    const { token } = this;
    this.advance();
    return token.replace(/^"|"$/g, '');
  }

  /** Takes the next token if it is `keyword`, which is given in lower case. */
  skip(keyword: string): boolean {
    if (this.next !== keyword) return false;
    this.advance();
    return true;
  }

  /** Takes a number, and a comma before it. A decimal has a point in every locale. */
  number(): number {
    this.skip(',');
    const value = this.done ? NaN : Number(this.token);
    if (!Number.isFinite(value)) this.fail(`expected a number, but found "${this.token}"`);
    this.advance();
    return value;
  }

  fail(reason: string): never {
    throw new InputError(reason, { line: this.text.slice(0, this.start).split(/\r\n?|\n/).length });
  }

  private advance(): void {
    this.start = this.end = this.start + this.token.length;
    for (GAP.lastIndex = this.start; GAP.test(this.text);) this.start = GAP.lastIndex;
    TOKEN.lastIndex = this.start;
    this.token = TOKEN.exec(this.text)?.[0] ?? '';
  }
}
