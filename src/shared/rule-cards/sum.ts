import { formatList, plural, signed } from '../language/format';
import { label, type Label } from '../language/lang';
import type { HouseRules, SumRules } from '../rules/house-rules';
import {
  house,
  inEach,
  marked,
  published,
  reading,
  type Band,
  type CardFigures,
  type Cards,
  type Grid,
} from './card';
import { eitherGameCards } from './either-game';
import { stateGrid } from './states';
import { sumFightCards } from './sum-fights';

const publishedDifficulties = new Map([
  ['average', 20],
  ['very-hard', -30],
]);

function ladder({ difficulties }: SumRules): Grid {
  return {
    head: [label('Difficulty', 'Difficulté'), label('Modifier', 'Modificateur')],
    rows: difficulties.map(({ id, name, modifier }) => ({
      cells: [name, signed(modifier)],
      mark: publishedDifficulties.get(id) === modifier ? 'published' : 'house',
    })),
  };
}

function verdictOf({ success, steps }: Band): Label {
  if (steps === null) return success ? label('Exceptional', 'Exceptionnel') : label('Critical', 'Critique');
  return label(
    `${success ? 'Success' : 'Failure'}, ${plural.en(steps, 'step')}`,
    `${success ? 'Réussite' : 'Échec'}, ${plural.fr(steps, 'palier')}`,
  );
}

function skillGrid({ aptitudes, skills }: SumRules): Grid {
  const rows = aptitudes.flatMap(({ id, name }) => {
    const own = skills.filter(({ score }) => score === id);
    const names = inEach((lang) =>
      own.map((skill) => skill.name[lang] + (skill.advanced ? '†' : '')).join(', '),
    );
    return own.length > 0 ? [{ cells: [name, names] }] : [];
  });
  return { head: ['Aptitude', label('Skills († advanced)', 'Compétences († approfondies)')], rows };
}

