import type { Description } from '@shared/journal/description';
import { describe, type Entry, type Facts } from '@shared/journal/entry';
import type { Lang } from '@shared/lang';
import { isTest, sumOf, type Term } from '@shared/rolls';

/** An entry as the players read it. Words, not facts: those hold more than they say, such as an NPC's health. */
export interface PublicEntry {
  id: number;
  about: Facts['about'];
  starred: boolean;
  struck: boolean;
  description: Record<Lang, Description>;
}

/** Secret terms go into the first one, so the working keeps its usual shape and still adds up. */
function folded(terms: Term[]): Term[] {
  const [first, ...others] = terms.filter((term) => !term.secret);
  const amount = sumOf(terms) - sumOf(others);
  return terms.length > 0 ? [{ amount, name: first?.name }, ...others] : [];
}

/** The facts that the players' words are made from; null for a secret entry. They stay in the main process. */
export function publicFacts({ facts, secret }: Entry): Facts | null {
  if (secret) return null;
  if (facts.about === 'roll' && facts.kind === 'rolled' && isTest(facts.outcome)) {
    return { ...facts, outcome: { ...facts.outcome, terms: folded(facts.outcome.terms) } };
  }
  if (facts.about === 'fight' && facts.kind === 'blow') {
    return { ...facts, blow: { ...facts.blow, terms: folded(facts.blow.terms) } };
  }
  if (facts.about === 'fight' && facts.kind === 'initiative') {
    // A total that differs from its die would give a secret state away, so nobody's dice are shown.
    return { ...facts, initiative: { total: facts.initiative.total, faces: [], terms: [] } };
  }
  return facts;
}

/** Built field by field: what is not named here cannot reach the players. Null for a secret entry. */
export function publicEntry(entry: Entry): PublicEntry | null {
  const facts = publicFacts(entry);
  return (
    facts && {
      id: entry.id,
      about: facts.about,
      starred: entry.starred,
      struck: entry.struck,
      description: { en: describe(facts, 'en'), fr: describe(facts, 'fr') },
    }
  );
}
