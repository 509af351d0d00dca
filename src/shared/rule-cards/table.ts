import { label } from '../language/lang';
import { house, published, reading, type Cards, type Cell } from './card';

const lines: [Cell, string, string][] = [
  [label('sigil 55+20 adv', 'sigil 55+20 av'), 'Sigil & Shadow test', 'Test de Sigil & Shadow'],
  [label('sum 45 average', 'sum 45 moyen'), 'Sum test', 'Test de Sum'],
  [label('sum luck', 'sum chance'), 'Luck roll', 'Jet de chance'],
  [label('pool 6 vs 4', 'réserve 6 contre 4'), 'Combat dice', 'Dés de combat'],
  ['2d10+3', 'Any dice', 'Dés quelconques'],
  ['… = 4 7', 'Real dice', 'Vrais dés'],
  [label('mara medicine', 'mara médecine'), 'From a sheet', 'Depuis une fiche'],
  ['mara -3', 'Health', 'Santé'],
  [label('mara +focused', 'mara +concentré'), 'A state', 'Un état'],
  [label('mara +20 silver', 'mara +20 écus'), 'Money', 'Argent'],
  [label('+2h · 17:00', '+2h · 17h'), 'Time in the world', 'Heure du monde'],
  [label('> text', '> texte'), 'Journal line', 'Ligne de journal'],
  [label('>> text', '>> texte'), 'For the GM only', 'Pour le MJ seul'],
];

/** What holds in either game. */
export const tableCards: Cards<'table'> = {
  worlds: {
    parts: [
      published(
        'A world lasts *about two months*, and may be visited again.',
        'Un monde dure *environ deux mois*, et peut être revisité.',
      ),
      reading(
        'These are months of the real calendar. The date can be moved, and only the GM ends a stay.',
        'Ce sont des mois du vrai calendrier. La date peut bouger, et seul le MJ met fin à un séjour.',
      ),
      house(
        'Each world is played in one of the two games. A character has a sheet for each.',
        'Chaque monde se joue avec l’un des deux jeux. Un personnage a une fiche pour chacun.',
      ),
    ],
  },
  hop: {
    parts: [
      published(
        '*Constant experience* is kept for good.',
        'L’*expérience constante* est acquise pour de bon.',
      ),
      published(
        '*Dream points* pay for a world’s own skills, and return when it ends.',
        'Les *points de rêve* paient les compétences propres à un monde, et reviennent à sa fin.',
      ),
      reading('They are the text’s “floating” experience.', 'Ils sont l’expérience « flottante » du texte.'),
      house(
        '*Travels:* aptitudes, talents, other skills, persistent states. Everyone arrives healed, absent players too.',
        '*Voyagent :* aptitudes, talents, autres compétences, états persistants. Tous arrivent guéris, même les absents.',
      ),
      house(
        '*Stays behind:* the world’s skills (refunded), gear, money and NPCs, other states, open tasks and fights.',
        '*Restent :* les compétences du monde (remboursées), son équipement, sa monnaie et ses PNJ, les autres états, les tâches et combats en cours.',
      ),
    ],
  },
  dice: {
    parts: [
      house(
        'Any roll can be typed in, and is judged the same way.',
        'Tout jet peut être saisi, et il est jugé de la même façon.',
      ),
      {
        head: [label('Typed for a d100', 'Saisi pour un d100'), label('Reads', 'Se lit')],
        rows: [
          { cells: ['47 · 4 7 · 40 7', '47'] },
          { cells: ['7', '07'] },
          { cells: ['0 · 00 · 100', '00'] },
        ],
      },
      house(
        'Alone or in a pool, a d10’s *0 is 10*. For a pool, the number of successes is enough.',
        'Seul ou dans une réserve, le *0 d’un d10 vaut 10*. Pour une réserve, le nombre de réussites suffit.',
      ),
    ],
  },
  line: {
    parts: [
      {
        head: [label('In the command bar', 'Dans la barre'), label('Gives', 'Donne')],
        rows: lines.map(([line, en, fr]) => ({ cells: [line, label(en, fr)] })),
      },
    ],
  },
};
