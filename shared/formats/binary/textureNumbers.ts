/**
 * Doom 64 and PlayStation Final Doom store a texture as a number. A record holds its name where
 * the game's key lists one that gives that number back, and otherwise the number, as in "#1234".
 */
import type { TextureNumbers } from '../../games/game';
import type { Misfit } from '../refusals';
import { NO_TEXTURE, U16, type Column } from './columns';

const NUMBER = /^#(\d{1,5})$/;
/** Final Doom's number for a wall without a texture. */
const ABSENT = 0xffff;
/** Doom 64's first texture, which stands on every wall that has none. */
const PLACEHOLDER = '?';

const NO_NUMBER: Misfit = {
  cause: 'is not in the list of textures that this format numbers',
  wayOut: "add the game's main WAD as a resource, or give the number, as in #12",
};

/** What Doom 64's remaster and ports store in place of a name. */
export function hashTextureName(name: string): number {
  let hash = 1315423911;
  for (const character of name.toUpperCase().slice(0, 8)) {
    hash ^= (hash << 5) + character.charCodeAt(0) + (hash >>> 2);
  }
  return hash & 0xffff;
}

/** Whether a texture is known by its number alone. */
export function isTextureNumber(name: string): boolean {
  return NUMBER.test(name);
}

interface Lookup {
  nameOf(number: number): string;
  numberOf(name: string): number | undefined;
}

function lookup(names: readonly string[], isHashed: boolean): Lookup {
  const byNumber = new Map<number, string>();
  const byName = new Map<string, number>();
  names.forEach((name, index) => {
    const number = isHashed ? hashTextureName(name) : index;
    if (byNumber.has(number) || byName.has(name) || NUMBER.test(name)) return;
    byNumber.set(number, name);
    byName.set(name, number);
  });
  return {
    nameOf: (number) => byNumber.get(number) ?? `#${number}`,
    numberOf(name) {
      const given = NUMBER.exec(name)?.[1];
      if (given !== undefined) return Number(given) <= U16.max ? Number(given) : undefined;
      return isHashed ? hashTextureName(name) : byName.get(name.toUpperCase());
    },
  };
}

/** Makes the texture columns of a format. Without a list, a Doom 64 map is taken to be hashed. */
export function numberedTextures(
  format: 'psx-final' | 'doom64',
  numbers: TextureNumbers | undefined,
): (field: string, surface: 'wall' | 'flat') => Column {
  const isHashed = numbers?.isHashed ?? format === 'doom64';
  const walls = lookup(numbers?.walls ?? [], isHashed);
  const flats = numbers?.flats ? lookup(numbers.flats, isHashed) : walls;
  const absent = format === 'psx-final' ? ABSENT : isHashed ? hashTextureName(PLACEHOLDER) : 0;

  return (field, surface) => {
    const list = surface === 'wall' ? walls : flats;
    const numberOf = (name: string): number | undefined =>
      name === NO_TEXTURE ? absent : list.numberOf(name);
    return {
      bytes: U16.bytes,
      fields: [field],
      read({ view }, at, into) {
        const number = U16.get(view, at);
        if (number !== absent || surface === 'flat') into[field] = list.nameOf(number);
      },
      write: ({ view }, at, record) =>
        U16.set(view, at, numberOf(String(record[field] ?? NO_TEXTURE)) ?? absent),
      misfit: (_, value) => (numberOf(String(value)) === undefined ? NO_NUMBER : undefined),
    };
  };
}
