import { label, type Label } from '../language/lang';

const en = {
  'kit.unknown': ({ id, names }: { id: string; names: string[] }) =>
    `no kit is called “${id}”. There are: ${names.join(', ')}.`,
  'kit.lacks': ({ kit, table }: { kit: string; table: Label }) =>
    `the kit “${kit}” has no table called “${table.en}”. Add one of two rows or more, or give the kit a base.`,
  'kit.noFront': ({ folder }: { folder: string }) =>
    `“${folder}” is not a kit: none of its notes begins with “type: kit”.`,
  'invention.unnamed': () => 'one of its names is empty. Write one, or redraw that piece.',
  'invention.noGaps': () => 'this world lacks nothing that a kit could draw.',
  'invention.locked': () => 'this piece is locked. Unlock it to draw another.',
  'invention.existing': () => 'this is already in the campaign, where it can be changed.',
};

const fr: typeof en = {
  'kit.unknown': ({ id, names }) => `aucun kit ne s’appelle « ${id} ». Il y a : ${names.join(', ')}.`,
  'kit.lacks': ({ kit, table }) =>
    `le kit « ${kit} » n’a pas de table « ${table.fr} ». Ajoutez-en une d’au moins deux lignes, ou donnez une base au kit.`,
  'kit.noFront': ({ folder }) =>
    `« ${folder} » n’est pas un kit : aucune de ses notes ne commence par « type: kit ».`,
  'invention.unnamed': () => 'un de ses noms est vide. Écrivez-en un, ou relancez cet élément.',
  'invention.noGaps': () => 'il ne manque à ce monde rien qu’un kit puisse tirer.',
  'invention.locked': () => 'cet élément est verrouillé. Déverrouillez-le pour en tirer un autre.',
  'invention.existing': () => 'cela est déjà dans la campagne, où vous pouvez le modifier.',
};

const fields = {
  kits: label('Genres', 'Genres'),
};

export const kitProblems = { en, fr, fields };
