/** Sorts items into the sets that `linked` ties together. */
export function connected<T>(items: Iterable<T>, linked: (item: T) => Iterable<T>): T[][] {
  const seen = new Set<T>();
  const groups: T[][] = [];
  for (const first of items) {
    if (seen.has(first)) continue;
    seen.add(first);
    const group = [first];
    for (const item of group) {
      for (const other of linked(item)) {
        if (!seen.has(other)) group.push(other);
        seen.add(other);
      }
    }
    groups.push(group);
  }
  return groups;
}
