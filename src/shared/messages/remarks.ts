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
