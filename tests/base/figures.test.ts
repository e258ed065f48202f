import { expect, it } from 'vitest';
import { figure } from '@shared/base/figures';

it.each([0, 7, 999, 1000, -1000, -123, 1234567.5, 0.126, -45678.25, 2 ** 40])(
  'writes %d as Intl does',
  (value) =>
    expect(figure(value)).toBe(value.toLocaleString('en-US', { maximumFractionDigits: 2 })),
);

it('gives no sign to a figure that rounds to nothing', () => expect(figure(-0.001)).toBe('0'));
