import { langs, type Label, type Lang } from '../language/lang';
import { matches } from '../language/text';
import { cardTitles, decks, type Deck } from '../messages/rule-titles';
import type { HouseRules } from '../rules/house-rules';
import { textOf, type Card, type CardFigures } from './card';
import { sigilCards } from './sigil';
import { sumCards } from './sum';
import { tableCards } from './table';

export interface RuleCard extends Card {
  /** `sum.melee`. */
  id: string;
  deck: Deck;
  title: Label;
}

/** Every card, worded for these rules, beginning with one deck. */
export function ruleCards(rules: HouseRules, figures: CardFigures, first: Deck): RuleCard[] {
  const cards: Record<Deck, Record<string, Card>> = {
    sum: sumCards(rules, figures),
    sigil: sigilCards(rules),
    table: tableCards,
  };
  return [first, ...decks.filter((deck) => deck !== first)].flatMap((deck) =>
    Object.entries<Label>(cardTitles[deck]).map(([key, title]) => ({
      parts: [],
      ...cards[deck][key],
      id: `${deck}.${key}`,
      deck,
      title,
    })),
  );
}

function wordsOn({ title, parts }: RuleCard, lang: Lang): string {
  const cells = parts.flatMap((part) =>
    'text' in part ? [part.text] : [...part.head, ...part.rows.flatMap((row) => row.cells)],
  );
  return [title, ...cells].map((cell) => textOf(cell, lang)).join(' ');
}

/** Those found by their title come first, except that the other game's wait behind all of this one's. */
function cardsSaying(cards: RuleCard[], typed: string, lang: Lang): RuleCard[] {
  const found = cards.filter((card) => matches(wordsOn(card, lang), typed));
  const byTitle = found.filter(({ title }) => matches(title[lang], typed));
  const ofThisGame = ({ deck }: RuleCard): boolean => deck === cards[0]?.deck;
  const first = byTitle.filter((card) => ofThisGame(card) || card.deck === 'table');
  return [...new Set([...first, ...found.filter(ofThisGame), ...byTitle, ...found])];
}

/** Failing the screen's language, the other one: a table mixes the words of a French and an English game. */
export function findCards(cards: RuleCard[], typed: string, lang: Lang): RuleCard[] {
  const found = cardsSaying(cards, typed, lang);
  return found.length > 0 ? found : langs.flatMap((other) => cardsSaying(cards, typed, other));
}
