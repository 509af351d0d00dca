import { label, type Label } from '@shared/language/lang';
import { nameKey } from '@shared/markdown/references';

// These words are written in the GM's kits, so none ever changes. docs/kits.md says what each table holds.

export const tableNames = {
  worlds: label('Worlds', 'Mondes'),
  premises: label('Premises', 'Prémisses'),
  crossings: label('Crossings', 'Croisements'),
  oddities: label('Oddities', 'Étrangetés'),
  arrivals: label('Arrivals', 'Arrivées'),
  conflicts: label('Conflicts', 'Conflits'),
  factions: label('Factions', 'Factions'),
  places: label('Places', 'Lieux'),
  secrets: label('Secrets', 'Secrets'),
  rumours: label('Rumours', 'Rumeurs'),
  openings: label('Openings', 'Ouvertures'),
  complications: label('Complications', 'Complications'),
  reversals: label('Reversals', 'Revirements'),
  finales: label('Finales', 'Dénouements'),
  skills: label('Skills', 'Compétences'),
  money: label('Money', 'Monnaies'),
  gear: label('Gear', 'Équipement'),
  foes: label('Foes', 'Adversaires'),
  women: label('Women', 'Femmes'),
  men: label('Men', 'Hommes'),
  familyNames: label('Family names', 'Noms de famille'),
  names: label('Names', 'Noms'),
  roles: label('Roles', 'Rôles'),
  mannerisms: label('Mannerisms', 'Manies'),
  wants: label('Wants', 'Désirs'),
  hiddenTruths: label('Hidden truths', 'Non-dits'),
  ties: label('Ties', 'Liens'),
  weapons: label('Weapons', 'Armes'),
  armour: label('Armour', 'Armures'),
};
export type TableId = keyof typeof tableNames;

export const blankNames = {
  someone: label('someone', 'quelqu’un'),
  someoneElse: label('someone else', 'quelqu’un d’autre'),
  faction: label('faction', 'faction'),
  rival: label('rival', 'rivale'),
  place: label('place', 'lieu'),
  stake: label('stake', 'enjeu'),
  money: label('money', 'monnaie'),
};
export type Blank = keyof typeof blankNames;

/** Gives a function that tells which of these some words name, in either language. */
export function readerOf<Id extends string>(names: Record<Id, Label>): (words: string) => Id | undefined {
  const ids = new Map(
    (Object.entries(names) as [Id, Label][]).flatMap(([id, { en, fr }]) =>
      [en, fr].map((name) => [nameKey(name), id] as const),
    ),
  );
  return (words) => ids.get(nameKey(words));
}

export const tableIdOf = readerOf(tableNames);
export const blankOf = readerOf(blankNames);

/** The tables from which `names` puts a whole name together. */
export const nameParts: TableId[] = ['women', 'men', 'familyNames'];
