const MOST_SORTED_BY_HAND = 16;

/** Sorts in place. For a few numbers, the built-in sort takes longer to start than this to finish. */
export function sortAscending(numbers: number[]): number[] {
  if (numbers.length > MOST_SORTED_BY_HAND) return numbers.sort((a, b) => a - b);
  for (let i = 1; i < numbers.length; i++) {
    const number = numbers[i];
    let at = i;
    for (; at > 0 && numbers[at - 1] > number; at--) numbers[at] = numbers[at - 1];
    numbers[at] = number;
  }
  return numbers;
}

/** Of a sorted list, in place. */
export function dropRepeats(ids: number[]): number[] {
  let kept = 0;
  for (let i = 0; i < ids.length; i++)
    if (i === 0 || ids[i] !== ids[kept - 1]) ids[kept++] = ids[i];
  if (kept < ids.length) ids.length = kept;
  return ids;
}
