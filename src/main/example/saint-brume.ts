import { combatFocuses } from '@shared/rules/games';
import { paint } from './landscape';
import { abilities, type Stage } from './stage';
import type { Travellers } from './travellers';

function roofs(x: number, plane: number): number {
  const along = x * (26 - plane * 5) + plane * 0.37;
  const house = Math.abs(Math.sin(Math.floor(along) * 12.9 + plane * 4));
  const gable = house > 0.55 ? (0.5 - Math.abs((along % 1) - 0.5)) * (house > 0.97 ? 0.3 : 0.08) : 0;
  return 0.44 - plane * 0.11 + house * 0.09 + gable;
}

export function prepareSaintBrume({ play, say }: Stage): number {
  const base64 = paint({
    sky: [18, 26, 44],
    horizon: [112, 134, 152],
    ground: [12, 16, 26],
    sun: [0.26, 0.24],
    skyline: roofs,
  });
  return play('world.create', {
    name: 'Saint-Brume, 1931',
    game: 'sigil',
    genre: say('Occult noir', 'Polar occulte'),
    premise: say(
      'A port where the fog comes in with the tide, and the drowned come in with the fog.',
      'Un port où la brume monte avec la marée, et les noyés avec la brume.',
    ),
    colour: '#7fa3c4',
    picture: play('picture.add', { base64 }),
  }).id;
}

function giveSheets({ play, say }: Stage, { nour, isaure, timeo }: Travellers): void {
  const common = { game: 'sigil', bones: 4, maxBones: 4 } as const;
  const melee = say(combatFocuses.melee.en, combatFocuses.melee.fr);
  play('character.update', {
    id: nour,
    sheet: {
      ...common,
      scores: abilities(60, 50, 45, 55),
      hitPoints: 30,
      skills: [{ skill: 'combat', focus: melee, level: 1 }],
      weapons: [{ name: say('Tyre iron', 'Démonte-pneu'), damage: '1D+3', focus: 'melee' }],
      drive: say('Get everybody home', 'Ramener tout le monde'),
    },
  });
  play('character.update', {
    id: isaure,
    sheet: {
      ...common,
      scores: abilities(40, 50, 65, 55),
      hitPoints: 20,
      initiative: 2,
      skills: [{ skill: 'investigation', level: 2 }],
      powers: [
        {
          name: say('Read the erased', 'Lire l’effacé'),
          text: say('Sees what a page used to say.', 'Voit ce qu’une page disait avant.'),
        },
      ],
    },
  });
  play('character.update', {
    id: timeo,
    sheet: {
      ...common,
      scores: abilities(50, 65, 45, 50),
      hitPoints: 25,
      initiative: 2,
      skills: [{ skill: 'larceny', level: 1 }],
    },
  });
}

