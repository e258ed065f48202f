/** Doom Builder's configuration syntax: `key = value;`, `key { ... }` and `include("file", "path");`. */
import { InputError, locating } from '../../base/errors';
import { CONFIG_LIMITS, expectWithin } from '../../base/limits';
import { decodeText } from '../../base/text';

export type Setting = string | number | boolean | null | Block;
export type Block = Map<string, Setting>;

export interface ConfigFile {
  /** Tells files apart, and names this one in messages. */
  readonly path: string;
  readonly data: Uint8Array;
}

/** Finds the file that another includes. `name` has forward slashes. */
export type FindInclude = (name: string, from: ConfigFile) => ConfigFile | undefined;

const GAP = /[\s\0]+|\/\/[^\r\n]*/y;
const WORD = /[{}=;(),]|(?:[^\s\0{}=;(),"/]|\/(?![/*])){1,1000}/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };
const KEYWORDS = new Map<string, Setting>([
  ['true', true],
  ['false', false],
  ['null', null],
]);

class Tokens {
  private at = 0;

  constructor(private readonly text: string) {}

  /** A string keeps its opening quote, which tells it from a word. Empty at the end. */
  next(): string {
    this.skipGaps();
    if (this.text[this.at] === '"') return this.quoted();
    return this.match(WORD) ?? '';
  }

  expect(token: string): void {
    const found = this.next();
    if (found !== token) throw this.fault(`expected "${token}"`, found);
  }

  fault(reason: string, found?: string): InputError {
    const line = this.text.slice(0, this.at).split(/\r\n?|\n/).length;
    const instead = found ? `found ${found.slice(0, 24)}` : 'the file ends';
    return new InputError(found === undefined ? reason : `${reason}, but ${instead}`, { line });
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private skipGaps(): void {
    for (;;) {
      if (this.match(GAP)) continue;
      if (!this.text.startsWith('/*', this.at)) return;
      const end = this.text.indexOf('*/', this.at + 2);
      if (end < 0) throw this.fault('a comment is never closed');
      this.at = end + 2;
    }
  }

  private quoted(): string {
    let end = this.at + 1;
    while (end < this.text.length && this.text[end] !== '"') end += this.text[end] === '\\' ? 2 : 1;
    if (end >= this.text.length) throw this.fault('a string is never closed');
    const raw = this.text.slice(this.at, end);
    this.at = end + 1;
    return raw.replace(/\\(.)/gs, (_, letter: string) => ESCAPES[letter] ?? letter);
  }
}

function valueOf(token: string, tokens: Tokens): Setting {
  if (token.startsWith('"')) return token.slice(1);
  const keyword = KEYWORDS.get(token.toLowerCase());
  if (keyword !== undefined) return keyword;
  const number = Number(/^0x/i.test(token) ? token : token.replace(/f$/i, '') || NaN);
  if (Number.isFinite(number)) return number;
  throw tokens.fault('expected a number, a string, true, false or null', token);
}

/** Reads a file with all that it includes. Blocks of one name are merged. */
export class ConfigReader {
  /** Includes that were not found. Most configurations lean on files that come with their editor. */
  readonly missing = new Set<string>();
  private readonly parsed = new Map<string, Block>();
  private readonly reading = new Set<string>();
  private settings = 0;

  constructor(private readonly findInclude: FindInclude) {}

  read(file: ConfigFile): Block {
    const known = this.parsed.get(file.path);
    if (known) return known;
    return locating({ file: file.path }, () => {
      if (this.reading.has(file.path)) throw new InputError('it includes itself');
      expectWithin(this.reading.add(file.path).size, CONFIG_LIMITS.nesting, 'nested includes');
      expectWithin(this.parsed.size, CONFIG_LIMITS.files, 'included files');
      expectWithin(file.data.length, CONFIG_LIMITS.bytes, 'bytes');
      const block = this.readBlock(new Tokens(decodeText(file.data).text), file, 0);
      this.reading.delete(file.path);
      this.parsed.set(file.path, block);
      return block;
    });
  }

  private readBlock(tokens: Tokens, file: ConfigFile, depth: number): Block {
    expectWithin(depth, CONFIG_LIMITS.nesting, 'nested blocks');
    const block: Block = new Map();
    const closer = depth === 0 ? '' : '}';
    for (let key = tokens.next(); key !== closer; key = tokens.next()) {
      if (key === ';') continue;
      if (!/^[^{}=(),"]/.test(key))
        throw tokens.fault(`expected a name${closer && ' or "}"'}`, key);
      const sign = tokens.next();
      if (sign === '(' && key.toLowerCase() === 'include') this.include(block, tokens, file);
      else if (sign === '{') this.put(block, key, this.readBlock(tokens, file, depth + 1), depth);
      else if (sign === ';') this.put(block, key, null, depth);
      else if (sign === '=') {
        this.put(block, key, valueOf(tokens.next(), tokens), depth);
        tokens.expect(';');
      } else throw tokens.fault(`expected "=" or "{" after ${key.slice(0, 24)}`, sign);
    }
    return block;
  }

  private include(into: Block, tokens: Tokens, from: ConfigFile): void {
    const texts: string[] = [];
    for (let token = tokens.next(); token !== ')'; token = tokens.next()) {
      if (token.startsWith('"')) texts.push(token.slice(1));
      else if (token !== ',') throw tokens.fault('expected a string or ")"', token);
    }
    const [name = '', path = ''] = texts;
    const file = this.findInclude(name.replaceAll('\\', '/'), from);
    let part: Setting | undefined = file && this.read(file);
    for (const key of path.split('.').filter(Boolean)) {
      part = part instanceof Map ? part.get(key) : undefined;
    }
    if (part instanceof Map) for (const [key, value] of part) this.put(into, key, value, 0);
    else this.missing.add(file ? `${path} in ${name}` : name);
  }

  /** Blocks are copied, since a later setting must not reach into the file that they came from. */
  private put(into: Block, key: string, value: Setting, depth: number): void {
    expectWithin(++this.settings, CONFIG_LIMITS.settings, 'settings');
    expectWithin(depth, CONFIG_LIMITS.nesting, 'nested blocks');
    if (!(value instanceof Map)) return void into.set(key, value);
    const old = into.get(key);
    const merged: Block = old instanceof Map ? old : new Map();
    into.set(key, merged);
    for (const [name, inner] of value) this.put(merged, name, inner, depth + 1);
  }
}
