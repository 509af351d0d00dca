const en = {
  folders: { character: 'Characters', world: 'Worlds', session: 'Sessions' },
  pictures: 'Pictures',
  untitled: 'Untitled',
  vault: 'vault',
};

const fr: typeof en = {
  folders: { character: 'Personnages', world: 'Mondes', session: 'Séances' },
  pictures: 'Images',
  untitled: 'Sans titre',
  vault: 'coffre',
};

export const vaultWords = { en, fr };
