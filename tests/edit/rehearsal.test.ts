import { expect, it } from 'vitest';
import { rehearseDrawing } from '@shared/edit/rehearsal';
import { gameFor, GAMES } from '@shared/games/games';

it.each(GAMES.flatMap(({ id, formats }) => formats.map((format) => ({ id, format }))))(
  'every stroke of the rehearsal makes sectors in $id, $format',
  (key) => {
    const made = [...rehearseDrawing(gameFor(key))].map(({ sectors }) => sectors.length);
    expect(Math.min(...made)).toBe(1);
    expect(made.at(-1)).toBeGreaterThan(4);
  },
);
