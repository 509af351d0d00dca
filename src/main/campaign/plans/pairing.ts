import { wordsOf } from '@shared/language/text';

/** All that is kept of a scene or a secret to know it again: folded words, parted by spaces. */
export interface Likeness {
  title: string;
  words: string;
}

export function likenessOf({ title, body }: { title: string; body: string }): Likeness {
  const words = new Set(wordsOf(body.slice(0, 2000)));
  return { title: wordsOf(title.slice(0, 500)).join(' '), words: [...words].slice(0, 80).join(' ') };
}

function setOf({ words }: Likeness): Set<string> {
  return new Set(words.split(' ').filter(Boolean));
}

/** From 0 to 1. */
function overlap(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((word) => second.has(word));
  return (2 * shared.length) / (first.size + second.size || 1);
}

/**
 * For each of `now`, the one of `before` that it was. The text under a title counts for more than the title, which
 * may be changed, or given twice. What has kept neither is known by its place, if `mayBeRewritten` allows it.
 */
export function paired<Old extends Likeness & { position: number | null }>(
  before: Old[],
  now: Likeness[],
  mayBeRewritten: (old: Old, at: number) => boolean,
): (Old | undefined)[] {
  // As it is all evening, between two edits.
  const unchanged = now.every(
    ({ title, words }, at) => before[at]?.title === title && before[at].words === words,
  );
  if (unchanged) return before.slice(0, now.length);

  const sets = now.map(setOf);
  const candidates = before.flatMap((old) => {
    const words = setOf(old);
    return sets.flatMap((set, at) => {
      const [sameTitle, shared] = [old.title === now[at]?.title, overlap(words, set)];
      const bothEmpty = words.size + set.size === 0;
      return sameTitle || shared >= 0.6
        ? { old, at, fit: Number(sameTitle) + 2 * (bothEmpty ? 1 : shared) }
        : [];
    });
  });
  const found = Array<Old | undefined>(now.length).fill(undefined);
  const free = new Set(before);
  for (const { old, at } of candidates.sort((a, b) => b.fit - a.fit))
    if (!found[at] && free.delete(old)) found[at] = old;

  let position = -1;
  for (const at of now.keys()) {
    const next = found[at] ? undefined : [...free].find((old) => old.position === position + 1);
    if (next && mayBeRewritten(next, at) && free.delete(next)) found[at] = next;
    position = found[at]?.position ?? position;
  }
  return found;
}
