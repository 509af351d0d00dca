import { label } from '../language/lang';

interface Who {
  name: string;
}

const en = {
  'fight.none': () => 'there is no fight on the Table.',
  'fight.notStarted': () => 'the fight has not started yet.',
  'fight.empty': () => 'add someone to the fight first.',
  'fight.over': () => 'that fight is over.',
  'fight.elsewhere': () => 'that fight was prepared for another world.',
  'fight.started': () => 'a fight that has started is ended, not deleted.',
  'fight.noBack': () => 'there is no earlier turn to go back to.',
  'fight.already': ({ name }: Who) => `${name} is already in this fight.`,
  'fight.crowded': ({ limit }: { limit: number }) => `a fight holds at most ${limit} combatants.`,
  'fight.noParty': () => 'there is no player character to add.',
  'fight.noDeclarations': () => 'this fight has no declarations.',
  'fight.noTurn': () => 'it is nobody’s turn to attack.',
  'fight.notAttacking': ({ name }: Who) => `${name} has not declared an attack.`,
  'fight.noTarget': () => 'choose a target first.',
  'fight.selfTarget': () => 'nobody can be their own target.',
  'fight.targetOut': ({ name }: Who) => `${name} is out of the fight. Choose another target, or pass.`,
  'fight.noWeapon': ({ name, weapon }: Who & { weapon: string }) => `${name} has no such weapon: ${weapon}.`,
  'fight.split': ({ size }: { size: number }) => `it must use all ${size} dice, within each share’s limit.`,
  'fight.defenceSpent': ({ spent }: { spent: number }) =>
    `Defence cannot go below the ${spent} already rolled in this round.`,
  'fight.templateExists': ({ name }: Who) =>
    `there is already a template named ${name}. Rename this extra first.`,
  'fight.attackMade': ({ name }: Who) => `${name} has already rolled this attack. Undo it to change it.`,
  'fight.wrongStage': () => 'the attack is not at that step.',
  'fight.noBlow': () => 'that blow has been taken back or replaced.',
  'fight.blowTooOld': () => 'that line is no longer tied to its attack. Change the target’s health by hand.',
  'fight.noDamageDice': () => 'no die was rolled for the damage of that attack.',
  'fight.overruleTheRoll': () => 'in Sigil & Shadow, overrule the attack’s roll or the defence’s.',
  'fight.defenceLeft': ({ left }: { left: number }) => `only ${left} left in this round.`,
};

const fr: typeof en = {
  'fight.none': () => 'il n’y a pas de combat sur la Table.',
  'fight.notStarted': () => 'le combat n’a pas encore commencé.',
  'fight.empty': () => 'ajoutez d’abord quelqu’un au combat.',
  'fight.over': () => 'ce combat est terminé.',
  'fight.elsewhere': () => 'ce combat a été préparé pour un autre monde.',
  'fight.started': () => 'un combat commencé se termine, il ne se supprime pas.',
  'fight.noBack': () => 'il n’y a pas de tour précédent.',
  'fight.already': ({ name }) => `${name} participe déjà à ce combat.`,
  'fight.crowded': ({ limit }) => `un combat compte au plus ${limit} combattants.`,
  'fight.noParty': () => 'il n’y a aucun personnage joueur à ajouter.',
  'fight.noDeclarations': () => 'ce combat se joue sans annonces.',
  'fight.noTurn': () => 'ce n’est à personne d’attaquer.',
  'fight.notAttacking': ({ name }) => `${name} n’a pas annoncé d’attaque.`,
  'fight.noTarget': () => 'choisissez d’abord une cible.',
  'fight.selfTarget': () => 'personne ne peut être sa propre cible.',
  'fight.targetOut': ({ name }) => `${name} est hors de combat. Choisissez une autre cible, ou passez.`,
  'fight.noWeapon': ({ name, weapon }) => `${name} n’a pas cette arme : ${weapon}.`,
  'fight.split': ({ size }) => `elle doit utiliser les ${size} dés, dans la limite de chaque part.`,
  'fight.defenceSpent': ({ spent }) =>
    `la Défense ne peut pas descendre sous ce qui est déjà lancé ce round : ${spent}.`,
  'fight.templateExists': ({ name }) => `un modèle s’appelle déjà ${name}. Renommez d’abord ce figurant.`,
  'fight.attackMade': ({ name }) => `${name} a déjà lancé cette attaque. Annulez-la pour la modifier.`,
  'fight.wrongStage': () => 'l’attaque n’en est pas à cette étape.',
  'fight.noBlow': () => 'ce coup a été retiré ou remplacé.',
  'fight.blowTooOld': () =>
    'cette ligne n’est plus liée à son attaque. Modifiez la santé de la cible à la main.',
  'fight.noDamageDice': () => 'aucun dé n’a été lancé pour les dégâts de cette attaque.',
  'fight.overruleTheRoll': () => 'dans Sigil & Shadow, tranchez le jet d’attaque ou celui de défense.',
  'fight.defenceLeft': ({ left }) => `il n’en reste que ${left} pour ce round.`,
};

const fields = {
  count: label('How many', 'Nombre'),
  targetId: label('Target', 'Cible'),
  weapon: label('Weapon', 'Arme'),
  split: label('Split', 'Répartition'),
  defenceDice: label('Defence dice', 'Dés de Défense'),
  defenceLeft: label('Defence left', 'Défense restante'),
  actions: label('Actions', 'Actions'),
  total: label('Total', 'Total'),
  note: label('Note', 'Note'),
};

export const fightProblems = { en, fr, fields };
