const en = {
  lose: (track: string) => `${track}: lose 1`,
  regain: (track: string) => `${track}: regain 1`,
  bones: 'Bones',
  spendBone: 'Spend a Bone',
  giveBone: 'Give a Bone back',
  usePower: (name: string, cost: number) => `Use ${name} · ${cost} ${cost === 1 ? 'Bone' : 'Bones'}`,
  rollTest: (name: string, target: string) => `Roll ${name} ${target}`.trim(),
  atLevel: (skill: string, level: number) => `${skill}, level ${level}`,
  endState: (name: string) => `End: ${name}`,
  addState: '+ State',
  secret: 'secret',
  revealState: (name: string) => `Tell the players: ${name}`,
  rounds: (count: number) => (count === 1 ? '1 round' : `${count} rounds`),
  until: {
    persistent: 'persistent',
    fightEnd: 'this fight',
  },
  untilTime: (moment: string) => `until ${moment}`,
  untilTurn: {
    turnStart: (who: string) => `until ${who}’s turn`,
    turnEnd: (who: string) => `through ${who}’s turn`,
  },
  recover: 'Recover with Willpower',
  power: 'power',
  armour: 'armour',
  resistance: 'resistance',
};

const fr: typeof en = {
  lose: (track) => `${track} : perdre 1`,
  regain: (track) => `${track} : regagner 1`,
  bones: 'Os',
  spendBone: 'Dépenser un os',
  giveBone: 'Rendre un os',
  usePower: (name, cost) => `Utiliser ${name} · ${cost} os`,
  rollTest: (name, target) => `Tester ${name} ${target}`.trim(),
  atLevel: (skill, level) => `${skill}, niveau ${level}`,
  endState: (name) => `Mettre fin à : ${name}`,
  addState: '+ État',
  secret: 'secret',
  revealState: (name) => `Révéler aux joueurs : ${name}`,
  rounds: (count) => (count < 2 ? `${count} round` : `${count} rounds`),
  until: {
    persistent: 'persistant',
    fightEnd: 'ce combat',
  },
  untilTime: (moment) => `jusqu’au ${moment}`,
  untilTurn: {
    turnStart: (who) => `jusqu’au tour : ${who}`,
    turnEnd: (who) => `jusqu’à la fin du tour : ${who}`,
  },
  recover: 'Se ressaisir (Volonté)',
  power: 'puissance',
  armour: 'armure',
  resistance: 'résistance',
};

export const conditionText = { en, fr };
