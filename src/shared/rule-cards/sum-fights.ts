import { percent, signed } from '../language/format';
import { label } from '../language/lang';
import type { HouseRules, SumRules } from '../rules/house-rules';
import {
  house,
  inEach,
  initiativeRule,
  published,
  reading,
  type CardFigures,
  type Cards,
  type Grid,
} from './card';

function hitGrid({ hitChances }: CardFigures): Grid {
  return {
    head: [label('Dice vs', 'Dés contre'), ...(hitChances[0] ?? []).map((_, dice) => String(dice))],
    rows: hitChances.map((chances, index) => ({
      cells: [String(index + 1), ...chances.map((chance) => inEach((lang) => percent(chance, lang)))],
    })),
  };
}

function aimGrid({ aim: { limb, head } }: SumRules): Grid {
  return {
    head: [label('Aim', 'Viser'), label('Dice', 'Dés'), label('Damage', 'Dégâts')],
    rows: [
      {
        cells: [label('limb, object', 'membre, objet'), signed(-limb.dice), signed(limb.damage)],
        mark: 'house',
      },
      { cells: [label('head', 'tête'), signed(-head.dice), signed(head.damage)], mark: 'house' },
    ],
  };
}

function trackGrid({ tracks }: SumRules): Grid {
  return {
    head: [label('Track', 'Jauge'), 'Points', label('A night', 'Une nuit')],
    rows: tracks.map(({ name, points, rest }) => ({
      cells: [name, String(points), rest >= points ? label('all', 'tout') : signed(rest)],
      mark: 'house',
    })),
  };
}

function woundGrid({ tracks }: SumRules): Grid {
  return {
    head: [label('Points lost', 'Points perdus'), 'Tests', 'Initiative'],
    rows: tracks.flatMap(({ name, levels }) =>
      levels.map(({ tests, initiative }, index) => {
        const lost = `${index + 1}${index === levels.length - 1 ? '+' : ''}`;
        const cells = [inEach((lang) => `${name[lang]} ${lost}`), signed(tests), signed(initiative)];
        return { cells, mark: 'house' };
      }),
    ),
  };
}

export function sumFightCards(
  rules: HouseRules,
  figures: CardFigures,
): Pick<Cards<'sum'>, 'round' | 'dice' | 'melee' | 'ranged' | 'health'> {
  const { sum } = rules;
  return {
    round: {
      section: 'sum',
      parts: [
        published(
          '*Initiative:* 1d10 + the tens of Empathy + the tens of Agility, with states, moods and weapons.',
          '*Initiative :* 1d10 + dizaines d’Empathie + dizaines d’Adresse, avec états, états d’âme et armes.',
        ),
        reading(
          'This d10 never explodes. A total of 113 has 11 tens.',
          'Ce d10 n’explose jamais. Un total de 113 compte 11 dizaines.',
        ),
        initiativeRule(rules, 'sum'),
        house(
          'Agility breaks ties, then Empathy. Someone *surprised* loses their turn for that round.',
          'L’Adresse départage, puis l’Empathie. Qui est *surpris* perd son tour pour ce round.',
        ),
        published(
          'Four phases: *declare* and split pools, from the top initiative down; *ranged*; *melee*; *the rest*.',
          'Quatre phases : *déclarer* et répartir sa réserve, par initiative décroissante ; *tir* ; *mêlée* ; *le reste*.',
        ),
        reading(
          'Each phase follows initiative, and skips whoever is down by then.',
          'Chaque phase suit l’initiative, et saute qui est déjà à terre.',
        ),
      ],
    },
    dice: {
      parts: [
        published(
          'Each d10 showing *8 or more* is a success, and a *10* adds a die. Most successes wins.',
          'Chaque d10 à *8 ou plus* est une réussite, et un *10* ajoute un dé. Le plus de réussites l’emporte.',
        ),
        reading('An added die can add another.', 'Un dé ajouté peut en ajouter un autre.'),
        house(
          'An attack must beat the Defence: a tie misses. Its chances:',
          'Une attaque doit dépasser la Défense : l’égalité rate. Ses chances :',
        ),
        hitGrid(figures),
      ],
    },
    melee: {
      section: 'sum',
      parts: [
        published(
          '*Pool:* add Strength and Agility, then take the tens. Share it out: *Technique* to hit, *Violence* to hurt, *Defence*.',
          '*Réserve :* additionnez Force et Adresse, puis prenez les dizaines. À répartir : *Technique* pour toucher, *Violence* pour blesser, *Défense*.',
        ),
        reading('The text’s “Puissance” is Violence.', 'La « Puissance » du texte est la Violence.'),
        sum.cappedShares
          ? house(
              'Use every die. Violence is *capped* at the tens of Strength, Technique at the tens of Agility. Gear adds dice afterwards.',
              'Tous les dés sont placés. La Violence est *plafonnée* aux dizaines de Force, la Technique aux dizaines d’Adresse. L’équipement ajoute ses dés ensuite.',
            )
          : house(
              'Use every die, in any split. Gear adds dice afterwards.',
              'Tous les dés sont placés, comme on veut. L’équipement ajoute ses dés ensuite.',
            ),
        published(
          'A Defence die is rolled *only once*, however many attackers there are.',
          'Un dé de Défense ne se lance *qu’une fois*, quel que soit le nombre d’attaquants.',
        ),
        house(
          'Defence is refilled each round, and spent after seeing the attack. Not attacking puts the whole pool there.',
          'La Défense se refait à chaque round, et se dépense après avoir vu l’attaque. Sans attaquer, toute la réserve y va.',
        ),
        house(
          '*Damage:* Violence successes + weapon power − armour, and at least 1.',
          '*Dégâts :* réussites de Violence + puissance de l’arme − armure, et au moins 1.',
        ),
      ],
    },
    ranged: {
      section: 'sum',
      parts: [
        published(
          'Share the pool between *Precision* and *Defence*. Damage comes from the weapon, and aiming has a price.',
          'La réserve se partage entre *Précision* et *Défense*. Les dégâts viennent de l’arme, et viser a un prix.',
        ),
        house(
          '*Pool:* add Agility and Perception, then take the tens.',
          '*Réserve :* additionnez Adresse et Percevoir, puis prenez les dizaines.',
        ),
        sum.rangedMargin
          ? house(
              '*Damage:* weapon power + spare successes − armour, and at least 1.',
              '*Dégâts :* puissance de l’arme + réussites en trop − armure, et au moins 1.',
            )
          : house(
              '*Damage:* weapon power − armour, and at least 1.',
              '*Dégâts :* puissance de l’arme − armure, et au moins 1.',
            ),
        aimGrid(sum),
      ],
    },
    health: {
      section: 'tracks',
      parts: [
        published(
          'The game tracks *general* health, *fatigue* and *psychological* health.',
          'Le jeu suit la santé *générale*, la *fatigue* et la santé *psychologique*.',
        ),
        trackGrid(sum),
        woundGrid(sum),
        house(
          `Blows land on general health, and 0 means down. An *extra* has ${sum.extraHealth} of it, and no other track.`,
          `Les coups entament la santé générale, et à 0 on est à terre. Un *figurant* en a ${sum.extraHealth}, et aucune autre jauge.`,
        ),
      ],
    },
  };
}
