/** The TEXTURES lump of GZDoom and SRB2. */
import { InputError } from '../../base/errors';
import { Scanner } from '../scanner';
import { TEXTURE_KINDS, type TextureDefinition, type TexturePatch } from './definition';

type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

export interface TextureEntry {
  readonly texture: TextureDefinition;
  /** Its place in the text. */
  readonly start: number;
  readonly end: number;
}

export interface TexturesText {
  readonly entries: readonly TextureEntry[];
  readonly includes: readonly string[];
  /** Why reading stopped early. The entries before that place are good. */
  readonly fault?: InputError;
}

/** A property that we only carry: its keyword and its values, which commas join. */
function carry(scanner: Scanner, hasValues: boolean): string {
  const { start } = scanner;
  scanner.word();
  if (hasValues) {
    do scanner.word();
    while (scanner.skip(','));
  }
  return scanner.text.slice(start, scanner.end);
}

function readPatch(scanner: Scanner): TexturePatch {
  const keyword = (['Graphic', 'Sprite'] as const).find(
    (word) => word.toLowerCase() === scanner.next,
  );
  scanner.word();
  const patch: Draft<TexturePatch> = {
    name: scanner.word(),
    x: scanner.number(),
    y: scanner.number(),
  };
  if (keyword) patch.keyword = keyword;
  if (!scanner.skip('{')) return patch;
  const carried: string[] = [];
  while (!scanner.skip('}')) {
    if (scanner.skip('flipx')) patch.flipX = true;
    else if (scanner.skip('flipy')) patch.flipY = true;
    else if (scanner.skip('useoffsets')) patch.useOffsets = true;
    else if (scanner.skip('rotate')) patch.rotateDegrees = scanner.number();
    else if (scanner.skip('alpha')) patch.alpha = scanner.number();
    else if (scanner.skip('style')) patch.style = scanner.word();
    else {
      const hasValues = ['translation', 'blend', 'colormap'].includes(scanner.next);
      carried.push(carry(scanner, hasValues));
    }
  }
  return carried.length > 0 ? { ...patch, carried } : patch;
}

function readTexture(scanner: Scanner, kind: TextureDefinition['kind']): TextureDefinition {
  const optional = scanner.skip('optional');
  const patches: TexturePatch[] = [];
  const carried: string[] = [];
  const [name, width, height] = [scanner.word(), scanner.number(), scanner.number()];
  const texture: Draft<TextureDefinition> = { kind, name, width, height, patches };
  if (optional) texture.optional = true;
  if (!scanner.skip('{')) return texture;
  while (!scanner.skip('}')) {
    if (['patch', 'graphic', 'sprite'].includes(scanner.next)) patches.push(readPatch(scanner));
    else if (scanner.skip('xscale')) texture.scaleX = scanner.number();
    else if (scanner.skip('yscale')) texture.scaleY = scanner.number();
    else if (scanner.skip('worldpanning')) texture.worldPanning = true;
    else if (scanner.skip('offset'))
      [texture.left, texture.top] = [scanner.number(), scanner.number()];
    else carried.push(carry(scanner, scanner.next === 'offset2'));
  }
  return carried.length > 0 ? { ...texture, carried } : texture;
}

export function readTexturesText(text: string): TexturesText {
  const scanner = new Scanner(text);
  const entries: TextureEntry[] = [];
  const includes: string[] = [];
  try {
    while (!scanner.done) {
      const { start } = scanner;
      const kind = TEXTURE_KINDS.find((word) => scanner.skip(word.toLowerCase()));
      if (kind) entries.push({ texture: readTexture(scanner, kind), start, end: scanner.end });
      else if (scanner.skip('#include')) includes.push(scanner.word());
      // `define` and `remap` stay in the text, and make no texture.
      else scanner.word();
    }
    return { entries, includes };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { entries, includes, fault: error };
  }
}

function quoted(name: string): string {
  if (/["\r\n]/.test(name))
    throw new InputError('a name in TEXTURES cannot hold a quote or a line end');
  return `"${name}"`;
}

function block(head: string, body: readonly (string | false | undefined)[]): string[] {
  const lines = body.filter((line) => typeof line === 'string');
  return [head, '{', ...lines.map((line) => `\t${line}`), '}'];
}

function patchLines(patch: TexturePatch): string[] {
  const head = `${patch.keyword ?? 'Patch'} ${quoted(patch.name)}, ${patch.x}, ${patch.y}`;
  const lines = block(head, [
    patch.flipX && 'FlipX',
    patch.flipY && 'FlipY',
    patch.useOffsets && 'UseOffsets',
    !!patch.rotateDegrees && `Rotate ${patch.rotateDegrees}`,
    patch.alpha !== undefined && `Alpha ${patch.alpha}`,
    patch.style && `Style ${patch.style}`,
    ...(patch.carried ?? []),
  ]);
  return lines.length > 3 ? lines : [head];
}

export function writeTextureEntry(texture: TextureDefinition, lineEnd = '\n'): string {
  const { kind = 'Texture', name, width, height, left = 0, top = 0 } = texture;
  const head = `${kind} ${texture.optional ? 'optional ' : ''}${quoted(name)}, ${width}, ${height}`;
  return block(head, [
    texture.scaleX !== undefined && `XScale ${texture.scaleX}`,
    texture.scaleY !== undefined && `YScale ${texture.scaleY}`,
    (left !== 0 || top !== 0) && `Offset ${left}, ${top}`,
    texture.worldPanning && 'WorldPanning',
    ...(texture.carried ?? []),
    ...texture.patches.flatMap(patchLines),
  ]).join(lineEnd);
}
