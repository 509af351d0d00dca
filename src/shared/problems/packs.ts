const en = {
  'pack.notAPack': () => 'this is not a world pack, or it was cut short. Nothing was changed.',
  'pack.damaged': ({ where }: { where: string }) =>
    `this world pack is damaged (${where}). Nothing was changed.`,
  'pack.newer': () =>
    'this world pack was made by a newer Paravent. Update Paravent to open it. Nothing was changed.',
  'pack.tooBig': ({ limit }: { limit: number }) =>
    `a world pack holds at most ${limit} MB, pictures included. Nothing was changed.`,
  'pack.tooMuchText': ({ limit }: { limit: number }) =>
    `a world pack holds at most ${limit} MB of text. Nothing was changed.`,
  'pack.tooMany': ({ limit }: { limit: number }) =>
    `a world pack holds at most ${limit} things of each kind. Nothing was changed.`,
  'pack.unknownWorld': ({ name, names }: { name: string; names: string }) =>
    `no world is called “${name}”. The campaign has: ${names}.`,
};

const fr: typeof en = {
  'pack.notAPack': () => 'ce n’est pas un paquet de monde, ou il est tronqué. Rien n’a été modifié.',
  'pack.damaged': ({ where }) => `ce paquet de monde est abîmé (${where}). Rien n’a été modifié.`,
  'pack.newer': () =>
    'ce paquet de monde vient d’un Paravent plus récent. Mettez Paravent à jour pour l’ouvrir. Rien n’a été modifié.',
  'pack.tooBig': ({ limit }) =>
    `un paquet de monde fait au plus ${limit} Mo, images comprises. Rien n’a été modifié.`,
  'pack.tooMuchText': ({ limit }) =>
    `un paquet de monde contient au plus ${limit} Mo de texte. Rien n’a été modifié.`,
  'pack.tooMany': ({ limit }) =>
    `un paquet de monde contient au plus ${limit} éléments de chaque sorte. Rien n’a été modifié.`,
  'pack.unknownWorld': ({ name, names }) => `aucun monde ne s’appelle « ${name} ». La campagne a : ${names}.`,
};

export const packProblems = { en, fr, fields: {} };
