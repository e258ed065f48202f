import { expect, it } from 'vitest';
import { Parcels, parcelUp, PIECE_BYTES } from '@shared/bridge/parcels';

const file = Uint8Array.from({ length: 3 * PIECE_BYTES }, (_, at) => at % 251);
const large = file.subarray(7, 2 * PIECE_BYTES + 100);
const input = { lumps: [{ data: large }, { data: file.subarray(0, 9) }], again: large, x: NaN };

it('sends large bytes once and in pieces, and small ones without their file', () => {
  const { pieces, rest } = parcelUp(input);
  const sizes = [...pieces].map(({ bytes }) => bytes.buffer.byteLength);
  expect(sizes).toEqual([PIECE_BYTES, PIECE_BYTES, 93]);
  expect((rest as typeof input).lumps[1].data.buffer.byteLength).toBe(9);
  expect(input.again).toBe(large);
});

it('puts two requests together again however their pieces mingle', async () => {
  const parcels = new Parcels();
  const [first, second] = [input, { data: file }].map(parcelUp);
  const [early, ...late] = first.pieces;
  for (const piece of [early, ...second.pieces, ...late]) parcels.add(structuredClone(piece));
  const one = await parcels.lend(structuredClone(first.rest), structuredClone);
  const other = await parcels.lend(structuredClone(second.rest), structuredClone);
  const { lumps, again, x } = one as typeof input;
  expect([Buffer.compare(again, large), lumps[0].data === again, x]).toEqual([0, true, NaN]);
  expect(Buffer.compare((other as { data: Uint8Array }).data, file)).toBe(0);
  expect(await parcels.lend(first.rest, (whole) => whole)).toBe(first.rest);
});
