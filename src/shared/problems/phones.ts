import { label, type Label } from '../language/lang';

export interface PlayerStep {
  id: number;
  player: string;
  what: Label;
}

interface Limit {
  limit: number;
}

const en = {
  'undo.playerStep': ({ player, what }: PlayerStep) =>
    `the last step came from a phone: ${player}, ${what.en}. Undo again to take it back.`,
  'phones.closed': () => 'the table is not open to phones.',
  'phones.notOurs': ({ address }: { address: string }) => `${address} is not an address of this computer.`,
  'phones.cannotListen': ({ address, cause }: { address: string; cause: string }) =>
    `Paravent cannot listen on ${address} (${cause}). Try another address or port.`,
  'phones.noRequest': () => 'that phone is no longer asking.',
  'phones.full': ({ limit }: Limit) => `a table seats at most ${limit} phones. Free a seat first.`,
  'ask.notParty': ({ name }: { name: string }) => `${name} is not one of the party.`,
  'ask.nobody': () => 'there is no player character to ask.',
  'ask.whatTest': () => 'say what to roll: “ask perception hard”, with names first if it is not for all.',
  'ask.tooMany': ({ limit }: Limit) => `${limit} rolls are already awaited. Answer or withdraw one first.`,
  'ask.over': () => 'that roll is no longer awaited.',
  'handout.given': () => 'they already have it.',
  'handout.secretNote': () => 'this note is for the GM only. Say that you mean to hand it out.',
  'handout.nothingShown': () => 'nothing is being shown on the player display.',
  'seat.late': () => 'the table has moved on, so nothing was done. Look again.',
  'seat.askGm': () => 'that cannot be done from a phone just now. Ask the GM.',
  'seat.sessionOver': () => 'the session has ended, so nothing was done. The GM starts the next one.',
  'seat.nameTaken': () => 'another character already has that name.',
  'seat.tooFast': () => 'too many taps at once. Wait a moment.',
  'seat.queueFull': () => 'too many phones are waiting for the GM. Try again in a moment.',
};

const fr: typeof en = {
  'undo.playerStep': ({ player, what }) =>
    `la dernière étape vient d’un téléphone : ${player}, ${what.fr}. Annulez de nouveau pour la retirer.`,
  'phones.closed': () => 'la table n’est pas ouverte aux téléphones.',
  'phones.notOurs': ({ address }) => `${address} n’est pas une adresse de cet ordinateur.`,
  'phones.cannotListen': ({ address, cause }) =>
    `Paravent ne peut pas écouter sur ${address} (${cause}). Essayez une autre adresse ou un autre port.`,
  'phones.noRequest': () => 'ce téléphone ne demande plus de place.',
  'phones.full': ({ limit }) => `une table accueille au plus ${limit} téléphones. Libérez d’abord une place.`,
  'ask.notParty': ({ name }) => `${name} ne fait pas partie du groupe.`,
  'ask.nobody': () => 'il n’y a aucun personnage joueur à qui demander.',
  'ask.whatTest': () =>
    'dites quoi lancer : « demande percevoir difficile », après des noms si ce n’est pas pour tous.',
  'ask.tooMany': ({ limit }) => `${limit} jets sont déjà attendus. Répondez-y, ou retirez-en un.`,
  'ask.over': () => 'ce jet n’est plus attendu.',
  'handout.given': () => 'ce document a déjà été remis.',
  'handout.secretNote': () => 'cette note est réservée au MJ. Confirmez que vous voulez la remettre.',
  'handout.nothingShown': () => 'rien n’est montré sur l’écran des joueurs.',
  'seat.late': () => 'la partie a avancé, et rien n’a été fait. Regardez de nouveau.',
  'seat.askGm': () => 'impossible depuis un téléphone pour l’instant. Demandez au MJ.',
  'seat.sessionOver': () =>
    'la séance est terminée, et rien n’a été fait. C’est le MJ qui ouvre la suivante.',
  'seat.nameTaken': () => 'un autre personnage porte déjà ce nom.',
  'seat.tooFast': () => 'trop de gestes à la fois. Patientez un instant.',
  'seat.queueFull': () => 'trop de téléphones attendent le MJ. Réessayez dans un instant.',
};

const fields = {
  address: label('Address', 'Adresse'),
  hostname: label('Host name', 'Nom d’hôte'),
  port: label('Port', 'Port'),
};

export const phoneProblems = { en, fr, fields };
