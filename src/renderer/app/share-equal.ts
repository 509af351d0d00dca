type Tree = Record<string, unknown>;

function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null;
}

/** `next`, but made of the old objects wherever nothing changed, so that Svelte redraws only what did. */
export function shareEqual<Value>(old: unknown, next: Value): Value {
  if (!isTree(old) || !isTree(next) || Array.isArray(old) !== Array.isArray(next)) return next;
  const fresh: Tree = next;
  // A list's rows are matched by id, since they move.
  const byId = Array.isArray(old) ? new Map(old.map((row) => [isTree(row) ? row.id : undefined, row])) : null;
  const keys = Object.keys(fresh);
  let same = keys.length === Object.keys(old).length;
  for (const key of keys) {
    const child = fresh[key];
    const earlier: unknown = byId && isTree(child) && child.id !== undefined ? byId.get(child.id) : old[key];
    fresh[key] = shareEqual(earlier, child);
    same &&= key in old && fresh[key] === old[key];
  }
  return same ? (old as Value) : next;
}
