import { oneOf, type Die } from '@main/rules/dice/dice';
import { kitsNamed, type Genre } from '../kits/genres';
import type { Kit } from '../kits/kit';

/** One genre, or one time in three a cross of two. `lately` holds the genres to keep away from, as the GM wrote them. */
export function surprise(genres: Genre[], lately: string[], die: Die): Kit[] {
  const seen = new Set(lately.flatMap((genre) => kitsNamed(genres, genre)));
  const all = genres.map(({ kit }) => kit).filter((kit) => kit.nearest('conflicts'));
  const fresh = all.filter((kit) => !seen.has(kit));
  const first = oneOf(fresh.length > 0 ? fresh : all, die);
  const others = fresh.filter((kit) => kit !== first);
  return others.length > 0 && die(3) === 1 ? [first, oneOf(others, die)] : [first];
}
