import { plural } from '../language/format';
import { label } from '../language/lang';

interface Word {
  word: string;
}
interface Counts {
  needed: number;
  given: number;
}

const en = {
  'line.empty': () => 'the line is empty. Try “sigil 55”, “sum 45 average”, “pool 6” or “2d10+3”.',
  'line.noText': () => 'type the journal line after the “>”.',
  'line.tooLong': ({ limit }: { limit: number }) => `a line holds at most ${limit} characters.`,
  'line.unknownWord': ({ word }: Word) => `“${word}” cannot be read here.`,
  'line.needsNumber': ({ word }: Word) => `a number must follow “${word}”.`,
  'line.numberTooBig': ({ word }: Word) => `${word} is too large a number.`,
  'line.twice': ({ word }: Word) => `“${word}” contradicts or repeats an earlier word.`,
  'line.afterPurpose': ({ word }: Word) =>
    `“${word}” would change the roll: a modifier goes before the purpose. If it is only text, put “#” before the purpose.`,
  'line.task': () => 'a task is written “task 150/3”: a score of at least 1, then 2 to 5 rolls.',
  'line.taskIsOddsOnly': () => '“task” only gives odds. To play one, create a task at the Table.',
  'line.oddsWithDice': () => 'odds come before the dice: remove the “=” and what follows it.',
  'line.ambiguous': ({ word, choices }: Word & { choices: string[] }) =>
    `“${word}” could be: ${choices.join(', ')}.`,
  'line.needsScore': ({ word }: Word) => `what does ${word} do? Add a score, a skill, “-3” or “+state”.`,
  'line.percentile': ({ target }: { target: number }) =>
    `that is a test: type “sigil ${target}” or “sum ${target}”, and the game’s own rules apply.`,
  'line.comparison': () => 'dice are only compared as in Sum’s pools: “6d10>=8!”, which is “pool 6”.',
  'dice.times': ({ limit }: { limit: number }) => `dice are rolled from 1 to ${limit} times.`,
  'dice.tooManyToRoll': ({ limit }: { limit: number }) => `at most ${limit} dice can be rolled at once.`,
  'dice.tooManyForOdds': ({ limit }: { limit: number }) => `odds are computed for at most ${limit} dice.`,
  'dice.sides': ({ word }: Word) => `“${word}”: a die has from 2 to 1000 sides.`,
  'dice.count': ({ word }: Word) => `“${word}”: roll at least one die, and keep no more than are rolled.`,
  'dice.notANumber': ({ word }: Word) => `“${word}” is not the face of a die.`,
  'dice.impossible': ({ face, sides }: { face: number; sides: number }) => `a d${sides} cannot show ${face}.`,
  'dice.tens': ({ face }: { face: number }) => `the tens die shows 0 to 9, or 00 to 90, not ${face}.`,
  'dice.units': ({ face }: { face: number }) => `the units die shows 0 to 9, not ${face}.`,
  'dice.tooFew': ({ needed, given }: Counts) => `${plural.en(needed, 'die', 'dice')} needed, ${given} given.`,
  'dice.tooMany': ({ needed, given }: Counts) =>
    `only ${plural.en(needed, 'die', 'dice')} needed, ${given} given.`,
  'dice.poolTooFew': ({ needed, given }: Counts) =>
    `${plural.en(needed, 'die', 'dice')} needed, with one more for each 10; ${given} given.`,
  'dice.slash': () => 'one “/” parts the attacker’s dice from the defender’s, and only after “vs”.',
  'dice.noDiceNoSuccess': () => 'with no dice there can be no success.',
};

const fr: typeof en = {
  'line.empty': () =>
    'la ligne est vide. Essayez « sigil 55 », « sum 45 moyen », « réserve 6 » ou « 2d10+3 ».',
  'line.noText': () => 'écrivez la ligne de journal après le « > ».',
  'line.tooLong': ({ limit }) => `une ligne contient au plus ${limit} caractères.`,
  'line.unknownWord': ({ word }) => `« ${word} » n’a pas de sens ici.`,
  'line.needsNumber': ({ word }) => `il faut un nombre après « ${word} ».`,
  'line.numberTooBig': ({ word }) => `${word} est un nombre trop grand.`,
  'line.twice': ({ word }) => `« ${word} » contredit ou répète un mot précédent.`,
  'line.afterPurpose': ({ word }) =>
    `« ${word} » changerait le jet : un modificateur se place avant la raison du jet. Si ce n’est que du texte, mettez « # » avant la raison.`,
  'line.task': () => 'une tâche s’écrit « tâche 150/3 » : un score d’au moins 1, puis de 2 à 5 jets.',
  'line.taskIsOddsOnly': () =>
    '« tâche » ne donne que les chances. Pour la jouer, créez une tâche à la Table.',
  'line.oddsWithDice': () => 'les chances se calculent avant les dés : retirez le « = » et ce qui le suit.',
  'line.ambiguous': ({ word, choices }) => `« ${word} » peut désigner : ${choices.join(', ')}.`,
  'line.needsScore': ({ word }) =>
    `que fait ${word} ? Ajoutez un score, une compétence, « -3 » ou « +état ».`,
  'line.percentile': ({ target }) =>
    `c’est un test : tapez « sigil ${target} » ou « sum ${target} », et les règles du jeu s’appliquent.`,
  'line.comparison': () =>
    'les dés ne se comparent que comme dans les réserves de Sum : « 6d10>=8! », soit « réserve 6 ».',
  'dice.times': ({ limit }) => `on lance les dés de 1 à ${limit} fois.`,
  'dice.tooManyToRoll': ({ limit }) => `on ne peut lancer que ${limit} dés à la fois.`,
  'dice.tooManyForOdds': ({ limit }) => `les chances se calculent pour ${limit} dés au plus.`,
  'dice.sides': ({ word }) => `« ${word} » : un dé a de 2 à 1000 faces.`,
  'dice.count': ({ word }) =>
    `« ${word} » : lancez au moins un dé, et n’en gardez pas plus que de dés lancés.`,
  'dice.notANumber': ({ word }) => `« ${word} » n’est pas la face d’un dé.`,
  'dice.impossible': ({ face, sides }) => `un d${sides} ne peut pas donner ${face}.`,
  'dice.tens': ({ face }) => `le dé des dizaines va de 0 à 9, ou de 00 à 90 : pas ${face}.`,
  'dice.units': ({ face }) => `le dé des unités va de 0 à 9 : pas ${face}.`,
  'dice.tooFew': ({ needed, given }) => `il faut ${plural.fr(needed, 'dé')}, et non ${given}.`,
  'dice.tooMany': ({ needed, given }) => `il ne faut que ${plural.fr(needed, 'dé')}, et non ${given}.`,
  'dice.poolTooFew': ({ needed, given }) =>
    `il faut ${plural.fr(needed, 'dé')}, dont un de plus par 10, et non ${given}.`,
  'dice.slash': () =>
    'un seul « / » sépare les dés de l’attaquant de ceux du défenseur, et seulement après « contre ».',
  'dice.noDiceNoSuccess': () => 'sans dé, il ne peut pas y avoir de réussite.',
};

const fields = {
  dice: label('Dice', 'Dés'),
  line: label('Line', 'Ligne'),
  successes: label('Successes', 'Réussites'),
};

export const diceProblems = { en, fr, fields };
