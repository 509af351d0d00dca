import type { RollFacts } from '../journal/rolls';
import { label } from '../language/lang';

/** Rolls that were made with no session to record them. */
export interface Unrecorded {
  rolled: RollFacts[];
}

const en = {
  'session.open': ({ number }: { number: number }) => `session ${number} is still open. End it first.`,
  'session.none': () => 'no session is open.',
  'session.unknown': ({ number }: { number: number }) => `this campaign has no session ${number}.`,
  'session.numberTaken': ({ number }: { number: number }) => `there is already a session ${number}.`,
  'session.future': () => 'that day is still to come. Is the year right?',
  'session.notRecorded': ({ rolled }: Unrecorded) =>
    `no session is open, so the ${rolled.length > 1 ? 'rolls were' : 'roll was'} not recorded.`,
};

const fr: typeof en = {
  'session.open': ({ number }) => `la séance ${number} est encore ouverte. Terminez-la d’abord.`,
  'session.none': () => 'aucune séance n’est ouverte.',
  'session.unknown': ({ number }) => `cette campagne n’a pas de séance ${number}.`,
  'session.numberTaken': ({ number }) => `il existe déjà une séance ${number}.`,
  'session.future': () => 'ce jour est encore à venir. L’année est-elle la bonne ?',
  'session.notRecorded': ({ rolled }) =>
    `aucune séance n’est ouverte : ${rolled.length > 1 ? 'les jets ne sont pas consignés' : 'le jet n’est pas consigné'}.`,
};

const fields = {
  number: label('Number', 'Numéro'),
  day: label('Date', 'Date'),
  start: label('From', 'Début'),
  end: label('To', 'Fin'),
  recap: label('Recap', 'Résumé'),
  awards: label('Experience', 'Expérience'),
  sessionId: label('Session', 'Séance'),
};

export const sessionProblems = { en, fr, fields };
