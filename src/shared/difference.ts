type Tree = Record<string, unknown>;

/** What turns one JSON value into another. */
export type Difference =
  | { is: unknown }
  /** With all the `keys`, if they are no longer the same. */
  | { fields: [string, Difference][]; keys?: string[] }
  | { rows: Stretch[] };

/** Some of a list's rows: a run of the old ones, an old one that has changed, or a new one. */
type Stretch = { from: number; count: number } | { from: number; change: Difference } | { is: unknown };

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

/** A list's rows are matched by id, since they move. */
function identityOf(row: unknown): unknown {
  return isTree(row) ? row.id : row;
}

function ofLists(old: unknown[], next: unknown[]): Difference | undefined {
  let places: Map<unknown, number> | undefined;
  const placeOf = (identity: unknown): number | undefined => {
    places ??= new Map(old.map((row, place) => [identityOf(row), place]));
    return identity === undefined ? undefined : places.get(identity);
  };
  const rows: Stretch[] = [];
  let expected = 0;
  for (const row of next) {
    const identity = identityOf(row);
    const inPlace = expected < old.length && identityOf(old[expected]) === identity;
    const from = inPlace ? expected : placeOf(identity);
    if (from === undefined) {
      rows.push({ is: row });
      continue;
    }
    const change = differenceOf(old[from], row);
    const run = rows.at(-1);
    if (change) rows.push({ from, change });
    else if (inPlace && run && 'count' in run) run.count++;
    else rows.push({ from, count: 1 });
    expected = from + 1;
  }
  const [first = { count: 0 }] = rows;
  return rows.length <= 1 && 'count' in first && first.count === old.length ? undefined : { rows };
}

function keysOf(tree: Tree): string[] {
  return Object.keys(tree).filter((key) => tree[key] !== undefined);
}

function ofObjects(old: Tree, next: Tree): Difference | undefined {
  const [oldKeys, keys] = [keysOf(old), keysOf(next)];
  const sameKeys = keys.length === oldKeys.length && keys.every((key, place) => key === oldKeys[place]);
  const fields: [string, Difference][] = [];
  for (const key of keys) {
    const change = differenceOf(Object.hasOwn(old, key) ? old[key] : undefined, next[key]);
    if (change) fields.push([key, change]);
  }
  if (!sameKeys) return { fields, keys };
  return fields.length > 0 ? { fields } : undefined;
}

/** Undefined when they are equal. */
export function differenceOf(old: unknown, next: unknown): Difference | undefined {
  if (old === next) return undefined;
  if (!isTree(old) || !isTree(next)) return { is: next };
  if (Array.isArray(old) && Array.isArray(next)) return ofLists(old, next);
  return Array.isArray(old) || Array.isArray(next) ? { is: next } : ofObjects(old, next);
}

/** The new value is made of the old objects wherever nothing changed, so that Svelte redraws only what did. */
export function withDifference<Value>(old: Value, difference: Difference | undefined): Value {
  if (!difference) return old;
  if ('fields' in difference) {
    const tree = old as Tree;
    const changes = new Map(difference.fields);
    const { keys = Object.keys(tree) } = difference;
    return Object.fromEntries(keys.map((key) => [key, withDifference(tree[key], changes.get(key))])) as Value;
  }
  if (!('rows' in difference)) return difference.is as Value;
  const list = old as unknown[];
  return difference.rows.flatMap((stretch) => {
    if ('count' in stretch) return list.slice(stretch.from, stretch.from + stretch.count);
    return ['change' in stretch ? withDifference(list[stretch.from], stretch.change) : stretch.is];
  }) as Value;
}

/** `next`, but made of the old objects wherever nothing changed. */
export function shareEqual<Value>(old: unknown, next: Value): Value {
  return withDifference(old as Value, differenceOf(old, next));
}
