const en = {
  importArchive: 'Import a campaign from JSON…',
  imported: (path: string) => `Imported as a new campaign: ${path}`,
  importing: (name: string) => `Importing ${name}`,
  importingHint: 'It will open as a new campaign, and no other is changed. A large one can take a minute.',
};

const fr: typeof en = {
  importArchive: 'Importer une campagne en JSON…',
  imported: (path) => `Nouvelle campagne importée : ${path}`,
  importing: (name) => `Import de ${name}`,
  importingHint:
    'Il s’ouvrira comme une nouvelle campagne, sans toucher aux autres. Un gros fichier peut demander une minute.',
};

export const archiveText = { en, fr };
