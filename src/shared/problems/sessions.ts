import { label } from '../language/lang';

const en = {
  'session.open': ({ number }: { number: number }) => `session ${number} is still open. End it first.`,
  'session.none': () => 'no session is open.',
  'session.unknown': ({ number }: { number: number }) => `this campaign has no session ${number}.`,
  'session.numberTaken': ({ number }: { number: number }) => `there is already a session ${number}.`,
};

const fr: typeof en = {
  'session.open': ({ number }) => `la séance ${number} est encore ouverte. Terminez-la d’abord.`,
  'session.none': () => 'aucune séance n’est ouverte.',
  'session.unknown': ({ number }) => `cette campagne n’a pas de séance ${number}.`,
  'session.numberTaken': ({ number }) => `il existe déjà une séance ${number}.`,
};

const fields = {
  number: label('Number', 'Numéro'),
  day: label('Date', 'Date'),
  recap: label('Recap', 'Résumé'),
  awards: label('Experience', 'Expérience'),
  sessionId: label('Session', 'Séance'),
};

export const sessionProblems = { en, fr, fields };
