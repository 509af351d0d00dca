import { signed } from '../language/format';
import { label, type Lang } from '../language/lang';
import { shareNames, type Game, type Score } from '../rules/games';
import type { Effect, HouseRules, StateRule } from '../rules/house-rules';
import { inEach, type Grid, type Mark } from './card';

const words = {
  en: {
    tests: 'to all tests',
    on: 'to',
    initiative: 'to initiative',
    dice: 'd to',
    persistent: 'persistent',
  },
  fr: {
    tests: 'à tous les tests',
    on: 'en',
    initiative: 'à l’initiative',
    dice: 'd en',
    persistent: 'persistant',
  },
};

function effectText(effect: Effect, scores: Score[], lang: Lang): string {
  const t = words[lang];
  const amount = signed(effect.amount);
  if (effect.on === 'initiative') return `${amount} ${t.initiative}`;
  if (effect.on === 'dice') return `${amount}${t.dice} ${shareNames[effect.share][lang]}`;
  const score = scores.find(({ id }) => id === effect.score);
  return score ? `${amount} ${t.on} ${score.name[lang]}` : `${amount} ${t.tests}`;
}

const publishedStates =
  /^(frightened|inspired|euphoric|happy|jaded|confused|motivated|sad|angry|uninhibited)$/;

/** A state that the GM has changed is no longer the game's own. */
function markOf({ id, persistent, effects }: StateRule): Mark {
  if (id === 'focused') {
    const asPrinted = effects.filter((effect) =>
      effect.on === 'dice'
        ? effect.share === 'precision' && effect.amount === 1
        : effect.on === 'tests' && effect.score === 'reasoning' && effect.amount === 10,
    );
    return !persistent && effects.length === 2 && asPrinted.length === 2 ? 'reading' : 'house';
  }
  if (effects.length > 0) return 'house';
  if (persistent) return ['traumatised', 'addicted'].includes(id) ? 'reading' : 'house';
  return publishedStates.test(id) ? 'published' : 'house';
}

export function stateGrid(rules: HouseRules, game: Game, scores: Score[]): Grid {
  const rows = rules.states
    .filter((state) => state.game === game)
    .map((state) => {
      const effects = inEach((lang) => {
        const texts = state.effects.map((effect) => effectText(effect, scores, lang));
        return [...texts, ...(state.persistent ? [words[lang].persistent] : [])].join(', ') || '–';
      });
      return { cells: [state.name, effects], mark: markOf(state) };
    });
  return { head: [label('State', 'État'), label('Effect', 'Effet')], rows };
}
