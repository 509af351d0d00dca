const en = {
  folders: { character: 'Characters', world: 'Worlds', session: 'Sessions' },
  pictures: 'Pictures',
  belongings: 'Gear and purse',
  inCommon: 'The party’s gear and purse',
  untitled: 'Untitled',
  vault: 'vault',
};

const fr: typeof en = {
  folders: { character: 'Personnages', world: 'Mondes', session: 'Séances' },
  pictures: 'Images',
  belongings: 'Équipement et bourse',
  inCommon: 'Équipement et bourse du groupe',
  untitled: 'Sans titre',
  vault: 'coffre',
};

export const vaultWords = { en, fr };
