/** Inputs that are too big, and what the fuzzer has found. */
import { expect, it } from 'vitest';
import { readArchive } from '@shared/archive/container';
import { readTexturesText } from '@shared/assets/textures/text';
import { MAX_ELEMENTS, MAX_LUMPS, MAX_STRING_BYTES } from '@shared/base/limits';
import { mapOf, roomLumps, textMap } from '../formats/fixtures';
import { concat, dword, latin1 } from '../support/bytes';

it('refuses a WAD of too many lumps', () => {
  const count = MAX_LUMPS + 1;
  const bytes = concat(latin1('PWAD'), dword(count), dword(12), new Uint8Array(16 * count));
  expect(() => readArchive('a.wad', bytes)).toThrow(
    'a.wad: 500,001 lumps are more than the limit of 500,000',
  );
});

it('refuses a map of too many elements', () => {
  const VERTEXES = new Uint8Array(4 * (MAX_ELEMENTS + 1));
  expect(() => mapOf(roomLumps('doom', { VERTEXES }))).toThrow(
    'MAP01: VERTEXES: 2,000,001 records are more than the limit of 2,000,000',
  );
});

it('refuses an endless string, and skips unknown blocks of any depth', () => {
  expect(() => textMap(`a = "${'x'.repeat(MAX_STRING_BYTES + 1)}";`)).toThrow(/longer than 1 MiB/);
  expect(textMap(`a ${'{'.repeat(1e5)}${'}'.repeat(1e5)} sector { }`).count('sector')).toBe(1);
});

it('reads a patch with 300,000 unknown properties', () => {
  const { entries } = readTexturesText(`Texture A, 8, 8 { Patch B, 0, 0 { ${'x '.repeat(3e5)} } }`);
  expect(entries[0].texture.patches[0].carried).toHaveLength(3e5);
});
