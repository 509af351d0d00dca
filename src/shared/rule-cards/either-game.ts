import type { Game } from '../rules/games';
import type { HouseRules } from '../rules/house-rules';
import { gameTraits } from '../rules/traits';
import { house, type Card } from './card';

/** The cards that both games have, each with its own figures. */
export function eitherGameCards(rules: HouseRules, game: Game): Record<'experience' | 'time', Card> {
  const { skill, score, talent, step } = rules[game].prices;
  const { hours, until } = rules[game].night;
  const { firstLevel, talents } = gameTraits[game];
  const untrained = house(
    `Learning one gives level 0, for *${skill}*. A skill with focuses then rises one focus at a time.`,
    `En apprendre une donne le niveau 0, pour *${skill}*. Une compétence à domaines monte ensuite domaine par domaine.`,
  );
  const talented = house(
    `A *talent* is gained or raised by ${step} for *${talent}*.`,
    `Un *talent* s’acquiert ou monte de ${step} pour *${talent}*.`,
  );
  return {
    experience: {
      section: game,
      parts: [
        house(
          `A *skill* costs *${skill} × the level reached*.`,
          `Une *compétence* coûte *${skill} × le niveau atteint*.`,
        ),
        ...(firstLevel === 0 ? [untrained] : []),
        house(
          `A *score* rises by ${step} for *${score}*, up to 100.`,
          `Un *score* monte de ${step} pour *${score}*, jusqu’à 100.`,
        ),
        ...(talents ? [talented] : []),
      ],
    },
    time: {
      section: game,
      parts: [
        house(
          `A night’s rest lasts until the next *${until}:00*, and at least *${hours} h*.`,
          `Une nuit de repos dure jusqu’aux prochaines *${until} h*, et au moins *${hours} h*.`,
        ),
        house(
          'People work *side by side*: the clock follows whoever has worked the longest since it was last moved.',
          'On travaille *côte à côte* : l’heure suit qui a travaillé le plus longtemps depuis qu’elle a été déplacée.',
        ),
        house(
          'Each world has its own time, which waits for the travellers.',
          'Chaque monde a son propre temps, qui attend les voyageurs.',
        ),
      ],
    },
  };
}
