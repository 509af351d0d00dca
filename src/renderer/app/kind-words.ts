const en = {
  kinds: { character: 'character', world: 'world', note: 'note', session: 'session' },
};

const fr: typeof en = {
  kinds: { character: 'personnage', world: 'monde', note: 'note', session: 'séance' },
};

export const kindText = { en, fr };
