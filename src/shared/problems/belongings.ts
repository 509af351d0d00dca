import { label } from '../language/lang';

/** With no name, the party. */
interface Holder {
  who: string | null;
}

const en = {
  'gear.tooFew': ({ who, name, held, needed }: Holder & { name: string; held: number; needed: number }) =>
    `${who ?? 'the party'} has ${held} (${name}), and this takes ${needed}.`,
  'gear.sameHolder': () => 'choose someone else to receive it.',
  'gear.full': ({ who, limit }: Holder & { limit: number }) =>
    `${who ?? 'the party'} cannot hold more than ${limit} different things.`,
  'purse.unnamed': () => 'this world’s money has no name yet. Give it one, such as “silver”.',
  'purse.tooLittle': () => 'there is not enough to give everyone a share.',
};

const fr: typeof en = {
  'gear.tooFew': ({ who, name, held, needed }) =>
    `${who ?? 'le groupe'} en a ${held} (${name}), et il en faut ${needed}.`,
  'gear.sameHolder': () => 'choisissez quelqu’un d’autre pour le recevoir.',
  'gear.full': ({ who, limit }) =>
    `${who ?? 'le groupe'} ne peut pas porter plus de ${limit} choses différentes.`,
  'purse.unnamed': () => 'la monnaie de ce monde n’a pas encore de nom. Donnez-lui-en un, comme « écus ».',
  'purse.tooLittle': () => 'il n’y en a pas assez pour que chacun ait sa part.',
};

const fields = {
  quantity: label('Quantity', 'Quantité'),
  purse: label('Purse', 'Bourse'),
  coin: label('Coin', 'Monnaie'),
};

export const belongingProblems = { en, fr, fields };
