import { label } from '@shared/language/lang';
import { paint } from './landscape';
import { aptitudes, type Stage } from './stage';
import type { Travellers } from './travellers';

export const orchardsName = label('The High Orchards', 'Les Hauts Vergers');

const picture = (): string =>
  paint({
    sky: [96, 150, 168],
    horizon: [232, 222, 168],
    ground: [28, 62, 44],
    sun: [0.72, 0.3],
    skyline: (x, plane) =>
      0.52 -
      plane * 0.12 +
      0.06 * Math.sin(x * (5 + plane) + plane * 2) +
      0.012 * (plane + 1) * Math.abs(Math.sin(x * (70 - plane * 14))),
  });

/** The first stay. It ends with the hop to `nextWorldId`. */
export function playOrchards(stage: Stage, { nour, isaure, timeo }: Travellers, nextWorldId: number): void {
  const { play, say } = stage;
  const { world, stay } = play('world.current', {});
  play('world.update', {
    id: world.id,
    genre: say('Pastoral fantasy', 'Fantasy pastorale'),
    premise: say(
      'Orchards drift above the clouds, moored by their roots. This year the fruit is falling upwards.',
      'Des vergers dérivent au-dessus des nuages, amarrés par leurs racines. Cette année, les fruits tombent vers le haut.',
    ),
    secrets: say(
      'The Lamplighter cut the first root himself.',
      'C’est l’Allumeur lui-même qui a coupé la première racine.',
    ),
    colour: '#7fb883',
    picture: play('picture.add', { base64: picture() }),
  });
  const gliding = play('world.addSkill', {
    worldId: world.id,
    name: say('Gliding', 'Vol à voile'),
    score: 'agility',
    price: 3,
  });
  const sorbier = play('character.create', {
    name: 'Mère Sorbier',
    role: say('keeper of the grafts', 'gardienne des greffons'),
    attitude: 'ally',
    mannerism: say('counts on her fingers, backwards', 'compte sur ses doigts, à rebours'),
    description: say('Older than most of her trees.', 'Plus vieille que la plupart de ses arbres.'),
    sheet: { game: 'sum', scores: aptitudes(28, 35, 50, 66, 71, 60) },
  }).id;
  const aubepin = play('character.create', {
    name: 'Gaspard Aubépin',
    role: say('cider baron', 'baron du cidre'),
    attitude: 'wary',
    secrets: say(
      'Sells the loose orchards to someone above.',
      'Vend les vergers détachés à quelqu’un, là-haut.',
    ),
    sheet: { game: 'sum', scores: aptitudes(50, 38, 55, 42, 47, 58) },
  }).id;
  const pepin = play('character.create', {
    name: 'Pépin',
    role: say('talking magpie', 'pie bavarde'),
    attitude: 'friendly',
    mannerism: say('repeats the one thing best left unsaid', 'répète ce qu’il valait mieux taire'),
    want: say('Anything that shines', 'Tout ce qui brille'),
    sheet: { game: 'sum', scores: aptitudes(5, 75, 20, 80, 35, 30), extra: true },
  }).id;

  stage.evening(161, say('Last stop', 'Terminus'), () => {
    stage.scene('A bus among the apple trees', 'Un bus parmi les pommiers');
    stage.tell(
      'The night bus stops where there is no stop. A man with a long pole lights a lamp, and walks off into the branches.',
      'Le bus de nuit s’arrête là où il n’y a pas d’arrêt. Un homme à la longue perche allume une lampe, puis s’éloigne dans les branches.',
      'keyMoment',
    );
    play('test.rollOpposed', {
      first: { request: { characterId: nour, skill: 'persuasion' }, dice: '18' },
      second: { request: { characterId: sorbier, score: 'empathy' }, dice: '64' },
      purpose: say('a bed for the night', 'un lit pour la nuit'),
    });
    for (let level = 0; level < 2; level++) play('ledger.buy', { characterId: timeo, skillId: gliding.id });
    return say(
      'Three passengers of the night bus woke up above the clouds. Mère Sorbier took them in, against a promise to find out why the apples fall upwards.',
      'Trois passagers du bus de nuit se sont réveillés au-dessus des nuages. Mère Sorbier les a logés, contre la promesse de découvrir pourquoi les pommes tombent vers le haut.',
    );
  });

  stage.evening(133, say('The cut root', 'La racine coupée'), () => {
    stage.scene('Under the orchard', 'Sous le verger');
    stage.test(
      { characterId: timeo, skill: gliding.id, difficulty: 'hard' },
      '21',
      'diving to the mooring',
      'plonger jusqu’à l’amarre',
    );
    stage.tell(
      'The root was sawn through, and the cut smells of lamp oil.',
      'La racine a été sciée, et l’entaille sent l’huile de lampe.',
      'keyMoment',
    );
    stage.test({ characterId: aubepin, skill: 'deceit' }, '88', 'denying it all', 'tout nier');
    return say(
      'Timéo found a mooring sawn through. Gaspard Aubépin lied about it, badly.',
      'Timéo a trouvé une amarre sciée. Gaspard Aubépin a menti à ce sujet, et mal.',
    );
  });

  stage.evening(100, say('Windfall', 'La dernière cueillette'), () => {
    stage.scene('The great graft', 'La grande greffe');
    stage.test(
      { characterId: isaure, skill: 'research', difficulty: 'average' },
      '35',
      'the old grafting book',
      'le vieux traité de greffe',
    );
    stage.tell(
      'Eleven orchards hold. The twelfth rises out of sight, all in blossom.',
      'Onze vergers tiennent. Le douzième s’élève hors de vue, tout en fleurs.',
    );
    play('looseEnd.add', {
      stayId: stay.id,
      text: say('Who bought the twelfth orchard?', 'Qui a acheté le douzième verger ?'),
    });
    play('hop.make', {
      worldId: nextWorldId,
      travel: [{ characterId: pepin, travels: true }],
      epilogue: say(
        'The apples fall down again. Mère Sorbier has named a bitter one after Nour, and means it kindly.',
        'Les pommes retombent vers le bas. Mère Sorbier a donné le nom de Nour à une variété amère, et c’est un compliment.',
      ),
    });
    return say(
      'The graft took. A lamp lit up at the end of the row, and the travellers followed it, with a magpie in tow.',
      'La greffe a pris. Une lampe s’est allumée au bout du rang, et les voyageurs l’ont suivie, une pie sur les talons.',
    );
  });
}
