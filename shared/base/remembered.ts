interface Table<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a Map or WeakMap holds for a key, which `make` supplies the first time. */
export function remembered<Key, Value>(
  table: Table<Key, Value>,
  key: Key,
  make: () => NoInfer<Value>,
): Value {
  const known = table.get(key);
  if (known !== undefined || table.has(key)) return known as Value;
  const made = make();
  table.set(key, made);
  return made;
}

/** Makes its value on the first call and keeps it. */
export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}
