const en = {
  apply: 'Apply',
  damage: 'Damage',
  heal: 'Healing',
  points: 'Points',
  track: 'Health track',
  state: 'State',
  stateHint: {
    sigil: 'A state, then a number of rounds: “fri 2”',
    sum: 'A state, then a number of rounds: “foc 2”',
  },
  newState: (name: string) => `“${name}”, with no effect`,
  lasting: 'Lasts',
  until: {
    usual: 'until removed',
    persistent: 'persistent',
    fightEnd: 'this fight',
    turnStart: (who: string) => `until ${who}’s next turn starts`,
    turnEnd: (who: string) => `until ${who}’s next turn ends`,
  },
  secretState: 'Secret',
};

const fr: typeof en = {
  apply: 'Appliquer',
  damage: 'Dégâts',
  heal: 'Soins',
  points: 'Points',
  track: 'Jauge de santé',
  state: 'État',
  stateHint: {
    sigil: 'Un état, puis un nombre de rounds : « eff 2 »',
    sum: 'Un état, puis un nombre de rounds : « conc 2 »',
  },
  newState: (name) => `« ${name} », sans effet`,
  lasting: 'Durée',
  until: {
    usual: 'jusqu’à son retrait',
    persistent: 'persistant',
    fightEnd: 'ce combat',
    turnStart: (who) => `jusqu’au début du prochain tour : ${who}`,
    turnEnd: (who) => `jusqu’à la fin du prochain tour : ${who}`,
  },
  secretState: 'Secret',
};

export const promptText = { en, fr };
