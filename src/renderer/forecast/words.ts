import { thresholds, type Danger, type Forecast, type Suggestion } from '@shared/campaign/forecast';
import { formatList, percent, plural, signed } from '@shared/language/format';
import type { Lang } from '@shared/language/lang';

type Wording = (who: string, by: number) => string;

const en = {
  title: 'Forecast',
  working: 'Playing the fight…',
  addParty: 'Add the party',
  chances: { win: 'The party wins', loss: 'The party loses', draw: 'A draw' },
  falls: 'Someone falls',
  fallsToo: 'Someone else falls',
  risks: 'Who may fall',
  others: (count: number) => `and ${plural.en(count, 'other')}, less at risk`,
  length: 'When it ends',
  usually: (from: number, to: number) =>
    from === to ? `8 times in 10, in round ${from}` : `8 times in 10, between rounds ${from} and ${to}`,
  round: (round: number) => `Round ${round}`,
  noPace: 'Once three rounds have been played, the journal will tell how long that takes at this table.',
  pace: (rounds: number) => `From the pace of ${plural.en(rounds, 'round')} in the journal`,
  orderOnly: 'This fight keeps only the order: the forecast plays it by the full rules.',
  attack: 'The foes attack',
  tactics: { random: 'at random', weakest: 'the weakest' },
  threshold: (word: string, loss: string, falls?: string) =>
    `${word} from a ${loss} chance of losing${falls ? `, or ${falls} that someone falls` : ''}`,
  shown: 'Show a forecast under every fight',
  tune: 'Tune it',
  goal: 'What the fight should be',
  aLength: 'A length',
  roundsWanted: 'rounds',
  ownSheets: 'Named NPCs’ sheets may change too',
  ownSheet: 'Changes their sheet for good',
  searching: 'Trying changes…',
  met: 'It already is.',
  nothing: 'No change to these foes comes closer.',
  closer: 'Only comes closer',
  paused: 'Bring this fight back to the Table to tune it.',
  apply: 'Apply',
  more: ((who, by) => `${who}: ${by} more`) as Wording,
  fewer: ((who, by) => `${who}: ${by} fewer`) as Wording,
  without: (who: string) => `Without ${who}`,
  flee: ((who, by) => `${who}: ${by} ${by === 1 ? 'flees' : 'flee'}`) as Wording,
  allFlee: ((who, by) => (by === 1 ? `${who} flees` : `${who}: all flee`)) as Wording,
  weapon: ((who, by) =>
    `${who}: a ${by > 0 ? 'stronger' : 'weaker'} weapon, ${signed(by)} damage`) as Wording,
  health: ((who, by) => `${who}: ${signed(by)} health`) as Wording,
  scores: ((who, by) => `${who}: ${signed(by)} to the scores that they fight with`) as Wording,
  armour: ((who, by) => `${who}: ${signed(by)} protection`) as Wording,
};

const fr: typeof en = {
  title: 'Pronostic',
  working: 'Le combat se joue…',
  addParty: 'Ajouter le groupe',
  chances: { win: 'Le groupe gagne', loss: 'Le groupe perd', draw: 'Match nul' },
  falls: 'Quelqu’un tombe',
  fallsToo: 'Un autre tombe',
  risks: 'Qui peut tomber',
  others: (count) => `et ${plural.fr(count, 'autre')}, à moindre risque`,
  length: 'Quand il finit',
  usually: (from, to) =>
    from === to ? `8 fois sur 10, au round ${from}` : `8 fois sur 10, entre les rounds ${from} et ${to}`,
  round: (round) => `Round ${round}`,
  noPace: 'Après trois rounds joués, le journal dira combien de temps cela prend à cette table.',
  pace: (rounds) => `D’après le rythme de ${plural.fr(rounds, 'round')} du journal`,
  orderOnly: 'Ce combat ne tient que l’ordre : le pronostic le joue avec toutes les règles.',
  attack: 'Les adversaires attaquent',
  tactics: { random: 'au hasard', weakest: 'le plus faible' },
  threshold: (word, loss, falls) =>
    `${word} dès ${loss} de défaites${falls ? `, ou ${falls} de risque que quelqu’un tombe` : ''}`,
  shown: 'Afficher un pronostic sous chaque combat',
  tune: 'Régler le combat',
  goal: 'Ce que le combat doit être',
  aLength: 'Une durée',
  roundsWanted: 'rounds',
  ownSheets: 'La fiche des PNJ nommés peut changer aussi',
  ownSheet: 'Change sa fiche pour de bon',
  searching: 'Essai de changements…',
  met: 'C’est déjà le cas.',
  nothing: 'Aucun changement de ces adversaires ne s’en approche.',
  closer: 'S’en approche seulement',
  paused: 'Ramenez ce combat sur la Table pour le régler.',
  apply: 'Appliquer',
  more: (who, by) => `${who} : ${by} de plus`,
  fewer: (who, by) => `${who} : ${by} de moins`,
  without: (who) => `Sans ${who}`,
  flee: (who, by) => `${who} : ${by} ${by === 1 ? 'prend' : 'prennent'} la fuite`,
  allFlee: (who, by) => (by === 1 ? `${who} prend la fuite` : `${who} : tous prennent la fuite`),
  weapon: (who, by) => `${who} : une arme plus ${by > 0 ? 'forte' : 'faible'}, ${signed(by)} aux dégâts`,
  health: (who, by) => `${who} : ${signed(by)} en santé`,
  scores: (who, by) => `${who} : ${signed(by)} aux valeurs de combat`,
  armour: (who, by) => `${who} : ${signed(by)} en protection`,
};

export const forecastText = { en, fr };

function wordTweak(tweak: Suggestion['tweaks'][number], started: boolean, lang: Lang): string {
  const t = forecastText[lang];
  const { lever, by, combatantIds, who } = tweak;
  const names = formatList(who, lang);
  if (lever !== 'count') return t[lever](names, by);
  if (by > 0) return t.more(names, by);
  if (-by === combatantIds.length) return started ? t.allFlee(names, -by) : t.without(names);
  return (started ? t.flee : t.fewer)(names, -by);
}

export function wordSuggestion({ tweaks }: Suggestion, started: boolean, lang: Lang): string {
  const said = tweaks.map((tweak) => wordTweak(tweak, started, lang));
  const subjectOf = (text = ''): string | undefined => /^.*: /s.exec(text)?.[0];
  // Two changes to the same foes name them once.
  return said.reduce((text, next, index) => {
    const subject = subjectOf(next);
    return subject && subject === subjectOf(said[index - 1])
      ? `${text}, ${next.slice(subject.length)}`
      : `${text}. ${next}`;
  });
}

/** By the rounds' own numbers, as the chart has them: `first` is the first to be played. */
export function wordUsualEnd({ usualRounds: [from, to] }: Forecast, first: number, lang: Lang): string {
  return forecastText[lang].usually(first + from - 1, first + to - 1);
}

export function wordThresholds(words: Record<Danger, string>, lang: Lang): string {
  const each = (['fair', 'dangerous', 'deadly'] as const).map((danger) => {
    const { loss, someoneDown } = thresholds[danger];
    const falls = someoneDown === undefined ? undefined : percent(someoneDown, lang);
    return `${forecastText[lang].threshold(words[danger], percent(loss, lang), falls)}.`;
  });
  return each.join(' ');
}
