import type { Table } from '../game';

/** A later spec replaces an earlier one of its number. `compute` answers for unlisted numbers. */
export function tableOf<Spec>(
  specs: readonly Spec[],
  numberOf: (spec: Spec) => number,
  compute?: (number: number) => Spec | undefined,
): Table<Spec> {
  const byNumber = new Map(specs.map((spec) => [numberOf(spec), spec]));
  return {
    all: [...byNumber.values()],
    get: (number) => byNumber.get(number) ?? compute?.(number),
  };
}
