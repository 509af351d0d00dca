/** A rule is asked once for each case: the fights that follow reuse its answer. */
export function memo<Key, Value extends object | number>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}
