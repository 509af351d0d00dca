const en = {
  group: 'World packs',
  importPack: 'Import a world pack…',
  importShort: 'Import a pack…',
  exportPack: 'Save as a pack…',
  exportCurrent: 'Save this world as a pack…',
  exportTitle: (name: string) => `World pack · ${name}`,
  exportHint:
    'One file that carries this world to another campaign, or to another GM. The journal and the travellers stay here.',
  secrets: 'Secrets',
  withSecrets: 'With its secrets',
  withoutSecrets: 'Without',
  withHint: 'Everything, as you prepared it. For a GM’s eyes only.',
  withoutHint:
    'No hidden text, and no secret note, pin, relation or task, nor any GM-only field. NPCs keep their names and figures, and fights stay, whether or not your players have met them.',
  save: 'Save',
  importTitle: 'Import a world',
  reading: 'Reading the pack…',
  unseen: 'It comes as a prepared world, unseen by the players.',
  add: 'Add this world',
};

const fr: typeof en = {
  group: 'Paquets de monde',
  importPack: 'Importer un paquet de monde…',
  importShort: 'Importer un paquet…',
  exportPack: 'En faire un paquet…',
  exportCurrent: 'Faire un paquet de ce monde…',
  exportTitle: (name) => `Paquet de monde · ${name}`,
  exportHint:
    'Un seul fichier, qui porte ce monde dans une autre campagne ou chez un autre MJ. Le journal et les voyageurs restent ici.',
  secrets: 'Secrets',
  withSecrets: 'Avec ses secrets',
  withoutSecrets: 'Sans',
  withHint: 'Tout, tel que vous l’avez préparé. Pour les yeux d’un MJ seulement.',
  withoutHint:
    'Ni texte caché, ni note, repère, relation ou tâche secrète, ni champ réservé au MJ. Les PNJ gardent leur nom et leurs valeurs, et les combats restent, que vos joueurs les aient rencontrés ou non.',
  save: 'Enregistrer',
  importTitle: 'Importer un monde',
  reading: 'Lecture du paquet…',
  unseen: 'Il arrive comme un monde préparé, invisible des joueurs.',
  add: 'Ajouter ce monde',
};

export const packsText = { en, fr };
