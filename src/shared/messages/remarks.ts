import { formatMoment } from '../campaign/world-time';
import { formatList } from '../language/format';
import { label, type Label } from '../language/lang';

const mostNamed = 5;

function listed(names: string[]): Label {
  const more = names.length - mostNamed;
  const shown = more > 0 ? [...names.slice(0, mostNamed), `+${more}`] : names;
  return label(formatList(shown, 'en'), formatList(shown, 'fr'));
}

/** For those whom a change of sheet or of rules has downed, or put back on their feet. */
export function healthTurned(names: string[], down: boolean): Label {
  const { en, fr } = listed(names);
  return down
    ? label(`Now down, with no health left: ${en}.`, `À terre désormais, faute de santé : ${fr}.`)
    : label(`Back on their feet: ${en}.`, `De nouveau debout : ${fr}.`);
}

export function stateKept(who: string, state: Label): Label {
  return label(
    `${who} stays ${state.en} beyond this fight. To shorten that state, end it first.`,
    `${who} garde l’état ${state.fr} au-delà de ce combat. Pour l’abréger, mettez-y d’abord fin.`,
  );
}

export function workedMeanwhile(who: string, since: number): Label {
  return label(
    `${who} works at the same time as the others, from ${formatMoment(since, 'en')}.`,
    `${who} travaille en même temps que les autres, depuis le ${formatMoment(since, 'fr')}.`,
  );
}

export function nothingToLower(who: string, raised: Label): Label {
  return label(
    `${who} has the points back. The sheet no longer shows ${raised.en}, and stays as it is.`,
    `${who} récupère ses points. Sa fiche ne porte plus ${raised.fr}, et reste telle quelle.`,
  );
}

export function putOnOtherSheet(name: string, game: string): Label {
  return label(
    `${name} has figures for ${game}, and is on that sheet.`,
    `${name} a des valeurs pour ${game}, et figure sur cette fiche-là.`,
  );
}
