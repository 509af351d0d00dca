const en = {
  label: 'Command bar',
  open: 'Type in the command bar',
  placeholder: {
    sigil: 'A name and a skill, “sigil 55 adv”, “2d10+3”, a name and “-3”, “> a journal line”, or any action',
    sum: 'A name and an aptitude, “sum 45 average”, “pool 6 vs 4”, a name and “-3”, “> a journal line”, or any action',
  },
  suggestions: 'Suggestions',
  roll: 'Roll',
  rollDice: 'Roll a test',
  apply: 'Apply',
  write: 'Write',
  realDice: 'Real dice',
  journal: 'A line of the journal, which the players may read',
  secretJournal: 'A line of the journal, for the GM only',
  secret: 'secret',
  secretUnless: 'secret, unless you add “public”',
  public: 'public',
  randomTable: 'random table',
  look: (kind: string) => `open · ${kind}`,
  dice: { pool: 'Combat dice', plain: 'Dice' },
  party: 'The party',
  gains: 'gains',
  loses: 'loses',
};

const fr: typeof en = {
  label: 'Barre de commande',
  open: 'Écrire dans la barre de commande',
  placeholder: {
    sigil:
      'Un nom et une compétence, « sigil 55 av », « 2d10+3 », un nom et « -3 », « > une ligne de journal », une action',
    sum: 'Un nom et une aptitude, « sum 45 moyen », « réserve 6 contre 4 », un nom et « -3 », « > une ligne », une action',
  },
  suggestions: 'Suggestions',
  roll: 'Lancer',
  rollDice: 'Faire un test',
  apply: 'Appliquer',
  write: 'Écrire',
  realDice: 'Vrais dés',
  journal: 'Une ligne du journal, que les joueurs peuvent lire',
  secretJournal: 'Une ligne du journal, pour le MJ seulement',
  secret: 'secret',
  secretUnless: 'secret, sauf si vous ajoutez « public »',
  public: 'public',
  randomTable: 'table aléatoire',
  look: (kind) => `ouvrir · ${kind}`,
  dice: { pool: 'Dés de combat', plain: 'Dés' },
  party: 'Le groupe',
  gains: 'prend l’état',
  loses: 'perd l’état',
};

export const barText = { en, fr };
