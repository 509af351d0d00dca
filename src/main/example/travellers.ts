import { aptitudes, type Stage } from './stage';

export interface Travellers {
  nour: number;
  isaure: number;
  timeo: number;
}

export function createTravellers({ play, say }: Stage): Travellers {
  const nour = play('character.create', {
    kind: 'player',
    name: 'Nour Belkacem',
    role: say('night-bus driver', 'conductrice de bus de nuit'),
    description: say(
      'Has never missed a stop, in any world.',
      'N’a jamais manqué un arrêt, dans aucun monde.',
    ),
    sheet: {
      game: 'sum',
      scores: aptitudes(52, 48, 55, 44, 58, 41),
      talents: [{ name: say('Seen it all', 'En a vu d’autres'), score: 'empathy', bonus: 5 }],
      skills: [
        { skill: 'piloting', level: 3 },
        { skill: 'persuasion', level: 1 },
      ],
      weapons: [{ name: say('Tyre iron', 'Démonte-pneu'), reach: 'melee', power: 1, dice: { violence: 1 } }],
    },
  }).id;
  const isaure = play('character.create', {
    kind: 'player',
    name: 'Isaure Quentel',
    role: say('book restorer', 'restauratrice de livres'),
    description: say('Smells a page before she reads it.', 'Sent une page avant de la lire.'),
    sheet: {
      game: 'sum',
      scores: aptitudes(31, 54, 42, 57, 46, 68),
      skills: [
        { skill: 'languages', level: 2 },
        { skill: 'research', level: 2 },
      ],
    },
  }).id;
  const timeo = play('character.create', {
    kind: 'player',
    name: 'Timéo Lacaze',
    role: say('apprentice baker', 'apprenti boulanger'),
    description: say(
      'Carries the same sourdough from world to world.',
      'Emporte le même levain de monde en monde.',
    ),
    sheet: {
      game: 'sum',
      scores: aptitudes(44, 63, 47, 55, 52, 38),
      skills: [
        { skill: 'athletics', level: 2 },
        { skill: 'stealth', level: 1 },
      ],
      weapons: [{ name: say('Sling', 'Fronde'), reach: 'ranged', power: 2 }],
      gear: [{ name: say('A jar of sourdough', 'Un bocal de levain') }],
    },
  }).id;
  const reason = say('First dream', 'Premier rêve');
  play('ledger.award', { characterIds: [nour, isaure, timeo], currency: 'dream', amount: 10, reason });
  return { nour, isaure, timeo };
}
