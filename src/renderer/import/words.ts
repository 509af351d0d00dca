const en = {
  group: 'Import and export',
  file: 'Import characters from a file…',
  folder: 'Import a vault or a folder of notes…',
  notes: 'Import notes from files or a zip…',
  vault: 'Export as a vault, for Obsidian…',
  paste: 'Import characters by pasting cells…',
  csv: 'Export the characters as CSV',
  json: 'Export the characters as JSON',
  blank: 'Save a blank spreadsheet to fill in',
  drop: 'Drop it to see what Paravent reads',
};

const fr: typeof en = {
  group: 'Import et export',
  file: 'Importer des personnages depuis un fichier…',
  folder: 'Importer un coffre ou un dossier de notes…',
  notes: 'Importer des notes depuis des fichiers ou un zip…',
  vault: 'Exporter en coffre, pour Obsidian…',
  paste: 'Importer des personnages en collant des cellules…',
  csv: 'Exporter les personnages en CSV',
  json: 'Exporter les personnages en JSON',
  blank: 'Enregistrer un tableau vierge à remplir',
  drop: 'Déposez-le pour voir ce que Paravent y lit',
};

export const importActionText = { en, fr };
