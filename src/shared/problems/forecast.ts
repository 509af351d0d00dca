import type { MissingScores } from '../campaign/forecast';
import { formatList } from '../language/format';
import { label, type Lang } from '../language/lang';

interface OneSide {
  side: 'party' | 'foes';
}

interface Named {
  name: string;
}

function lacking(missing: MissingScores[], lang: Lang): string {
  const each = missing.map(
    ({ name, scores }) => `${name} (${scores.map((score) => score[lang]).join(', ')})`,
  );
  return formatList(each, lang);
}

const en = {
  'forecast.noSide': ({ side }: OneSide): string =>
    side === 'party' ? 'a forecast needs someone on the party’s side.' : 'a forecast needs a foe.',
  'forecast.decided': ({ side }: OneSide): string =>
    side === 'party' ? 'nobody of the party is left fighting.' : 'no foe is left fighting.',
  'forecast.noScores': ({ missing }: { missing: MissingScores[] }) =>
    `a forecast needs these scores: ${lacking(missing, 'en')}.`,
  'forecast.noSuchFight': ({ name, names }: Named & { names: string[] }) =>
    `no prepared or running fight is named “${name}”.${names.length > 0 ? ` There is: ${names.join(', ')}.` : ''}`,
  'forecast.namesakes': ({ name }: Named) => `several fights are named “${name}”. Rename one of them.`,
  'forecast.paused': () => 'bring this fight back to the Table to tune it.',
  'forecast.cannotTune': () => 'that change does not fit the fight as it now stands.',
  'forecast.ownSheet': ({ name }: Named) => `that would change ${name}’s own sheet, beyond this fight.`,
};

const fr: typeof en = {
  'forecast.noSide': ({ side }) =>
    side === 'party'
      ? 'il faut quelqu’un du côté du groupe pour un pronostic.'
      : 'il faut un adversaire pour un pronostic.',
  'forecast.decided': ({ side }) =>
    side === 'party' ? 'plus personne du groupe ne se bat.' : 'plus aucun adversaire ne se bat.',
  'forecast.noScores': ({ missing }) =>
    `il manque ces valeurs pour un pronostic : ${lacking(missing, 'fr')}.`,
  'forecast.noSuchFight': ({ name, names }) =>
    `aucun combat préparé ou en cours ne s’appelle « ${name} ».${names.length > 0 ? ` Il y a : ${names.join(', ')}.` : ''}`,
  'forecast.namesakes': ({ name }) => `plusieurs combats s’appellent « ${name} ». Renommez-en un.`,
  'forecast.paused': () => 'ramenez ce combat sur la Table pour le régler.',
  'forecast.cannotTune': () => 'ce changement ne convient pas au combat tel qu’il est maintenant.',
  'forecast.ownSheet': ({ name }) => `cela changerait la fiche de ${name}, au-delà de ce combat.`,
};

const fields = {
  tweaks: label('Changes', 'Changements'),
  lever: label('Change', 'Changement'),
  combatantIds: label('Foes', 'Adversaires'),
  runs: label('Runs', 'Simulations'),
  tactics: label('Tactics', 'Tactique'),
};

export const forecastProblems = { en, fr, fields };
