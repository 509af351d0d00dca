import { plural } from '@shared/language/format';
import type { Lang } from '@shared/language/lang';

const units = {
  en: [['day'], ['week'], ['month'], ['year']],
  fr: [['jour'], ['semaine'], ['mois', 'mois'], ['an']],
} as const;

/** As one would say it: in days, then weeks, months and years. */
function span(days: number, lang: Lang): string {
  const [unit, length] =
    days < 14
      ? ([0, 1] as const)
      : days < 56
        ? ([1, 7] as const)
        : days < 700
          ? ([2, 30.44] as const)
          : ([3, 365.25] as const);
  const [one, many] = units[lang][unit];
  return plural[lang](Math.round(days / length), one, many);
}

/** What a loose end may have become. One that `ties` it up is over. */
const idea = (text: string, ties = false): { text: string; ties: boolean } => ({ text, ties });

const en = {
  reminders: 'Reminders',
  dismiss: 'No more reminders of this',
  hopIn: (days: number) =>
    days > 0
      ? `The hop is in ${plural.en(days, 'day')}`
      : days < 0
        ? 'The hop is overdue'
        : 'The hop is today',
  prepared: 'Prepared:',
  nonePrepared: 'No world is waiting for the travellers.',
  invent: 'Invent the next world',
  inventAnother: 'Invent another world',
  byHand: 'Begin one by hand',
  meanwhile: 'Between sessions',
  advances: 'Advance',
  stays: 'Not yet',
  noneMoves: 'None of them moves',
  back: (world: string) => `Back in ${world}`,
  leftOn: (day: string) => `They left on ${day}.`,
  away: (days: number, through: string) =>
    `It has been ${days > 0 ? span(days, 'en') : 'less than a day'}${through && `, by way of ${through}`}.`,
  catchUp: (count: number) => `What may have changed (${count})`,
  clocks: 'Clocks',
  houseRule: 'House: a segment for each month away',
  gains: 'Gains',
  runsOut: 'It has run out.',
  backOnTable: 'If it moves, it goes back on the Table.',
  looseEnds: 'Loose ends',
  became: 'What it has become (GM only)',
  anotherIdea: 'Another idea',
  ties: 'That ties it up',
  accept: 'Accept',
  unchanged: 'Unchanged',
  allAnswered: 'Nothing else was waiting.',
  leaveRest: 'Leave the rest as it was',
  done: 'Done',
  ideas: [
    idea('It has got worse, and an innocent has paid for it.'),
    idea('Someone else dealt with it, badly, and took the credit.', true),
    idea('It has been hushed up. Asking about it is now dangerous.'),
    idea('A faction has turned it to its advantage.'),
    idea('The travellers are blamed for it, since they vanished just then.'),
    idea('It settled itself, at a price that nobody mentions.', true),
    idea('It has become a tale, and the tale is wrong on one point that matters.'),
    idea('One person never gave up on it, and has been waiting for them.'),
    idea('The only witness has left, and the trail leads somewhere new.'),
    idea('It has split the place in two, and both sides want their word.'),
    idea('A friend went to look into it alone, and has not come back.'),
    idea('It is too late. What was at stake is lost, and someone remembers why.', true),
  ],
};

const fr: typeof en = {
  reminders: 'Rappels',
  dismiss: 'Ne plus me le rappeler',
  hopIn: (days) =>
    days > 0
      ? `Le saut est dans ${plural.fr(days, 'jour')}`
      : days < 0
        ? 'Le saut est en retard'
        : 'Le saut est pour aujourd’hui',
  prepared: 'En préparation :',
  nonePrepared: 'Aucun monde n’attend les voyageurs.',
  invent: 'Inventer le prochain monde',
  inventAnother: 'Inventer un autre monde',
  byHand: 'En commencer un à la main',
  meanwhile: 'Entre deux séances',
  advances: 'Avancer',
  stays: 'Pas encore',
  noneMoves: 'Aucune n’avance',
  back: (world) => `De retour : ${world}`,
  leftOn: (day) => `Le départ date du ${day}.`,
  away: (days, through) =>
    `Il s’est écoulé ${days > 0 ? span(days, 'fr') : 'moins d’un jour'}${through && `, en passant par ${through}`}.`,
  catchUp: (count) => `Ce qui a pu changer (${count})`,
  clocks: 'Horloges',
  houseRule: 'Maison : un segment par mois d’absence',
  gains: 'Gagne',
  runsOut: 'Elle est arrivée à son terme.',
  backOnTable: 'Si elle avance, elle revient sur la Table.',
  looseEnds: 'Fils en suspens',
  became: 'Ce qu’il est devenu (MJ seulement)',
  anotherIdea: 'Une autre idée',
  ties: 'Cela le dénoue',
  accept: 'Accepter',
  unchanged: 'Sans changement',
  allAnswered: 'Rien d’autre n’attendait.',
  leaveRest: 'Laisser le reste en l’état',
  done: 'Terminé',
  ideas: [
    idea('L’affaire a empiré, et un innocent en a fait les frais.'),
    idea('Quelqu’un d’autre s’en est chargé, mal, et s’en attribue le mérite.', true),
    idea('L’affaire a été étouffée. En parler est devenu dangereux.'),
    idea('Une faction a su en tirer parti.'),
    idea('On en accuse les voyageurs, qui ont disparu juste à ce moment-là.'),
    idea('Tout s’est réglé, à un prix dont personne ne parle.', true),
    idea('C’est devenu une légende, fausse sur un point qui compte.'),
    idea('Une personne n’a jamais renoncé, et les attendait.'),
    idea('Le seul témoin est parti, et la piste mène ailleurs.'),
    idea('L’affaire a formé deux camps, et chacun réclame leur témoignage.'),
    idea('Un ami est parti enquêter seul, et n’est pas revenu.'),
    idea('Il est trop tard. L’enjeu est perdu, et quelqu’un se rappelle pourquoi.', true),
  ],
};

export const remindersText = { en, fr };
