import type { Description } from '@shared/journal/description';
import { describe, type Entry, type Facts } from '@shared/journal/entry';
import type { Lang } from '@shared/language/lang';
import { isTest, sumOf, type Term } from '@shared/rules/rolls';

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

type Projections = {
  [About in Facts['about']]: {
    [Kind in Extract<Facts, { about: About }>['kind']]: (
      facts: Facts & { about: About; kind: Kind },
    ) => Facts;
  };
};

const whole = (facts: Facts): Facts => facts;

/** What the players may know of each kind of fact. A new kind does not compile until it is listed here. */
const projections: Projections = {
  story: { line: whole, scene: whole, learned: whole, whisper: whole, reworded: whole },
  roll: {
    rolled: (facts) =>
      isTest(facts.outcome)
        ? { ...facts, outcome: { ...facts.outcome, terms: folded(facts.outcome.terms) } }
        : facts,
    opposed: whole,
    // The later rolls may be those of hidden text.
    table: ({ name, text, rolls, ...rest }) => ({
      ...rest,
      name: { ...name, gm: name.players },
      text: { ...text, gm: text.players },
      rolls: rolls.slice(0, 1),
    }),
    oracle: whole,
  },
  roster: {
    health: (facts) => (facts.player ? facts : { ...facts, track: { ...facts.track, current: 0, max: 0 } }),
    state: whole,
    bones: whole,
    rest: whole,
    entrance: whole,
  },
  fight: {
    // A total that differs from its die would give a secret state away, so nobody's dice are shown.
    initiative: (facts) => ({
      ...facts,
      initiative: { total: facts.initiative.total, faces: [], terms: [] },
    }),
    blow: (facts) => ({ ...facts, blow: { ...facts.blow, terms: folded(facts.blow.terms) } }),
    declared: whole,
    action: whole,
    round: whole,
    footing: whole,
    joined: whole,
    revealed: whole,
    ended: whole,
  },
  task: {
    begun: whole,
    revised: whole,
    adjusted: whole,
    pushOn: whole,
    rest: whole,
    reopened: whole,
    clue: whole,
    ended: whole,
  },
  world: { hop: whole, award: whole, purchase: whole, advance: whole, time: whole },
  belongings: { counted: whole, handed: whole },
};

/** The facts that the players' words are made from; null for a secret entry, or a kind that is not listed. */
export function publicFacts({ facts, secret }: Entry): Facts | null {
  const kinds = projections[facts.about] as Partial<Record<string, (facts: Facts) => Facts>>;
  return secret ? null : (kinds[facts.kind]?.(facts) ?? null);
}

/** The public ones, each with only its public facts. */
export function forPlayers(entries: Entry[]): Entry[] {
  return entries.flatMap((entry) => {
    const facts = publicFacts(entry);
    return facts ? [{ ...entry, facts }] : [];
  });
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
