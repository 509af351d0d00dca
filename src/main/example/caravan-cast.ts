import { paint } from './landscape';
import { aptitudes, type Stage } from './stage';

export function prepareCaravan({ play, say }: Stage): number {
  const base64 = paint({
    sky: [64, 58, 92],
    horizon: [246, 184, 122],
    ground: [66, 34, 30],
    sun: [0.62, 0.5],
    skyline: (x, plane) =>
      0.44 -
      plane * 0.1 +
      (0.015 + plane * 0.014) * Math.sin(x * (9 - plane * 1.5) + plane * 2.4 + Math.sin(x * 7) / 2),
  });
  return play('world.create', {
    name: say('The Salt Caravan', 'La Caravane de Sel'),
    game: 'sum',
    genre: say('Desert epic', 'Épopée du désert'),
    money: say('salt marks', 'marques de sel'),
    premise: say(
      'A city on nine hundred wheels crosses a dried sea. It has not stopped in sixty years, and it is slowing down.',
      'Une ville sur neuf cents roues traverse une mer asséchée. Elle ne s’est pas arrêtée depuis soixante ans, et elle ralentit.',
    ),
    secrets: say('The sea is not gone. It is following them.', 'La mer n’a pas disparu. Elle les suit.'),
    colour: '#e0a060',
    picture: play('picture.add', { base64 }),
  }).id;
}

export type CaravanCast = Record<'sarn' | 'amer' | 'oualid' | 'vexin' | 'scraper' | 'worm', number>;

export function createCaravanCast({ play, say }: Stage): CaravanCast {
  const sarn = play('character.create', {
    name: 'Ysolde Sarn',
    role: say('mistress of the convoy', 'maîtresse du convoi'),
    faction: say('The Axles', 'Les Essieux'),
    attitude: 'wary',
    mannerism: say('never sits down', 'ne s’assoit jamais'),
    want: say('To keep moving, at any price', 'Avancer, à n’importe quel prix'),
    description: say(
      'Born at the helm, and has seldom left it.',
      'Née à la barre, qu’elle a rarement quittée.',
    ),
    sheet: {
      game: 'sum',
      scores: aptitudes(48, 52, 66, 58, 54, 61),
      skills: [{ skill: 'intimidation', level: 2 }],
    },
  }).id;
  const amer = play('character.create', {
    name: say('Brother Bitter', 'Frère Amer'),
    role: say('keeper of the water', 'gardien de l’eau'),
    faction: say('The Cistern', 'La Citerne'),
    attitude: 'friendly',
    mannerism: say('whispers, to save his spit', 'chuchote, pour économiser sa salive'),
    secrets: say('He loosens the wheels at night.', 'Il desserre les roues, la nuit.'),
    sheet: {
      game: 'sum',
      scores: aptitudes(34, 41, 52, 49, 67, 59),
      skills: [{ skill: 'deceit', level: 3 }],
    },
  }).id;
  const oualid = play('character.create', {
    name: 'Oualid',
    role: say('dowser', 'sourcier'),
    attitude: 'ally',
    mannerism: say('tastes the wind', 'goûte le vent'),
    sheet: {
      game: 'sum',
      scores: aptitudes(38, 46, 58, 74, 50, 45),
      skills: [{ skill: 'tracking', level: 3 }],
    },
  }).id;
  const vexin = play('character.create', {
    name: say('Captain Vexin', 'Capitaine Vexin'),
    role: say('chief of the Scrapers', 'chef des Racleurs'),
    faction: say('The Scrapers', 'Les Racleurs'),
    attitude: 'hostile',
    mannerism: say('apologises before each blow', 'présente ses excuses avant chaque coup'),
    want: say('The last wagon, and what it carries', 'Le dernier chariot, et ce qu’il transporte'),
    sheet: {
      game: 'sum',
      scores: aptitudes(55, 57, 50, 46, 40, 44),
      weapons: [{ name: say('Sabre', 'Sabre'), reach: 'melee', power: 2 }],
      armour: [{ name: say('Salt plate', 'Plastron de sel'), protection: 1 }],
    },
  }).id;
  const scraper = play('character.create', {
    kind: 'template',
    name: say('Scraper', 'Racleur'),
    role: say('raider on a sand yacht', 'pillard en char à voile'),
    faction: say('The Scrapers', 'Les Racleurs'),
    sheet: {
      game: 'sum',
      scores: aptitudes(42, 38, 40, 35, 25, 28),
      generalHealth: 4,
      weapons: [{ name: say('Hook', 'Crochet'), reach: 'melee', power: 1 }],
    },
  }).id;
  const worm = play('character.create', {
    name: say('Brine worm', 'Ver de saumure'),
    role: say('creature', 'créature'),
    secrets: say('Drawn to the sourdough.', 'Attiré par le levain.'),
    sheet: {
      game: 'sum',
      scores: aptitudes(72, 30, 70, 55, 10, 8),
      generalHealth: 8,
      weapons: [{ name: say('Maw', 'Gueule'), reach: 'melee', power: 3 }],
    },
  }).id;
  return { sarn, amer, oualid, vexin, scraper, worm };
}
