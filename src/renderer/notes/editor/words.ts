const en = {
  toolbar: 'Formatting',
  tools: {
    heading: 'Heading',
    bold: 'Bold',
    italic: 'Italics',
    highlight: 'Highlight',
    code: 'Code, or a roll',
    list: 'List',
    box: 'Box to tick',
    read: 'Text to read aloud',
    link: 'Link',
    hidden: 'Hide from the players',
  },
  create: (name: string) => `Create “${name}”`,
  created: { note: 'new note', character: 'new character' },
};

const fr: typeof en = {
  toolbar: 'Mise en forme',
  tools: {
    heading: 'Intertitre',
    bold: 'Gras',
    italic: 'Italique',
    highlight: 'Surligner',
    code: 'Code, ou jet',
    list: 'Liste',
    box: 'Case à cocher',
    read: 'Texte à lire à voix haute',
    link: 'Lien',
    hidden: 'Cacher aux joueurs',
  },
  create: (name) => `Créer « ${name} »`,
  created: { note: 'nouvelle note', character: 'nouveau personnage' },
};

export const editorText = { en, fr };
