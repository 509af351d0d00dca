import { label, type Label } from '../language/lang';

interface Who {
  name: string;
}

/** The rules that a test names. */
export type Tested = 'score' | 'skill' | 'difficulty';

const tested: Record<Tested, Label> = {
  score: label('that score', 'cette aptitude'),
  skill: label('that skill', 'cette compétence'),
  difficulty: label('that difficulty', 'cette difficulté'),
};

const en = {
  'sheet.none': ({ name, game }: Who & { game: string }) => `${name} has no sheet for ${game} yet.`,
  'sheet.noScore': ({ name, score }: Who & { score: Label }) =>
    `${name} has no value in ${score.en}. Give them one on their sheet.`,
  'rules.unknown': ({ id, what }: { id: string; what?: Tested }) =>
    what
      ? `${tested[what].en} is not in this campaign’s rules. Choose another.`
      : `“${id}” is not in this campaign’s rules.`,
  'test.advancedSkill': ({ name, skill }: Who & { skill: Label }) =>
    `${skill.en} is an advanced skill, and ${name} lacks it. You may allow a luck roll.`,
  'test.needsScore': () => 'choose what is tested, or give a number to roll under.',
  'bones.tooFew': ({ name, left }: Who & { left: number }) =>
    left === 0 ? `${name} has no Bones left.` : `${name} has only ${left} left.`,
  'bones.full': ({ name }: Who) => `${name} already has all their Bones.`,
  'bones.advantageHeld': () => 'this test already has an advantage, so no Bone was spent.',
  'roll.none': () => 'nothing has been rolled yet.',
  'roll.superseded': () => 'this roll has already been replaced.',
  'roll.settled': () => 'something later depends on this roll. Undo that first.',
  'roll.notLatest': ({ name }: Who) => `only ${name}’s latest roll can be rerolled.`,
  'roll.rerolled': () => 'a reroll stands: it cannot be rerolled.',
  'roll.noReroll': () => 'a Bone rerolls only a Sigil & Shadow test made from a sheet.',
  'roll.noSwap': () => 'only the dice of a roll with an advantage can be swapped.',
  'roll.notATest': () => 'only a test can be overruled.',
  'state.absent': ({ name, state }: Who & { state: Label }) => `${name} is not ${state.en}.`,
};

const fr: typeof en = {
  'sheet.none': ({ name, game }) => `${name} n’a pas encore de fiche pour ${game}.`,
  'sheet.noScore': ({ name, score }) =>
    `${name} n’a pas de valeur en ${score.fr}. Indiquez-en une sur sa fiche.`,
  'rules.unknown': ({ id, what }) =>
    what
      ? `${tested[what].fr} ne figure pas dans les règles de cette campagne. Choisissez-en une autre.`
      : `« ${id} » ne figure pas dans les règles de cette campagne.`,
  'test.advancedSkill': ({ name, skill }) =>
    `${name} n’a pas la compétence approfondie ${skill.fr}. Vous pouvez accorder un jet de chance.`,
  'test.needsScore': () => 'choisissez ce qui est testé, ou indiquez un seuil.',
  'bones.tooFew': ({ name, left }) =>
    left === 0 ? `${name} n’a plus d’os.` : `${name} n’en a plus que ${left}.`,
  'bones.full': ({ name }) => `${name} a déjà tous ses os.`,
  'bones.advantageHeld': () => 'ce test a déjà un avantage : aucun os n’a été dépensé.',
  'roll.none': () => 'aucun jet n’a encore été fait.',
  'roll.superseded': () => 'ce jet a déjà été remplacé.',
  'roll.settled': () => 'la suite dépend de ce jet. Annulez-la d’abord.',
  'roll.notLatest': ({ name }) => `${name} ne peut relancer que son dernier jet.`,
  'roll.rerolled': () => 'une relance est définitive : elle ne se relance pas.',
  'roll.noReroll': () => 'un os ne relance qu’un test de Sigil & Shadow fait depuis une fiche.',
  'roll.noSwap': () => 'seuls les dés d’un jet avec avantage peuvent être inversés.',
  'roll.notATest': () => 'seul le résultat d’un test peut être tranché par le MJ.',
  'state.absent': ({ name, state }) => `${name} n’a pas l’état ${state.fr}.`,
};

const fields = {
  characterId: label('Character', 'Personnage'),
  characterIds: label('Characters', 'Personnages'),
  base: label('Target', 'Seuil'),
  score: label('Score', 'Score'),
  skill: label('Skill', 'Compétence'),
  focus: label('Focus', 'Domaine'),
  difficulty: label('Difficulty', 'Difficulté'),
  modifier: label('Modifier', 'Modificateur'),
  purpose: label('What for', 'Pour quoi'),
  points: label('Points', 'Points'),
  track: label('Health track', 'Jauge de santé'),
  rounds: label('Rounds', 'Rounds'),
  cost: label('Cost', 'Coût'),
  state: label('State', 'État'),
};

export const playProblems = { en, fr, fields };