export function sumCards(rules: HouseRules, figures: CardFigures): Cards<'sum'> {
  const { sum } = rules;
  const aptitudes = inEach((lang) =>
    formatList(
      sum.aptitudes.map(({ name }) => name[lang]),
      lang,
    ),
  );
  return {
    ...eitherGameCards(rules, 'sum'),
    ...sumFightCards(rules, figures),
    test: {
      section: 'aptitudes',
      parts: [
        published(
          'Add *aptitude + talents + skill + difficulty*. A d100 at or under that total succeeds.',
          'Additionnez *aptitude + talents + compétence + difficulté*. Un d100 qui ne dépasse pas ce total réussit.',
        ),
        published(
          'The double zero is 100. From *95* up, any roll fails.',
          'Le double zéro vaut 100. À partir de *95*, tout jet échoue.',
        ),
        reading('States count in the total too.', 'Les états comptent aussi dans le total.'),
        marked(
          sum.aptitudes.length === 6 ? 'published' : 'house',
          `Aptitudes: ${aptitudes.en}.`,
          `Aptitudes : ${aptitudes.fr}.`,
        ),
        house(
          'A new sheet offers 40 in each, and 30 for an extra.',
          'Une nouvelle fiche propose 40 dans chacune, et 30 pour un figurant.',
        ),
      ],
    },
    difficulties: {
      section: 'difficulties',
      parts: [
        ladder(sum),
        house('A test that names none adds 0.', 'Un test qui n’en nomme aucune ajoute 0.'),
      ],
    },
    steps: {
      section: 'sum',
      parts: [
        published(
          'From the fourth step, a success is *exceptional* and a failure *critical*.',
          'Dès le quatrième palier, une réussite est *exceptionnelle* et un échec *critique*.',
        ),
        sum.steps === 'distance'
          ? reading(
              'Count 1 step, and 1 more for *every full 10* between the roll and the target.',
              'Comptez 1 palier, et 1 de plus *par tranche de 10* entre le jet et le seuil.',
            )
          : house(
              'Count 1 step, plus the gap between the *tens* of the roll and of the target.',
              'Comptez 1 palier, plus l’écart entre les *dizaines* du jet et du seuil.',
            ),
        {
          head: [label(`Against ${figures.target}`, `Contre ${figures.target}`), label('Result', 'Résultat')],
          rows: figures.bands.map((band) => ({ cells: [`${band.from}–${band.to}`, verdictOf(band)] })),
        },
        reading(
          'A 95 or more within the target fails by 1 step.',
          'Un 95 ou plus qui reste sous le seuil échoue d’un palier.',
        ),
      ],
    },
    skills: {
      section: 'skills',
      parts: [
        published(
          'A skill improves an aptitude test; the goal decides which aptitude.',
          'Une compétence améliore un test d’aptitude ; le but visé décide de l’aptitude.',
        ),
        house(
          `*${signed(sum.bonusPerLevel)} a level*, from 1 to 5. Missing an ordinary skill costs nothing.`,
          `*${signed(sum.bonusPerLevel)} par niveau*, de 1 à 5. Ne pas avoir une compétence ordinaire ne coûte rien.`,
        ),
        published(
          'Missing an *advanced* one leaves at best a *luck roll*, which needs a 1.',
          'Sans une compétence *approfondie*, il reste au mieux le *jet de chance*, qui demande un 1.',
        ),
        skillGrid(sum),
        house(
          'This list is the campaign’s. Luck gives 1 step, and is never exceptional or critical.',
          'Cette liste est celle de la campagne. La chance donne 1 palier, et n’est jamais exceptionnelle ni critique.',
        ),
      ],
    },
    together: {
      parts: [
        published(
          'Several can work on one action, and dice are optional in a *verbal joust*.',
          'On peut agir à plusieurs, et les dés sont facultatifs dans une *joute verbale*.',
        ),
        house(
          '*Cooperation:* pool everyone’s steps of success to reach the GM’s number, 3 by default.',
          '*Coopération :* cumulez les paliers de réussite de chacun pour atteindre le nombre du MJ, 3 par défaut.',
        ),
        house(
          '*Opposed:* the success with the most steps wins. A tie or two failures settles nothing.',
          '*Opposition :* la réussite qui a le plus de paliers l’emporte. Une égalité ou deux échecs ne tranchent rien.',
        ),
        house(
          '*Joust:* opposed tests until one side has won 3, or the GM calls it.',
          '*Joute :* des oppositions jusqu’à 3 victoires, ou jusqu’à ce que le MJ tranche.',
        ),
      ],
    },
    overTime: {
      parts: [
        published(
          'Test *Endurance* with the skill: each success buys *an hour*, and each hour one roll on the work.',
          'Testez la *Résistance* avec la compétence : chaque réussite vaut *une heure*, et chaque heure un jet sur l’ouvrage.',
        ),
        published('The final count says how much was learned.', 'Le total final dit ce qui a été appris.'),
        reading(
          'Here, successes are *steps* of success.',
          'Ici, les réussites sont des *paliers* de réussite.',
        ),
        house(
          'The GM sets the hourly test. A failed hour brings nothing.',
          'Le MJ fixe le test de chaque heure. Une heure ratée n’apporte rien.',
        ),
        house(
          'After failing Endurance, short of a critical, *1 fatigue* buys one hour.',
          'Après une Résistance ratée sans critique, *1 point de fatigue* achète une heure.',
        ),
        house(
          'After a rest, test Endurance again and go on from the same total.',
          'Après un repos, on reteste la Résistance et on repart du même total.',
        ),
      ],
    },
    states: {
      section: 'states',
      parts: [
        stateGrid(rules, 'sum', rules.sum.aptitudes),
        house(
          'The GM can give any mood an effect on tests, initiative or combat dice.',
          'Le MJ peut donner à tout état d’âme un effet sur les tests, l’initiative ou les dés de combat.',
        ),
      ],
    },
  };
}
