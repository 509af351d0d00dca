const en = {
  title: 'Roster',
  party: { sigil: 'Player characters', sum: 'Travellers' },
  inThisWorld: 'In this world',
};

const fr: typeof en = {
  title: 'Distribution',
  party: { sigil: 'Personnages joueurs', sum: 'Voyageurs' },
  inThisWorld: 'Dans ce monde',
};

export const rosterText = { en, fr };