/** The second stay, played in Sigil & Shadow. */
export function playSaintBrume(stage: Stage, travellers: Travellers, nextWorldId: number): void {
  const { play, say } = stage;
  const { nour, isaure, timeo } = travellers;
  giveSheets(stage, travellers);
  const delorme = play('character.create', {
    name: say('Inspector Delorme', 'Inspecteur Delorme'),
    role: say('harbour police', 'police du port'),
    attitude: 'neutral',
    mannerism: say('winds a watch that has no hands', 'remonte une montre sans aiguilles'),
    sheet: {
      game: 'sigil',
      scores: abilities(50, 45, 60, 55),
      hitPoints: 25,
      skills: [{ skill: 'investigation', level: 2 }],
    },
  }).id;
  const ys = play('character.create', {
    name: 'Madame Ys',
    role: say('medium', 'médium'),
    attitude: 'friendly',
    secrets: say(
      'Drowned in 1904, and would rather not talk about it.',
      'Noyée en 1904, et préfère ne pas en parler.',
    ),
    sheet: {
      game: 'sigil',
      scores: abilities(35, 45, 55, 75),
      hitPoints: 18,
      skills: [{ skill: 'mysticism', level: 3 }],
    },
  }).id;
  const pilot = play('character.create', {
    name: say('The Drowned Pilot', 'Le Pilote noyé'),
    role: say('revenant', 'revenant'),
    attitude: 'hostile',
    sheet: { game: 'sigil', minor: 50, hitPoints: 10, resistance: 1 },
  }).id;

  stage.evening(84, say('Wet footprints', 'Des pas mouillés'), () => {
    stage.scene('The harbour office', 'La capitainerie');
    stage.test(
      { characterId: delorme, skill: 'investigation' },
      '91',
      'their forged papers',
      'leurs faux papiers',
    );
    const { id } = play('task.create', {
      kind: 'extended',
      name: say('Open the harbour master’s safe', 'Ouvrir le coffre du capitaine de port'),
      goal: 120,
      threshold: 3,
      tests: [{ characterId: timeo, skill: 'larceny' }],
    });
    for (const dice of ['58', '83', '71']) play('task.roll', { id, dice: [dice] });
    play('task.putAway', { id });
    play('bones.spend', { characterId: isaure, power: say('Read the erased', 'Lire l’effacé') });
    stage.tell(
      'One name was scratched out of the register of wrecks. It is tomorrow’s ferry.',
      'Un nom a été gratté du registre des naufrages. C’est le bac de demain.',
      'keyMoment',
    );
    return say(
      'Timéo opened the safe on his last try. The register of wrecks lists one that has not happened yet.',
      'Timéo a ouvert le coffre à son dernier essai. Le registre des naufrages en compte un qui n’a pas encore eu lieu.',
    );
  });

  stage.evening(63, say('A table for five', 'Une table pour cinq'), () => {
    stage.scene('At Madame Ys’s', 'Chez Madame Ys');
    stage.test({ characterId: ys, skill: 'mysticism' }, '66', 'calling the pilot', 'appeler le pilote');
    const failed = stage.test(
      { characterId: nour, score: 'willpower' },
      '79',
      'not letting go',
      'ne pas lâcher les mains',
    );
    play('roll.reroll', { id: failed, dice: '42' });
    stage.tell(
      'The pilot only wants the lighthouse lit. Somebody with a long pole put it out.',
      'Le pilote veut seulement qu’on rallume le phare. Quelqu’un l’a éteint, avec une longue perche.',
    );
    return say(
      'The dead pilot spoke. Nour held the circle, and it cost her a Bone.',
      'Le pilote mort a parlé. Nour a tenu le cercle, et cela lui a coûté un os.',
    );
  });

  stage.evening(39, say('The lighthouse', 'Le phare'), () => {
    stage.scene('Two hundred and twelve steps', 'Deux cent douze marches');
    play('fight.create', { name: say('On the gallery', 'Sur la galerie') });
    const [nourId = 0, pilotId = 0] = [nour, pilot].flatMap((characterId) =>
      play('fight.add', { characterId }),
    );
    play('combatant.initiative', { id: nourId, dice: '8' });
    play('combatant.initiative', { id: pilotId, dice: '3' });
    play('fight.advance', {});
    play('sigil.attack', { targetId: pilotId, weapon: say('Tyre iron', 'Démonte-pneu'), dice: '55' });
    play('sigil.defend', { dice: '74' });
    play('sigil.damage', { dice: '9' });
    play('fight.end', {});
    stage.tell(
      'Isaure lights the lamp. Out at sea, the ferry turns.',
      'Isaure rallume la lanterne. Au large, le bac vire de bord.',
      'keyMoment',
    );
    play('hop.make', {
      worldId: nextWorldId,
      epilogue: say(
        'The ferry came in with all its passengers. Inspector Delorme’s watch has hands again, and he is not sure that he likes it.',
        'Le bac est rentré avec tous ses passagers. La montre de l’inspecteur Delorme a retrouvé ses aiguilles, et il n’est pas sûr d’aimer ça.',
      ),
    });
    return say(
      'The pilot barred the way, having forgotten what he asked for. The lamp was lit all the same, and its beam fell on a road of salt.',
      'Le pilote a barré la route, ayant oublié ce qu’il demandait. Le phare s’est rallumé quand même, et son faisceau est tombé sur une route de sel.',
    );
  });
}
